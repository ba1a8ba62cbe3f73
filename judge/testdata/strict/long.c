// Right on the site, where a long has 64 bits.
#include <stdio.h>

int main(void) {
    long n, a, sum = 0;
    for (scanf("%ld", &n); n--; sum += a) scanf("%ld", &a);
    printf("%ld\n", sum);
}
