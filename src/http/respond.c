/* Turns a finished request into a response and, where it matters, a log line. */
#include "exchange.h"

#include "shopd/core/log.h"

static void render_problem(struct request *request, const struct problem *problem)
{
    struct buffer *out = &request->reply;
    request->status = problem->status;
    out->size = 0;
    emit_object(out, NULL);
    emit_int(out, "status", problem->status);
    emit_word(out, "code", problem->code);
    emit_word(out, "title", problem->title);
    if (problem->detail)
        emit_text(out, "detail", problem->detail);
    if (problem->field)
        emit_text(out, "field", problem->field);
    emit_object_end(out);
}

/* The route's pattern stands for the path, which could hold anything. */
static void log_exchange(const struct exchange *exchange)
{
    const struct request *request = &exchange->request;
    const struct route *route = request->route;
    bool is_staff_write = route && route->access == ACCESS_STAFF && strcmp(route->method, "GET") != 0;
    enum log_level level = request->status >= MHD_HTTP_INTERNAL_SERVER_ERROR ? LOG_WARNING
                           : is_staff_write && !exchange->problem            ? LOG_INFO
                                                                             : LOG_DEBUG;
    if (!log_wants(level))
        return;
    log_set_request(exchange->request_id.text);
    LOG(level, "request", "method", route ? route->method : NULL, "route", route ? route->path : NULL, "id",
        id_is_set(request->id) ? id_format(request->id).text : NULL, "status",
        arena_format(request->arena, "%d", request->status), "code",
        exchange->problem ? exchange->problem->code : NULL);
    log_set_request(NULL);
}

enum MHD_Result respond(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    if (exchange->problem)
        render_problem(request, exchange->problem);
    log_exchange(exchange);

    struct MHD_Response *response =
        MHD_create_response_from_buffer(request->reply.size, request->reply.data, MHD_RESPMEM_PERSISTENT);
    REQUIRE(response);
    const char *headers[][2] = {
        {"Content-Type", exchange->problem     ? "application/problem+json"
                         : request->reply.size ? "application/json"
                                               : NULL},
        {"X-Request-Id", exchange->request_id.text},
        {"Allow", exchange->allowed_methods},
        {"WWW-Authenticate", request->status == MHD_HTTP_UNAUTHORIZED ? "Bearer" : NULL},
        {"Retry-After", request->status == MHD_HTTP_SERVICE_UNAVAILABLE ? "1" : NULL},
        {"Connection", loop_is_draining(exchange->loop) ? "close" : NULL},
    };
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        if (headers[i][1])
            MHD_add_response_header(response, headers[i][0], headers[i][1]);
    enum MHD_Result result = MHD_queue_response(exchange->connection, (unsigned)request->status, response);
    MHD_destroy_response(response);
    return result;
}
