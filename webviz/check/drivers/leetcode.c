// Runs a solution as LeetCode does. The compiler is told its FUNCTION, and whether that LISTS.
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define main main_of_the_solution
#include "what-was-handed-in.h"
#undef main

static char* next_item_of_the_input(void) {
    char* item = calloc(32, 1);
    if (scanf("%31s", item) != 1) exit(1);
    return item;
}

int main(void) {
    FILE* answers = fdopen(dup(1), "w");
    dup2(2, 1);
    for (int cases = atoi(next_item_of_the_input()); cases > 0; cases--) {
        char* start = next_item_of_the_input();
        char* end = next_item_of_the_input();
        int size = atoi(next_item_of_the_input());
        char** words = malloc(size * sizeof *words);
        for (int i = 0; i < size; i++) words[i] = next_item_of_the_input();
#if LISTS
        int count = 0;
        int* lengths = NULL;
        char*** got = FUNCTION(start, end, words, size, &count, &lengths);
        fprintf(answers, "%d\n", count);
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < lengths[i]; j++) fprintf(answers, "%s ", got[i][j]);
            fprintf(answers, "\n");
        }
#else
        fprintf(answers, "%lld\n", (long long)FUNCTION(start, end, words, size));
#endif
    }
    fclose(answers);
    return 0;
}
