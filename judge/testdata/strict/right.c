// Right everywhere.
#include <stdio.h>

int main(void) {
    long long n, a, sum = 0;
    for (scanf("%lld", &n); n--; sum += a) scanf("%lld", &a);
    printf("%lld\n", sum);
}
