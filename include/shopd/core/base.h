/* What every file may assume. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SHOPD_VERSION "0.1.0"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define CONTAINER_OF(pointer, type, member) ((type *)((char *)(pointer)-offsetof(type, member)))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* An integer or a time that is not there: null in JSON and in SQL. */
#define ABSENT INT64_MIN

/* Checks an invariant of ours, in production too. Never used on input. */
#define REQUIRE(condition) ((condition) ? (void)0 : invariant_broken(#condition, __FILE__, __LINE__))
_Noreturn void invariant_broken(const char *condition, const char *file, int line);

/* These abort when memory runs out: PostgreSQL holds everything that was promised. */
void *allocate(size_t size); /* zeroed */
void *reallocate(void *memory, size_t size);

/* For a thread that goes idle, or the allocator would keep all that its largest job needed. */
void return_free_memory(void);

/* The position of `word` in a NULL-terminated list, or -1. */
int word_index(const char *const *words, const char *word);

/* Narrows the `*length` bytes at `text` to those between any spaces, no-break and wide ones too. */
const char *text_trim(const char *text, size_t *length);

static inline int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}
