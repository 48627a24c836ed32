#include "shopd/core/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK_BYTES = 4096, BLOCK_BYTES_MAX = 65536 };

/* Under AddressSanitizer a poisoned gap follows each allocation, so overruns show as they do with malloc. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
enum { GAP_BYTES = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)0)
enum { GAP_BYTES = 0 };
#endif

struct block {
    struct block *next;
    alignas(max_align_t) char bytes[];
};

struct cleanup {
    struct cleanup *next;
    void (*release)(void *);
    void *value;
};

struct arena {
    char *free;
    size_t free_bytes, next_block_bytes;
    struct block *blocks;
    struct cleanup *cleanups;
    alignas(max_align_t) char first_block[FIRST_BLOCK_BYTES];
};

static struct arena *make_empty(struct arena *arena)
{
    arena->free = arena->first_block;
    arena->free_bytes = arena->next_block_bytes = FIRST_BLOCK_BYTES;
    arena->blocks = NULL;
    arena->cleanups = NULL;
    ASAN_POISON_MEMORY_REGION(arena->free, arena->free_bytes);
    return arena;
}

struct arena *arena_new(void)
{
    return make_empty(reallocate(NULL, sizeof(struct arena)));
}

void arena_clear(struct arena *arena)
{
    for (struct cleanup *cleanup = arena->cleanups; cleanup; cleanup = cleanup->next)
        cleanup->release(cleanup->value);
    for (struct block *block = arena->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    make_empty(arena);
}

void arena_free(struct arena *arena)
{
    if (arena)
        arena_clear(arena);
    free(arena);
}

static char *add_block(struct arena *arena, size_t size)
{
    struct block *block = reallocate(NULL, sizeof *block + size);
    block->next = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

void *arena_alloc_raw(struct arena *arena, size_t size)
{
    size_t padded = (size + GAP_BYTES + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (padded > arena->free_bytes) {
        if (padded > arena->next_block_bytes / 2)
            return add_block(arena, size);
        if (arena->next_block_bytes < BLOCK_BYTES_MAX)
            arena->next_block_bytes *= 2;
        arena->free = add_block(arena, arena->next_block_bytes);
        arena->free_bytes = arena->next_block_bytes;
        ASAN_POISON_MEMORY_REGION(arena->free, arena->free_bytes);
    }
    void *memory = arena->free;
    arena->free += padded;
    arena->free_bytes -= padded;
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

void *arena_alloc(struct arena *arena, size_t size)
{
    return memset(arena_alloc_raw(arena, size), 0, size);
}

char *arena_copy(struct arena *arena, const void *bytes, size_t size)
{
    char *copy = arena_alloc_raw(arena, size + 1);
    memcpy(copy, bytes, size);
    copy[size] = '\0';
    return copy;
}

char *arena_text(struct arena *arena, const char *text)
{
    return text ? arena_copy(arena, text, strlen(text)) : NULL;
}

char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
{
    char *text;
    int size = vasprintf(&text, format, arguments);
    REQUIRE(size >= 0);
    arena_on_free(arena, free, text);
    return text;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_on_free(struct arena *arena, void (*release)(void *), void *value)
{
    struct cleanup *cleanup = arena_alloc_raw(arena, sizeof *cleanup);
    *cleanup = (struct cleanup){arena->cleanups, release, value};
    arena->cleanups = cleanup;
}
