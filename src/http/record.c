/* What an answered request leaves in the metrics and the logs. The route's pattern stands for the path, which
 * could hold anything. */
#include "exchange.h"

#include "shopd/core/clock.h"
#include "shopd/core/log.h"
#include "shopd/core/metrics.h"

static const struct metric REQUESTS = {"shopd_http_requests_total",
                                       METRIC_COUNTER,
                                       "Requests answered; code is that of the problem, if any",
                                       {"method", "route", "status", "code"}};
static const struct metric DURATION = {"shopd_http_request_duration_seconds",
                                       METRIC_HISTOGRAM,
                                       "From a request's headers to the start of its reply",
                                       {"method", "route", "status"}};

static void emit_outcome(struct buffer *line, const struct exchange *exchange, const char *status)
{
    const struct request *request = &exchange->request;
    emit_word(line, "request_id", exchange->request_id.text);
    if (request->route) {
        emit_word(line, "method", request->route->method);
        emit_word(line, "route", request->route->path);
    }
    if (id_is_set(request->id))
        emit_id(line, "id", request->id);
    emit_word(line, "status", status);
    if (exchange->problem)
        emit_word(line, "code", exchange->problem->code);
    if (request->route && request->caller && !request_buyer(request))
        emit_text(line, "staff_key", request->caller);
}

static void log_access(struct exchange *exchange, const char *status, int64_t duration_us)
{
    struct request *request = &exchange->request;
    struct buffer line = log_begin(request->arena, LOG_INFO, "access");
    emit_outcome(&line, exchange, status);
    if (request->route && request_buyer(request))
        emit_text(&line, "user_id", request->caller);
    emit_word(&line, "client", request_client_address(request));
    emit_int(&line, "duration_us", duration_us);
    log_end(&line);
}

static enum log_level level_of(const struct exchange *exchange)
{
    const struct route *route = exchange->request.route;
    if (exchange->request.status >= MHD_HTTP_INTERNAL_SERVER_ERROR)
        return LOG_WARNING;
    bool is_staff_write = route && route->access == ACCESS_STAFF && strcmp(route->method, "GET") != 0;
    return is_staff_write && !exchange->problem ? LOG_INFO : LOG_DEBUG;
}

void record_exchange(struct exchange *exchange)
{
    const struct request *request = &exchange->request;
    const struct route *route = request->route;
    const char *method = route ? route->method : "", *path = route ? route->path : "unmatched";
    int number = request->status;
    const char status[] = {(char)('0' + number / 100), (char)('0' + number / 10 % 10),
                           (char)('0' + number % 10), '\0'};
    int64_t duration_us = clock_steady_us() - exchange->began_us;
    RECORD(&REQUESTS, 1, method, path, status, exchange->problem ? exchange->problem->code : "");
    RECORD(&DURATION, duration_us, method, path, status);

    if (exchange->site->config->access_log)
        log_access(exchange, status, duration_us);
    enum log_level level = level_of(exchange);
    if (log_admits(level)) {
        struct buffer line = log_begin(request->arena, level, "request");
        emit_outcome(&line, exchange, status);
        log_end(&line);
    }
}
