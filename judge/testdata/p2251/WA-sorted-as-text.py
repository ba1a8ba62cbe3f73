# As text, 10 comes before 2.
from itertools import permutations

size = list(map(int, input().split()))
states = [(0, 0, size[2])]
seen = set(states)
for state in states:
    for source, target in permutations(range(3), 2):
        water = list(state)
        amount = min(water[source], size[target] - water[target])
        water[source] -= amount
        water[target] += amount
        if tuple(water) not in seen:
            seen.add(tuple(water))
            states.append(water)
print(*sorted(str(c) for a, b, c in states if a == 0))
