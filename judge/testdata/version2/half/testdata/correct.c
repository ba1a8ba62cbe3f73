#include <stdio.h>
int main(void) { int n; scanf("%d", &n); printf("%.3f\n", n / 2.0); }
