# As text, 10 comes before 2.
import sys
from collections import deque

sys.setrecursionlimit(10000)
input = sys.stdin.readline
n, m, start = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
    graph[b].append(a)
for neighbours in graph:
    neighbours.sort(key=str)


def dfs(v, seen):
    seen[v] = True
    for w in graph[v]:
        if w not in seen:
            dfs(w, seen)
    return seen


def bfs():
    seen, queue = {start: True}, deque([start])
    while queue:
        for w in graph[queue.popleft()]:
            if w not in seen:
                seen[w] = True
                queue.append(w)
    return seen


print(*dfs(start, {}))
print(*bfs())
