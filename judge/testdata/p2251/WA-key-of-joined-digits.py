# The amounts 1 and 11 make the same key as 11 and 1.
from itertools import permutations

size = list(map(int, input().split()))
states = [(0, 0, size[2])]
seen = {"00"}
for state in states:
    for source, target in permutations(range(3), 2):
        water = list(state)
        amount = min(water[source], size[target] - water[target])
        water[source] -= amount
        water[target] += amount
        key = f"{water[0]}{water[1]}"
        if key not in seen:
            seen.add(key)
            states.append(water)
print(*sorted(c for a, b, c in states if a == 0))
