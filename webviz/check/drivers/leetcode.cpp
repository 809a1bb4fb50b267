// Runs a solution as LeetCode does. The compiler is told its FUNCTION, and whether that LISTS.
#include "bits/stdc++.h"
#include <unistd.h>
using namespace std;

#define main main_of_the_solution
#include "solution.h"
#undef main

int main() {
    FILE* answers = fdopen(dup(1), "w");
    dup2(2, 1);
    int cases = 0;
    for (std::cin >> cases; cases > 0; cases--) {
        std::string start, end;
        int size = 0;
        std::cin >> start >> end >> size;
        std::vector<std::string> words(size);
        for (auto& word : words) std::cin >> word;
        auto got = FUNCTION(start, end, words);
#if LISTS
        fprintf(answers, "%zu\n", got.size());
        for (const auto& ladder : got) {
            for (const auto& word : ladder) fprintf(answers, "%s ", word.c_str());
            fprintf(answers, "\n");
        }
#else
        fprintf(answers, "%lld\n", static_cast<long long>(got));
#endif
    }
    fclose(answers);
    return 0;
}
