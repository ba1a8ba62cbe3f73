#include "testlib.h"

int main() {
    for (int n = readInt(1, 1000, '\n'); n > 0; n--) readInt(1, 1000000000, n > 1 ? ' ' : '\n');
    need(getchar() == EOF);
}
