// Right, with a debugging line left on stderr.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<int> graph[1001];
vector<bool> seen(1001);

void dfs(int v) {
    seen[v] = true;
    cout << v << ' ';
    for (int w : graph[v])
        if (!seen[w]) dfs(w);
}

int main() {
    int n, m, start;
    cin >> n >> m >> start;
    for (int i = 0, a, b; i < m; i++) {
        cin >> a >> b;
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    for (int v = 1; v <= n; v++) sort(graph[v].begin(), graph[v].end());
    cerr << "read " << m << " edges" << endl;
    dfs(start);
    cout << endl;
    seen.assign(1001, false);
    queue<int> todo;
    todo.push(start);
    seen[start] = true;
    while (!todo.empty()) {
        int v = todo.front();
        todo.pop();
        cout << v << ' ';
        for (int w : graph[v])
            if (!seen[w]) seen[w] = true, todo.push(w);
    }
    cout << endl;
}
