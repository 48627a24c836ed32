/* What the files of the HTTP server share. */
#pragma once

#include "shopd/http/server.h"

#include <microhttpd.h>

/* The library's memory for one connection. It holds the headers of a request and of its reply, and is cleared
 * for each request, so more of it slows every one. */
enum { CONNECTION_BYTES = 12 * 1024 };

enum budget { BUDGET_BODIES, BUDGET_STAFF_BODIES, BUDGET_REPLIES, BUDGET_COUNT };

/* What all loops together have taken. */
struct usage {
    atomic_size_t connections, held_bytes[BUDGET_COUNT];
};

/* What every loop serves. */
struct site {
    const struct config *config;
    const struct router *router;
    struct lane *workers, *lookups;
    struct limiters limiters;
    struct doorkeeper doorkeeper;
    struct list proxies; /* struct network */
    struct list origins;
    struct usage *usage;
    size_t connections_max;
};

/* A request, and its way from the first header to the last byte of the reply. It belongs to its loop's
 * thread, except between request_await and loops_wake, when it belongs to the lane. */
struct exchange {
    struct request request;
    const struct site *site;
    struct loop *loop;
    struct MHD_Connection *connection;
    struct id_text request_id;
    const struct problem *problem;
    const char *path, *allowed_methods, *etag;
    struct list headers;     /* of the reply: names and values in turn */
    size_t reply_bytes_sent; /* of a download's current round */
    struct buffer upload;
    size_t upload_bytes;
    size_t held_bytes[BUDGET_COUNT];
    size_t transfer_seconds; /* spent so far on the body, and later on the reply */
    int64_t began_us, retry_after_seconds;
    bool asleep, dozes, is_abandoned, decided, answered, is_download;
    handler *then;
    struct task task;
    void (*render)(struct request *request, struct job *job);
    void (*woken)(struct exchange *exchange); /* if set, called on the loop before the reply */
    void *state;                              /* for `woken` */
    struct exchange *next;
};

static inline struct exchange *exchange_of(struct request *request)
{
    return CONTAINER_OF(request, struct exchange, request);
}

/* loop.c. The last three are for the loop's own thread. */
struct loop *loop_start(const struct site *site);
void loop_adopt(struct loop *loop, int socket);
void loops_wake(struct exchange *exchanges); /* a list; each loop is rung once */
void loop_drain(struct loop *loop);
void loop_join(struct loop *loop);
bool loop_is_draining(const struct loop *loop);
/* In a short sleep the client may leave, so whoever has the request then must not touch its connection. */
void loop_put_to_sleep(struct loop *loop, struct exchange *exchange, bool is_short);
void loop_linger(struct loop *loop, struct MHD_Connection *connection);

/* exchange.c */
struct exchange *exchange_new(struct arena *arena, const struct site *site, struct loop *loop,
                              struct MHD_Connection *connection);
enum MHD_Result exchange_begin(struct exchange *exchange, const char *method, const char *path);
enum MHD_Result exchange_receive(struct exchange *exchange, const char *bytes, size_t size);
enum MHD_Result exchange_proceed(struct exchange *exchange);
const char *exchange_query_text(struct exchange *exchange); /* the parameters that its route knows */

void exchange_next_round(struct exchange *exchange);
void exchange_reset_reply(struct exchange *exchange);

/* lookups.c */
struct lane *lookups_start(const struct config *config);

/* respond.c */
enum MHD_Result respond(struct exchange *exchange);

/* record.c */
void record_exchange(struct exchange *exchange);

/* budget.c */
const struct problem *budget_hold(struct exchange *exchange, enum budget budget, size_t bytes); /* in all */
void budget_release(struct exchange *exchange);
void budget_sample(const struct usage *usage);

/* cors.c. Adds the reply's headers. Returns the route that answers a preflight, if this is one. */
const struct route *cors_admit(struct exchange *exchange, const char *method);

/* auth.c */
const struct problem *authenticate(struct exchange *exchange);

/* throttle.c */
const struct problem *throttle_buyer(struct exchange *exchange);
const struct problem *throttle_address(struct exchange *exchange);

/* idempotency.c */
const struct problem *idempotency_read_key(struct exchange *exchange, const char *content, size_t size);
const struct problem *idempotency_run(struct request *request, handler *work);
