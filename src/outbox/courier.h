/* Sends signed webhook requests, many at a time, from one thread. It knows nothing of the database. */
#pragma once

#include "shopd/core/collections.h"
#include "shopd/core/id.h"

enum { ATTEMPT_MS_MAX = 15000 };

struct attempt {
    struct arena *arena; /* holds the attempt */
    struct id delivery_id, endpoint_id;
    const char *url, *secret, *event_id, *body;
    int64_t earlier_attempts;

    /* The outcome. */
    int64_t started_at, duration_ms, http_status, retry_after_seconds;
    const char *error; /* when there was no answer */

    struct attempt *prev, *next;
    void *transfer;
};

struct courier *courier_new(bool allow_private);
void courier_free(struct courier *courier); /* with the attempts that are under way */

void courier_send(struct courier *courier, struct attempt *attempt);
const struct attempt *courier_under_way(const struct courier *courier); /* a list */

/* Works until something ends, the time is up or courier_wake is called. Appends what has ended to `ended`. */
void courier_work(struct courier *courier, int64_t timeout_ms, struct attempt **ended);
void courier_wake(struct courier *courier); /* from any thread */

const char *webhook_secret_new(struct arena *arena);

/* As Standard Webhooks has it. */
const char *webhook_signature(struct arena *arena, const char *secret, const char *event_id,
                              int64_t timestamp, const char *body);
