#include <stdio.h>
int main(void) { int n; return scanf("%d", &n) != 1 || n < 1 || n > 99 || getchar() != '\n' || getchar() != EOF; }
