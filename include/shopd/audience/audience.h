/* Audiences: named sets of buyers, filled by upload or by a rule over their orders. */
#pragma once

#include "shopd/http/router.h"
#include "shopd/timer/delay.h"

struct audiences *audiences_new(struct arena *arena, struct delay_queue *delay, struct lane *workers);
void audiences_add_routes(struct router *router, struct audiences *audiences);

struct audience {
    struct id id;      /* NO_ID for "everyone" */
    struct id edition; /* new with every change of its members */
};

struct membership {
    struct audience audience;
    const char *user_id;
    bool is_member; /* the answer */
};

/* Answers each struct membership from PostgreSQL. */
void audiences_check(struct db *db, const struct list *memberships);

/* The same, through a cache in Redis. An answer is only ever stored under the edition that it was read from,
 * so a lost or old cache has nothing to say, and never says something wrong. */
void audiences_check_cached(struct db *db, struct redis *redis, const struct list *memberships);
