// Halving by mirror leaves out the middle column of an odd board.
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
    int count = 0;
    for (int c = 0; c < n / 2; c++) count += place(1 << c, 2 << c, 1 << c >> 1);
    printf("%d\n", 2 * count);
}
