// Sorts the capacities, as if A <= B <= C made no difference.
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
    for (int i = 0; i < 4; i++) {
        int *pair = size + i % 2, first = pair[0];
        if (first > pair[1]) pair[0] = pair[1], pair[1] = first;
    }
    search(0, 0, size[2]);
    for (int c = 0; c <= 200; c++)
        if (inC[c]) printf("%d ", c);
}
