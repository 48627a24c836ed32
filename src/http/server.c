#include "exchange.h"

#include "shopd/core/clock.h"
#include "shopd/core/log.h"
#include "shopd/core/network.h"
#include "shopd/core/thread.h"
#include "shopd/core/url.h"

#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { AUTOMATIC_LOOPS_MAX = 16, ACCEPT_PAUSE_MS = 50 };

struct server {
    struct site site;
    int listener, stop_signal;
    pthread_t acceptor;
    size_t loop_count, next_loop;
    struct loop *loops[];
};

int server_listen(struct arena *arena, const char *address, const char **error)
{
    struct url url;
    REQUIRE(url_parse_address(arena, address, &url));
    struct addrinfo *found;
    int failure = getaddrinfo(url.host, url.port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (failure) {
        *error = gai_strerror(failure);
        return -1;
    }
    int listener = socket(found->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0 || setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) ||
        bind(listener, found->ai_addr, found->ai_addrlen) || listen(listener, SOMAXCONN)) {
        *error = strerror(errno);
        if (listener >= 0)
            close(listener);
        listener = -1;
    }
    freeaddrinfo(found);
    return listener;
}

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

struct server *server_start(int listener, const struct config *config, const struct router *router,
                            struct lane *workers, struct limiters limiters, struct doorkeeper doorkeeper)
{
    size_t count = count_loops(config);
    struct server *server = allocate(sizeof *server + count * sizeof(struct loop *));
    server->site = (struct site){config, router, workers, limiters, doorkeeper, {.arena = arena_new()}};
    networks_parse(config->trusted_proxies, &server->site.proxies);
    server->listener = listener;
    server->stop_signal = eventfd(0, EFD_CLOEXEC);
    server->loop_count = count;
    for (size_t i = 0; i < count; i++)
        server->loops[i] =
            loop_start(&server->site, (unsigned)(((size_t)config->max_connections + count - 1) / count));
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
    close(server->stop_signal);
    arena_free(server->site.proxies.arena);
    free(server);
}
