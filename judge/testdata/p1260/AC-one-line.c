// Both orders are on one line.
#include <stdio.h>

int n, m, start, seen[1001], queue[1001];
char joined[1001][1001];

void dfs(int v) {
    seen[v] = 1;
    printf("%d ", v);
    for (int w = 1; w <= n; w++)
        if (joined[v][w] && !seen[w]) dfs(w);
}

void bfs(void) {
    int head = 0, tail = 0;
    queue[tail++] = start;
    seen[start] = 2;
    while (head < tail) {
        int v = queue[head++];
        printf("%d ", v);
        for (int w = 1; w <= n; w++)
            if (joined[v][w] && seen[w] != 2) seen[w] = 2, queue[tail++] = w;
    }
}

int main(void) {
    scanf("%d %d %d", &n, &m, &start);
    for (int i = 0, a, b; i < m; i++) {
        scanf("%d %d", &a, &b);
        joined[a][b] = joined[b][a] = 1;
    }
    dfs(start);
    bfs();
}
