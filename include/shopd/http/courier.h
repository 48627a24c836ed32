/* Requests to other servers, many at a time, on libcurl. Redirects are never followed. */
#pragma once

#include "shopd/http/route.h"

struct errand {
    struct arena *arena;    /* for what the errand needs and brings back */
    const char *url, *body; /* a POST, or a GET without a body */
    struct list headers;    /* "Name: value" */
    int64_t timeout_ms;
    bool public_only; /* for a URL that the operator did not write */

    /* The outcome. */
    int64_t started_at, duration_ms, retry_after_seconds;
    int64_t status;    /* ABSENT when there was no answer */
    const char *error; /* when there was no whole answer */
    struct buffer answer;
    struct map answer_headers; /* by their names in lower case */

    /* The courier's own. */
    struct errand *prev, *next;
    void *transfer;
};

/* A courier is driven by one thread. */
struct courier *courier_new(void);
void courier_send(struct courier *courier, struct errand *errand);
struct errand *courier_under_way(const struct courier *courier); /* a list */

/* Works until something happens, the time is up or courier_wake is called. Appends to `ended`. */
void courier_work(struct courier *courier, int64_t timeout_ms, struct errand **ended);
void courier_wake(struct courier *courier); /* from any thread */
void courier_free(struct courier *courier, struct errand **abandoned);

/* "name=value&...", from pairs of name and text that end with a NULL name. NULL texts are left out. */
const char *form_encode(struct arena *arena, const char *const *pairs);
#define FORM(arena, ...) form_encode(arena, (const char *const[]){__VA_ARGS__, NULL})

/* Waits for the outcome, on a courier that the calling thread keeps. */
void errand_run(struct errand *errand, const char *provider); /* the name is for the metrics */
json_t *errand_json(const struct errand *errand); /* NULL unless a whole answer came, and is JSON */
