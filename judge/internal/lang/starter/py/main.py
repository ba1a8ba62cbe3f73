# Reads numbers and prints their sum. Replace that with your solution.
import sys


def main():
    words = sys.stdin.buffer.read().split()
    print(sum(map(int, words)))


main()
