// Unmarks on the way back, and so walks every path.
#include <stdio.h>

int n, m, start, seen[1001], queue[1001];
char joined[1001][1001];

void dfs(int v) {
    static int printed[1001];
    seen[v] = 1;
    if (!printed[v]) printf("%d ", v);
    printed[v] = 1;
    for (int w = 1; w <= n; w++)
        if (joined[v][w] && !seen[w]) dfs(w);
    seen[v] = 0;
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
    puts("");
    bfs();
}
