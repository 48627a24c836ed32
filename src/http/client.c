#include "client.h"

#include "shopd/core/metrics.h"

#include <linux/tcp.h>
#include <netinet/in.h>

/* A head has the grace alone. A body or a reply earns another second for each so many bytes. */
enum { GRACE_SECONDS = 10, BYTES_PER_SECOND_MIN = 8 * 1024 };

static const struct metric DROPPED = {"shopd_http_connections_dropped_total",
                                      METRIC_COUNTER,
                                      "Connections that were closed for passing a limit",
                                      {"reason"}};

/* Past the library, which can only reply to a whole request. */
static void send_problem(int socket, const struct problem *kind, const char *detail)
{
    struct arena *arena = arena_new();
    struct buffer body = {.arena = arena};
    emit_problem(&body, NULL, problem_at(arena, kind, NULL, "%s", detail));
    const char *reply =
        arena_format(arena,
                     "HTTP/1.1 %d %s\r\nConnection: close\r\n%sContent-Type: application/problem+json\r\n"
                     "Content-Length: %zu\r\n\r\n%s",
                     kind->status, MHD_get_reason_phrase_for((unsigned)kind->status),
                     kind->status == MHD_HTTP_SERVICE_UNAVAILABLE ? "Retry-After: 1\r\n" : "", body.size,
                     buffer_text(&body));
    send(socket, reply, strlen(reply), MSG_DONTWAIT);
    arena_free(arena);
}

void client_turn_away(int socket)
{
    RECORD(&DROPPED, 1, "too_many");
    send_problem(socket, &ERR_BUSY, "there are too many connections");
    shutdown(socket, SHUT_WR);
}

static void dismiss(struct client *client, const char *reason)
{
    RECORD(&DROPPED, 1, reason);
    client->stage = CLIENT_DISMISSED;
}

static uint64_t bytes_received(int socket)
{
    struct tcp_info info = {0};
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_bytes_received;
}

/* The library misses a client's leaving if that arrives together with its last bytes. This tells it again. */
static void notice_leaving(int socket)
{
    if (recv(socket, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) == 0)
        shutdown(socket, SHUT_RD);
}

/* The library says nothing until a head is whole, so the kernel is asked whether one has begun. */
static void check_head(struct client *client)
{
    size_t seconds = ++client->stage_seconds;
    if (seconds == 1 || client->stage == CLIENT_SENDING_HEAD)
        notice_leaving(client->socket);
    if (client->stage == CLIENT_SENDING_HEAD) {
        if (seconds >= GRACE_SECONDS) {
            send_problem(client->socket, &ERR_TOO_SLOW, "the headers must arrive within 10 s");
            dismiss(client, "slow_head");
        }
    } else if (client->stage == CLIENT_BETWEEN_REQUESTS && seconds == 1) {
        client->bytes_before_head = bytes_received(client->socket);
    } else if (seconds % 2 && bytes_received(client->socket) > client->bytes_before_head) {
        client->stage = CLIENT_SENDING_HEAD;
        client->stage_seconds = 0;
    }
}

static bool is_too_slow(struct exchange *exchange, size_t bytes)
{
    return ++exchange->transfer_seconds > GRACE_SECONDS + bytes / BYTES_PER_SECOND_MIN;
}

static void check_body(struct client *client)
{
    notice_leaving(client->socket);
    if (is_too_slow(client->exchange, client->exchange->upload_bytes)) {
        send_problem(client->socket, &ERR_TOO_SLOW, "after 10 s, a body must arrive at 8 KiB a second");
        dismiss(client, "slow_body");
    }
}

void client_check(struct client *client)
{
    struct exchange *exchange = client->exchange;
    if (client->stage == CLIENT_DISMISSED || (exchange && exchange->asleep)) {
        /* The time is not the client's. */
    } else if (!exchange) {
        check_head(client);
    } else if (exchange->answered) {
        if (!exchange->is_download && is_too_slow(exchange, exchange->request.reply.size))
            dismiss(client, "slow_reader");
    } else if (!exchange->decided) {
        check_body(client);
    }
    if (client->stage == CLIENT_DISMISSED)
        shutdown(client->socket, SHUT_RDWR); /* which the library takes for the client's leaving */
}
