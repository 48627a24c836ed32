/* What the files of the outbox module share. */
#pragma once

#include "shopd/outbox/outbox.h"

#include <pthread.h>
#include <stdatomic.h>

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

void feed_assign_positions(struct db *db);

/* A list of struct event. */
struct list *feed_read(struct db *db, const struct statement *which, const char *currency, int64_t after,
                       int64_t limit);

/* fan_out.c */
struct fan_out {
    const char *currency;
    int64_t newest_position; /* this and the next as the last round saw them */
    bool has_endpoints;
};

db_work fan_out_events; /* on a struct fan_out */

/* signature.c */
const char *webhook_secret_new(struct arena *arena);
void webhook_sign(struct list *headers, const char *secret, const char *event_id, int64_t timestamp,
                  const char *body);

extern const char *const EVENT_TYPES[];
extern const struct route FEED_ROUTES[], WEBHOOK_ROUTES[];
