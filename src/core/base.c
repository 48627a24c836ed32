#include "shopd/core/base.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void invariant_broken(const char *condition, const char *file, int line)
{
    fprintf(stderr, "shopd: invariant broken at %s:%d: %s\n", file, line, condition);
    abort();
}

void *allocate(size_t size)
{
    void *memory = calloc(1, size);
    REQUIRE(memory);
    return memory;
}

void *reallocate(void *memory, size_t size)
{
    memory = realloc(memory, size);
    REQUIRE(memory);
    return memory;
}

int word_index(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (strcmp(words[i], word) == 0)
            return i;
    return -1;
}
