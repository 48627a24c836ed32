#include "fuzz.h"

#include "shopd/core/problem.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena *arena = arena_new();
    char *text = memcpy(allocate(size + 1), data, size);
    fuzz(arena, text, size);
    arena_free(arena);
    free(text);
    return 0;
}

char *next_line(char **rest)
{
    char *line = *rest;
    *rest += strcspn(line, "\n");
    if (**rest)
        *(*rest)++ = '\0';
    return line;
}

struct arena *lasting_arena(void)
{
    static struct arena *arena;
    return arena ? arena : (arena = arena_new());
}

void require_valid_reply(struct arena *arena, const struct problem *problem)
{
    struct buffer reply = {.arena = arena};
    emit_problem(&reply, NULL, problem);
    REQUIRE(json_in_arena(arena, json_loadb(reply.data, reply.size, 0, NULL)));
}

void require_sound_refusal(struct arena *arena, const struct problem *problem)
{
    REQUIRE(problem->status / 100 == 4);
    require_valid_reply(arena, problem);
}
