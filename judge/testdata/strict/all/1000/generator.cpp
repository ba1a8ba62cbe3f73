#include "testlib.h"

const int Rectangle = 5; // windows.h has a function of this name

int main(int, char **argv) {
    int seed = atoi(argv[1]), n = 2 + seed % Rectangle;
    printf("%d\n", n);
    while (n--) printf("%d%c", 1 + (seed * 37 + n * 61) % 99, n ? ' ' : '\n');
}
