// Reads numbers and prints their sum. Replace that with your solution.
#include <stdio.h>

int main(void) {
    long long n, sum = 0;
    while (scanf("%lld", &n) == 1) sum += n;
    printf("%lld\n", sum);
    return 0;
}
