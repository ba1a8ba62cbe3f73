#include "testlib.h"

int main(int, char **argv) {
    long long got = 0, want = 0;
    fscanf(fopen(argv[2], "r"), "%lld", &got);
    fscanf(fopen(argv[3], "r"), "%lld", &want);
    return got != want;
}
