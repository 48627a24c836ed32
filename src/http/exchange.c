/* A request's way to its handler. Checks run in a fixed order: route, size, credential, rate, query, body,
 * key. */
#include "exchange.h"

#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"
#include "shopd/core/log.h"

#include <stdlib.h>
#include <utlist.h>

enum { JSON_BYTES_MAX = 1 << 20, UPLOAD_BYTES_MAX = 64 << 20, DISCARDED_BYTES_MAX = 16 << 20 };

static const struct shape NO_FIELDS = {0, (const struct field[]){{0}}};

struct exchange *exchange_new(struct arena *arena, const struct site *site, struct loop *loop,
                              struct MHD_Connection *connection)
{
    struct exchange *exchange = ARENA_NEW(arena, struct exchange);
    exchange->request.arena = exchange->request.reply.arena = exchange->upload.arena =
        exchange->headers.arena = arena;
    exchange->site = site;
    exchange->loop = loop;
    exchange->connection = connection;
    exchange->began_us = clock_steady_us();
    exchange->request_id = id_format(id_new());
    return exchange;
}

const char *request_header(struct request *request, const char *name)
{
    return MHD_lookup_connection_value(exchange_of(request)->connection, MHD_HEADER_KIND, name);
}

const char *request_path(struct request *request)
{
    return exchange_of(request)->path;
}

void request_add_header(struct request *request, const char *name, const char *value)
{
    list_add(&exchange_of(request)->headers, (void *)name);
    list_add(&exchange_of(request)->headers, (void *)value);
}

const char *request_json(struct request *request)
{
    struct buffer *upload = &exchange_of(request)->upload;
    return upload->size ? buffer_text(upload) : "{}";
}

static size_t body_bytes_max(const struct exchange *exchange)
{
    const struct route *route = exchange->request.route;
    return !exchange->problem && route->upload && route->access == ACCESS_STAFF ? UPLOAD_BYTES_MAX
                                                                                : JSON_BYTES_MAX;
}

static const struct problem *too_large(struct exchange *exchange)
{
    return problem_at(exchange->request.arena, &ERR_TOO_LARGE, NULL, "the limit is %zu MiB",
                      body_bytes_max(exchange) >> 20);
}

static const struct problem *hold_body(struct exchange *exchange, size_t bytes)
{
    if (bytes > body_bytes_max(exchange))
        return too_large(exchange);
    bool is_staff = exchange->request.route->access == ACCESS_STAFF;
    return budget_hold(exchange, is_staff ? BUDGET_STAFF_BODIES : BUDGET_BODIES, bytes);
}

/* A reply before the body is read ends the connection, so it is kept for bodies that we will not read. */
static enum MHD_Result refuse_unread(struct exchange *exchange, const struct problem *problem)
{
    exchange->problem = problem;
    loop_linger(exchange->loop, exchange->connection);
    return respond(exchange);
}

/* Without room for the reply's headers, the library would hang up on a request that we had carried out. */
static bool leaves_room_to_reply(struct exchange *exchange)
{
    enum { BYTES_PER_VALUE = 64, REPLY_HEADER_BYTES = 1024 };
    /* The library keeps cookies twice. */
    const char *cookies = request_header(&exchange->request, MHD_HTTP_HEADER_COOKIE);
    size_t values = (size_t)MHD_get_connection_values(
        exchange->connection, MHD_HEADER_KIND | MHD_COOKIE_KIND | MHD_GET_ARGUMENT_KIND, NULL, NULL);
    size_t head =
        MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    return head + (cookies ? strlen(cookies) : 0) + values * BYTES_PER_VALUE + REPLY_HEADER_BYTES <=
           CONNECTION_BYTES;
}

static void find_route(struct exchange *exchange, const char *method)
{
    struct request *request = &exchange->request;
    const struct route *preflight = cors_admit(exchange, method);
    struct match match = router_match(exchange->site->router, request->arena, method, exchange->path);
    exchange->allowed_methods = match.allowed;
    if (match.found) {
        request->route = match.found->route;
        request->module = match.found->module;
        request->id = match.id;
        exchange->problem = authenticate(exchange);
    } else if (match.allowed && preflight) {
        request->route = preflight;
    } else {
        exchange->problem = match.allowed ? &ERR_METHOD_NOT_ALLOWED : &ERR_NOT_FOUND;
    }
}

enum MHD_Result exchange_begin(struct exchange *exchange, const char *method, const char *path)
{
    struct request *request = &exchange->request;
    exchange->path = path;
    if (!leaves_room_to_reply(exchange))
        return refuse_unread(exchange, &ERR_HEADERS_TOO_LARGE);
    find_route(exchange, method);

    const char *length = request_header(request, MHD_HTTP_HEADER_CONTENT_LENGTH);
    if (length && request_header(request, MHD_HTTP_HEADER_TRANSFER_ENCODING))
        return refuse_unread(exchange, problem_at(request->arena, &ERR_INVALID_REQUEST, NULL,
                                                  "send Content-Length or Transfer-Encoding, not both"));
    size_t bytes = length ? strtoull(length, NULL, 10) : 0;
    if (exchange->problem)
        return bytes > JSON_BYTES_MAX ? refuse_unread(exchange, exchange->problem) : MHD_YES;
    const struct problem *problem = hold_body(exchange, bytes);
    if (problem)
        return refuse_unread(exchange, problem);
    if (bytes)
        buffer_grow(&exchange->upload, bytes);
    return MHD_YES;
}

enum MHD_Result exchange_receive(struct exchange *exchange, const char *bytes, size_t size)
{
    exchange->upload_bytes += size;
    if (!exchange->problem)
        exchange->problem = hold_body(exchange, exchange->upload_bytes);
    if (!exchange->problem)
        buffer_add(&exchange->upload, bytes, size);
    /* The library cannot reply in the middle of a chunked body, so a refused one is read to its end. */
    return exchange->upload_bytes - exchange->upload.size > DISCARDED_BYTES_MAX ? MHD_NO : MHD_YES;
}

static const char *query_parameter(void *connection, const char *name)
{
    const char *value = NULL;
    size_t size = 0;
    MHD_lookup_connection_value_n(connection, MHD_GET_ARGUMENT_KIND, name, strlen(name), &value, &size);
    if (!value || !size)
        return NULL;
    return strlen(value) == size ? value : "\xff"; /* one with a NUL is refused as bad text, not cut short */
}

const char *exchange_query_text(struct exchange *exchange)
{
    struct buffer text = {.arena = exchange->request.arena};
    const struct shape *shape = exchange->request.route->query;
    for (const struct field *field = shape ? shape->fields : NO_FIELDS.fields; field->name; field++)
        emit_text(&text, NULL, query_parameter(exchange->connection, field->name));
    return buffer_text(&text);
}

static const struct problem *take_upload(struct exchange *exchange, bool has_key)
{
    struct request *request = &exchange->request;
    request->body = &exchange->upload;
    buffer_text(&exchange->upload);
    if (!has_key)
        return NULL;
    struct digest digest = sha256(exchange->upload.data, exchange->upload.size);
    const char *content = arena_format(request->arena, "%s %s", exchange_query_text(exchange),
                                       base64_encode(request->arena, digest.bytes, sizeof digest.bytes));
    return idempotency_read_key(exchange, content, strlen(content));
}

static const struct problem *parse_input(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    const struct route *route = request->route;
    const struct problem *problem = NULL;
    if (route->query) {
        void *query = arena_alloc(request->arena, route->query->size);
        request->query = query;
        problem =
            fields_from_texts(request->arena, route->query, query_parameter, exchange->connection, query);
    }
    if (problem || strcmp(route->method, "GET") == 0)
        return problem;

    const struct shape *shape = route->body ? route->body : &NO_FIELDS;
    bool has_key = route->keyed && request_header(request, "Idempotency-Key");
    if (route->upload)
        return take_upload(exchange, has_key);
    const char *canonical = NULL;
    void *body = arena_alloc(request->arena, shape->size);
    request->body = body;
    problem = fields_from_json(request->arena, shape, exchange->upload.data, exchange->upload.size, body,
                               has_key ? &canonical : NULL);
    return problem || !has_key ? problem : idempotency_read_key(exchange, canonical, strlen(canonical));
}

void exchange_reset_reply(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    request->refusal = NULL;
    request->status = request->route->status ? request->route->status : MHD_HTTP_OK;
    request->reply.size = 0;
    request->media_type = request->route->reply_type;
    request->next_cursor = NO_ID;
}

static void jobs_done(struct job **jobs, size_t count)
{
    struct exchange *woken = NULL;
    for (size_t i = count; i-- > 0;) {
        struct exchange *exchange = jobs[i]->owner;
        if (!jobs[i]->problem && exchange->render)
            exchange->render(&exchange->request, jobs[i]);
        exchange->problem = problem_copy(exchange->request.arena, jobs[i]->problem);
        LL_PREPEND(woken, exchange);
    }
    log_set_request(NULL);
    loops_wake(woken);
}

static void sleep_on(struct exchange *exchange, struct job *job, bool is_short)
{
    job->owner = exchange;
    job->done = jobs_done;
    loop_put_to_sleep(exchange->loop, exchange, is_short);
}

void request_hold(struct request *request, struct job *job)
{
    exchange_of(request)->render = NULL;
    sleep_on(exchange_of(request), job, false);
}

const struct problem *request_await(struct request *request, struct lane *lane, struct job *job,
                                    void (*render)(struct request *request, struct job *job))
{
    const struct problem *problem = request->caller ? NULL : throttle_address(exchange_of(request));
    if (problem)
        return problem;
    exchange_of(request)->render = render;
    sleep_on(exchange_of(request), job, lane != exchange_of(request)->site->workers);
    lane_submit(lane, job);
    return NULL;
}

const struct problem *request_then(struct request *request, handler *next, void *carried)
{
    exchange_of(request)->then = next;
    request->carried = carried;
    return NULL;
}

static const struct problem *run_work(struct db *db, void *context)
{
    struct exchange *exchange = context;
    struct request *request = &exchange->request;
    log_set_request(exchange->request_id.text);
    request->db = db;
    exchange->then = NULL;
    exchange_reset_reply(exchange);
    handler *work = request->route->work;
    return id_is_set(request->key.name) ? idempotency_run(request, work) : work(request);
}

const struct problem *request_to_worker(struct request *request)
{
    struct exchange *exchange = exchange_of(request);
    exchange->task.work = run_work;
    struct lane *lane = request->route->look_up ? exchange->site->lookups : exchange->site->workers;
    return request_await(request, lane, &exchange->task.job, NULL);
}

void exchange_next_round(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    request->cursor = request->next_cursor;
    request->count = request->next_count;
    request_to_worker(request);
}

static enum MHD_Result run_handler(struct exchange *exchange, handler *handle)
{
    exchange->then = NULL;
    const struct problem *problem = handle(&exchange->request);
    if (exchange->asleep)
        return MHD_YES;
    exchange->problem = problem;
    return respond(exchange);
}

static enum MHD_Result go_on_after_sleep(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    if (exchange->woken)
        exchange->woken(exchange);
    if (!exchange->problem && exchange->then)
        return run_handler(exchange, exchange->then);
    if (exchange->problem && id_is_set(request->cursor))
        exchange->problem =
            problem_at(request->arena, &ERR_OUTCOME_UNKNOWN, NULL, "a part is done; send it again");
    if (exchange->problem || !id_is_set(request->next_cursor) || request->route->download)
        return respond(exchange);
    exchange_next_round(exchange);
    return MHD_YES;
}

/* Called when the body has arrived, and again after each sleep. */
enum MHD_Result exchange_proceed(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    if (exchange->decided)
        return go_on_after_sleep(exchange);
    if (exchange->problem)
        return respond(exchange);
    exchange->decided = true;
    exchange_reset_reply(exchange);
    if ((exchange->problem = parse_input(exchange)))
        return respond(exchange);
    return run_handler(exchange, request->route->handle ? request->route->handle : request_to_worker);
}
