#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "shopd/core/arena.h"

/* Each test gets an arena of its own. */
#define TEST(name) \
    static void name(__attribute__((unused)) struct arena *arena); \
    static void run_##name(void **state) \
    { \
        (void)state; \
        struct arena *arena = arena_new(); \
        name(arena); \
        arena_free(arena); \
    } \
    static void name(__attribute__((unused)) struct arena *arena)

#define CASE(name) cmocka_unit_test(run_##name)

#define RUN_TESTS(...) \
    int main(void) \
    { \
        const struct CMUnitTest tests[] = {__VA_ARGS__}; \
        return cmocka_run_group_tests(tests, NULL, NULL); \
    }

/* Seeded, so that a failure repeats. */
static inline uint64_t next_random(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return *state >> 16;
}
