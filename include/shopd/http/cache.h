/* Replies of public routes, kept in memory for under a second.
 *
 * Halfway through a reply's life one request fetches it anew while the rest are still served, so a popular
 * page never has a crowd waiting on PostgreSQL. While that is away, the last reply stands. Thread-safe. */
#pragma once

#include "shopd/http/route.h"

struct cache *cache_new(void);
void cache_free(struct cache *cache);

/* For a route's `handle` to return. On a miss the route's `work` makes the reply. */
const struct problem *cache_reply(struct cache *cache, struct request *request);

/* Nothing that was read before this call is served after it. */
void cache_drop(struct cache *cache);
