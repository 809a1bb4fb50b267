// Right: it compares every pair, takes neighbours last first, and stops when END leaves the queue.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
typedef long long Count;

bool one_apart(const string& a, const string& b) {
    int differences = 0;
    for (size_t i = 0; i < a.size() && differences < 2; i++) differences += a[i] != b[i];
    return differences == 1;
}

Count solve(const string& start, const string& end, const vector<string>& words) {
    int size = words.size(), first = find(words.begin(), words.end(), start) - words.begin();
    vector<int> dist(size, -1);
    vector<Count> ways(size, 0);
    queue<int> waiting;
    dist[first] = 0, ways[first] = 1;
    for (waiting.push(first); !waiting.empty(); waiting.pop()) {
        int word = waiting.front();
        if (words[word] == end) return ways[word];
        for (int other = size - 1; other >= 0; other--) {
            if (!one_apart(words[word], words[other])) continue;
            if (dist[other] < 0) dist[other] = dist[word] + 1, waiting.push(other);
            if (dist[other] == dist[word] + 1) ways[other] += ways[word];
        }
    }
    return 0;
}

int main() {
    int cases, size;
    for (cin >> cases; cases > 0; cases--) {
        string start, end;
        cin >> start >> end >> size;
        vector<string> words(size);
        for (string& word : words) cin >> word;
        cout << solve(start, end, words) << "\n";
    }
}
