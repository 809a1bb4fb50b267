"""Right, with no queue: each layer is a set, in whatever order Python keeps it."""

from collections import Counter, defaultdict


def solve(start, end, words):
    sharers = defaultdict(set)
    for word in words:
        for i in range(len(word)):
            sharers[word[:i], word[i + 1 :]].add(word)
    layer, unseen = Counter({start: 1}), set(words) - {start}
    while layer and end not in layer:
        following = Counter()
        for word in set(layer):
            for i in range(len(word)):
                for other in sharers[word[:i], word[i + 1 :]] & unseen:
                    following[other] += layer[word]
        unseen -= set(following)
        layer = following
    return layer[end]


if __name__ == "__main__":
    for _ in range(int(input())):
        start, end = input().split()
        print(solve(start, end, [input() for _ in range(int(input()))]))
