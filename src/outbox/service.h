/* What the files of the outbox module share. */
#pragma once

#include "shopd/outbox/outbox.h"

#include <pthread.h>
#include <stdatomic.h>

enum { ENDPOINTS_MAX = 32 };

struct outbox {
    const struct config *config;
    struct courier *courier;
    pthread_t thread;
    atomic_bool stopping;
};

/* feed.c */
struct event {
    int64_t position;
    const char *id, *type, *json;
    bool is_of_team;
    struct id webhook_id; /* if set, the one endpoint that gets it */
};

int64_t feed_assign_positions(struct db *db); /* returns how many events got one */
struct list *feed_read(struct db *db, const struct statement *which, const char *currency, int64_t after,
                       int64_t limit); /* struct event */

/* signature.c */
const char *webhook_secret_new(struct arena *arena);
void webhook_sign(struct list *headers, const char *secret, const char *event_id, int64_t timestamp,
                  const char *body);

extern const char *const EVENT_TYPES[];
extern const struct route FEED_ROUTES[], WEBHOOK_ROUTES[];
