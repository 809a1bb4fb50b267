"""A right program, as most students write it. The tests put their mistakes into its text."""

import sys
from collections import defaultdict, deque

LETTERS = "abcdefghijklmnopqrstuvwxyz"


def neighbours(word, listed):
    near = []
    for place in range(len(word)):
        before, after = word[:place], word[place + 1 :]
        near += [before + letter + after for letter in LETTERS if before + letter + after in listed]
    return [other for other in near if other != word]


def solve(start, end, words):
    listed = set(words)
    dist = {start: 0}
    ways = defaultdict(int, {start: 1})
    queue = deque([start])
    while queue:
        word = queue.popleft()
        # trace
        for other in neighbours(word, listed):
            if other not in dist:
                dist[other] = dist[word] + 1
                queue.append(other)
            if dist[other] == dist[word] + 1:
                ways[other] += ways[word]
    return ways[end]


def main():
    items = iter(sys.stdin.read().split())
    for _ in range(int(next(items))):
        start, end = next(items), next(items)
        words = [next(items) for _ in range(int(next(items)))]
        print(solve(start, end, words))


if __name__ == "__main__":
    main()
