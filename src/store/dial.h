/* Opening a connection to a Redis server or a Sentinel. Every step waits only briefly. */
#pragma once

#include "shopd/core/url.h"

#include <hiredis/hiredis.h>

/* `{.arena = arena}` is ready for use. The arena holds the replies and the fault. */
struct dial {
    struct arena *arena;
    redisContext *connection; /* the caller's to free; NULL after a fault */
    const char *fault;
};

/* Connects, signs in and selects the database, as `url` says. */
void dial_open(struct dial *dial, const struct url *url);

/* NULL if there is a fault, now or from before. */
const redisReply *dial_ask(struct dial *dial, const char **words, size_t count);
#define DIAL_ASK(dial, ...) \
    dial_ask(dial, (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))
