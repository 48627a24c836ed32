/* Turns a finished request into a response. */
#include "exchange.h"

enum { DOWNLOAD_BLOCK_BYTES = 32 * 1024 };

/* A download that fails midway ends without its last chunk, so no client takes a part for the whole. */
static ssize_t read_download(void *context, uint64_t position, char *out, size_t room)
{
    (void)position;
    struct exchange *exchange = context;
    const struct request *request = &exchange->request;
    if (exchange->asleep)
        return 0;
    if (exchange->problem)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    size_t size = (size_t)smaller((int64_t)room, (int64_t)(request->reply.size - exchange->reply_bytes_sent));
    if (size) {
        memcpy(out, request->reply.data + exchange->reply_bytes_sent, size);
        exchange->reply_bytes_sent += size;
        return (ssize_t)size;
    }
    if (!id_is_set(request->next_cursor))
        return MHD_CONTENT_READER_END_OF_STREAM;
    exchange->reply_bytes_sent = 0;
    exchange_next_round(exchange);
    return 0;
}

/* Only a read can still be refused at this point. Staff are trusted to take their replies, and an embedded
 * file is lent, so it holds no memory. */
static const struct problem *hold_reply(struct exchange *exchange)
{
    const struct route *route = exchange->request.route;
    if (route->access == ACCESS_STAFF || strcmp(route->method, "GET") != 0 ||
        !exchange->request.reply.capacity)
        return NULL;
    const struct problem *problem = budget_hold(exchange, BUDGET_REPLIES, exchange->request.reply.size);
    if (problem)
        exchange->etag = NULL;
    return problem;
}

static const char *retry_after(const struct exchange *exchange)
{
    if (exchange->request.status == MHD_HTTP_TOO_MANY_REQUESTS)
        return arena_format(exchange->request.arena, "%d", (int)exchange->retry_after_seconds);
    return exchange->request.status == MHD_HTTP_SERVICE_UNAVAILABLE ? "1" : NULL;
}

enum MHD_Result respond(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    if (!exchange->problem)
        exchange->problem = hold_reply(exchange);
    if (exchange->problem) {
        request->status = exchange->problem->status;
        request->reply.size = 0;
        emit_problem(&request->reply, NULL, exchange->problem);
    }
    const char *download = exchange->problem ? NULL : request->route->download;
    record_exchange(exchange);
    if (request->route && request->route->observe)
        request->route->observe(request, exchange->problem);

    exchange->answered = true;
    exchange->is_download = download;
    exchange->transfer_seconds = 0;
    struct MHD_Response *response =
        download ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, DOWNLOAD_BLOCK_BYTES, read_download,
                                                     exchange, NULL)
                 : MHD_create_response_from_buffer(request->reply.size, request->reply.data,
                                                   MHD_RESPMEM_PERSISTENT);
    REQUIRE(response);
    const char *headers[][2] = {
        {"Content-Type", exchange->problem     ? "application/problem+json"
                         : download            ? "text/csv; charset=utf-8"
                         : request->media_type ? request->media_type
                         : request->reply.size ? "application/json"
                                               : NULL},
        {"Content-Disposition",
         download ? arena_format(request->arena, "attachment; filename=%s", download) : NULL},
        {"ETag", exchange->etag},
        {"Cache-Control", exchange->etag ? "no-cache" : NULL},
        {"X-Request-Id", exchange->request_id.text},
        {"Allow", exchange->allowed_methods},
        {"WWW-Authenticate", request->status == MHD_HTTP_UNAUTHORIZED ? "Bearer" : NULL},
        {"Retry-After", retry_after(exchange)},
        {"Connection", loop_is_draining(exchange->loop) ? "close" : NULL},
    };
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        if (headers[i][1])
            MHD_add_response_header(response, headers[i][0], headers[i][1]);
    for (size_t i = 0; i < exchange->headers.count; i += 2)
        MHD_add_response_header(response, exchange->headers.items[i], exchange->headers.items[i + 1]);
    enum MHD_Result result = MHD_queue_response(exchange->connection, (unsigned)request->status, response);
    MHD_destroy_response(response);
    return result;
}
