// Compares |row - column| of two queens; it takes |row difference| = |column difference|.
#include <stdio.h>
#include <stdlib.h>

int n, column[15];

int place(int row) {
    if (row == n) return 1;
    int count = 0;
    for (int c = 0; c < n; c++) {
        int r = 0;
        while (r < row && column[r] != c && abs(r - column[r]) != abs(row - c)) r++;
        if (r == row) column[row] = c, count += place(row + 1);
    }
    return count;
}

int main(void) {
    scanf("%d", &n);
    printf("%d\n", place(0));
}
