#include "exchange.h"

#include "shopd/core/clock.h"
#include "shopd/core/log.h"
#include "shopd/core/metrics.h"
#include "shopd/core/network.h"
#include "shopd/core/thread.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

enum { AUTOMATIC_LOOPS_MAX = 16, ACCEPT_PAUSE_MS = 50, DESCRIPTORS_KEPT_MAX = 1024 };

struct server {
    struct site site;
    struct usage usage;
    int listener, stop_signal;
    pthread_t acceptor;
    size_t loop_count, next_loop;
    struct loop *loops[];
};

static void accept_waiting(struct server *server)
{
    for (int socket; (socket = accept4(server->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC)) >= 0;)
        loop_adopt(server->loops[server->next_loop++ % server->loop_count], socket);
    if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM) {
        LOG(LOG_WARNING, "cannot accept a connection", "reason", strerror(errno));
        clock_sleep_ms(ACCEPT_PAUSE_MS);
    }
}

static void *run_acceptor(void *argument)
{
    struct server *server = argument;
    struct pollfd watched[] = {{server->stop_signal, POLLIN, 0}, {server->listener, POLLIN, 0}};
    while (!watched[0].revents) {
        poll(watched, COUNT_OF(watched), -1);
        accept_waiting(server);
    }
    close(server->listener);
    return NULL;
}

static size_t count_loops(const struct config *config)
{
    cpu_set_t usable;
    if (config->http_threads || sched_getaffinity(0, sizeof usable, &usable))
        return (size_t)larger(config->http_threads, 1);
    return (size_t)smaller(CPU_COUNT(&usable), AUTOMATIC_LOOPS_MAX);
}

/* Clients must not take the descriptors that are needed to reach the stores and the providers. */
static size_t count_connections(const struct config *config, struct arena *arena)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    int64_t descriptors = (int64_t)limit.rlim_cur;
    int64_t room = descriptors - smaller(descriptors / 4, DESCRIPTORS_KEPT_MAX);
    if (room < config->max_connections)
        LOG(LOG_INFO, "the descriptor limit lowers max_connections", "to",
            arena_format(arena, "%d", (int)room));
    return (size_t)smaller(room, config->max_connections);
}

static void sample_usage(void *context)
{
    static const struct metric OPEN = {"shopd_http_connections", METRIC_GAUGE, "Open connections"};
    static const struct metric LIMIT = {"shopd_http_connections_max", METRIC_GAUGE, "Their limit"};
    const struct site *site = context;
    RECORD(&OPEN, (int64_t)site->usage->connections);
    RECORD(&LIMIT, (int64_t)site->connections_max);
    budget_sample(site->usage);
}

struct server *server_start(int listener, const struct config *config, const struct router *router,
                            struct lane *workers, struct limiters limiters, struct doorkeeper doorkeeper)
{
    size_t count = count_loops(config);
    struct server *server = allocate(sizeof *server + count * sizeof(struct loop *));
    struct arena *arena = arena_new();
    server->site = (struct site){config,
                                 router,
                                 workers,
                                 lookups_start(config),
                                 limiters,
                                 doorkeeper,
                                 .proxies = {arena},
                                 .origins = {arena},
                                 .usage = &server->usage,
                                 .connections_max = count_connections(config, arena)};
    networks_parse(config->trusted_proxies, &server->site.proxies);
    list_add_words(&server->site.origins, config->cors_origins, ", ");
    metrics_add_sampler(sample_usage, &server->site);
    server->listener = listener;
    server->stop_signal = eventfd(0, EFD_CLOEXEC);
    server->loop_count = count;
    for (size_t i = 0; i < count; i++)
        server->loops[i] = loop_start(&server->site);
    server->acceptor = thread_start("accept", run_acceptor, server);
    return server;
}

void server_stop(struct server *server)
{
    eventfd_write(server->stop_signal, 1);
    pthread_join(server->acceptor, NULL);
    for (size_t i = 0; i < server->loop_count; i++)
        loop_drain(server->loops[i]);
    for (size_t i = 0; i < server->loop_count; i++)
        loop_join(server->loops[i]);
    lane_stop(server->site.lookups);
    metrics_remove_samplers(&server->site);
    close(server->stop_signal);
    arena_free(server->site.proxies.arena);
    free(server);
}
