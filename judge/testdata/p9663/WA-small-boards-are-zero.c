// Takes every board below 4 to have no solution.
#include <stdio.h>

int n;

int place(int columns, int left, int right) {
    int all = (1 << n) - 1, count = 0;
    if (columns == all) return 1;
    for (int open = all & ~(columns | left | right); open; open &= open - 1) {
        int queen = open & -open;
        count += place(columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return count;
}

int main(void) {
    scanf("%d", &n);
    printf("%d\n", n < 4 ? 0 : place(0, 0, 0));
}
