/* Redis, which may be gone at any moment. Calls are thread-safe and wait briefly; after a failure they
 * return at once for a while. No caller may depend on an answer. */
#pragma once

#include "shopd/core/config.h"

#include <hiredis/hiredis.h>

struct redis *redis_open(const struct config *config);
void redis_close(struct redis *redis);

/* `name` under the shop's prefix. */
const char *redis_key(const struct redis *redis, struct arena *arena, const char *name);

/* Commands that travel in one round trip. `{.arena = arena}` is empty. Words are borrowed. */
struct pipeline {
    struct arena *arena;
    struct list commands;
};

void pipeline_command(struct pipeline *pipeline, const char *const *words);
#define PIPELINE_COMMAND(pipeline, ...) pipeline_command(pipeline, (const char *const[]){__VA_ARGS__, NULL})
void pipeline_word(struct pipeline *pipeline, const char *word); /* extends the last command */
void pipeline_number(struct pipeline *pipeline, int64_t number);

/* The last command's reply, owned by the pipeline's arena. NULL if any command failed, or there was none. */
const redisReply *redis_run(struct redis *redis, struct pipeline *pipeline);

/* Keeps the log and the metrics true while nothing else uses Redis. */
void redis_check(struct redis *redis);

/* A connection for the caller alone, or NULL. */
redisContext *redis_connect(struct redis *redis);

/* Whether the Sentinels have since named another master than the one that `connection` leads to. */
bool redis_has_left(const struct redis *redis, const redisContext *connection);
