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

void mi_collect(bool force) __attribute__((weak)); /* sanitizers bring an allocator of their own */

void return_free_memory(void)
{
    if (mi_collect)
        mi_collect(true);
}

int word_index(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (strcmp(words[i], word) == 0)
            return i;
    return -1;
}

const char *text_trim(const char *text, size_t *length)
{
    static const char *const SPACES[] = {" ", "\t", "\r", "\n", "\u00a0", "\u3000"};
    for (size_t i = 0; i < COUNT_OF(SPACES);) {
        size_t size = strlen(SPACES[i]);
        bool leads = size <= *length && memcmp(text, SPACES[i], size) == 0;
        if (!leads && (size > *length || memcmp(text + *length - size, SPACES[i], size) != 0)) {
            i++;
            continue;
        }
        text += leads ? size : 0;
        *length -= size;
        i = 0;
    }
    return text;
}
