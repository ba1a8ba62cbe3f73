# Three frames for each pour pass the default recursion limit.
size = list(map(int, input().split()))
seen = set()


def pour(state, source, target):
    water = list(state)
    amount = min(water[source], size[target] - water[target])
    water[source] -= amount
    water[target] += amount
    visit(tuple(water))


def visit(state):
    if state not in seen:
        seen.add(state)
        pour_all(state)


def pour_all(state):
    for way in range(9):
        pour(state, way // 3, way % 3)


visit((0, 0, size[2]))
print(*sorted(c for a, b, c in seen if a == 0))
