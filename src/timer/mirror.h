/* The delay queue's copy in Redis: a zset of "kind:id" scored by due time. Changes are written in the
 * background, in bulk, and are dropped while Redis is away. */
#pragma once

#include "shopd/core/id.h"
#include "shopd/store/redis.h"

struct mirror *mirror_start(struct redis *redis);
void mirror_stop(struct mirror *mirror); /* writes what is pending */

/* ABSENT removes. `kind` must outlive the mirror. */
void mirror_set(struct mirror *mirror, const char *kind, struct id id, int64_t due_ms);

/* Calls `found` for up to `count_max` timers, earliest first. */
void mirror_read(struct mirror *mirror, size_t count_max,
                 void (*found)(void *context, const char *kind, struct id id, int64_t due_ms), void *context);
