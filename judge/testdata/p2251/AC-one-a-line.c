// Each amount is on its own line.
#include <stdio.h>

int size[3], seen[201 * 201], inC[201];

void search(int a, int b, int c) {
    int key = a * 201 + b;
    if (seen[key]) return;
    seen[key] = 1;
    if (a == 0) inC[c] = 1;
    for (int from = 0; from < 3; from++)
        for (int to = 0; to < 3; to++) {
            int water[3] = {a, b, c}, room = size[to] - water[to];
            int amount = water[from] < room ? water[from] : room;
            water[from] -= amount, water[to] += amount;
            search(water[0], water[1], water[2]);
        }
}

int main(void) {
    scanf("%d %d %d", &size[0], &size[1], &size[2]);
    search(0, 0, size[2]);
    for (int c = 0; c <= 200; c++)
        if (inC[c]) printf("%d\n", c);
}
