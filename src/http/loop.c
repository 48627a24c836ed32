/* One HTTP thread: a libmicrohttpd daemon in external epoll mode, and a mailbox.
 *
 * The library's own epoll thread stalls when exactly 128 sockets are ready, so we drive it. Other threads
 * never call into it: new sockets and finished requests come through the mailbox. */
#include "client.h"

#include "shopd/core/pulse.h"
#include "shopd/core/thread.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>
#include <utlist.h>

enum {
    LINGERING_MAX = 32,
    LINGER_MS = 2000,
    DRAIN_QUIET_MS = 1000, /* for an open connection to be used once more, or dropped by its proxy */
    DRAIN_MS_MAX = 10000,
    TICK_MS = 50,
    ROUND_MS_MAX = 5000,
    DOZING_MAX = 256,
    DOZE_MS = 1,
};

struct lingering {
    int socket;
    int64_t until_ms;
};

struct loop {
    const struct site *site;
    struct MHD_Daemon *daemon;
    pthread_t thread;
    size_t open_requests, asleep_requests, dozing_requests;
    bool has_replies; /* made in this round, and perhaps still to be sent */
    int64_t last_request_ms, next_check_ms;
    struct client *clients;
    struct arena *spare_arena; /* the last request's, which is still in the processor's cache */
    struct lingering lingering[LINGERING_MAX];
    size_t lingering_count;

    int doorbell;
    atomic_int ringers; /* who have handed back a request and not yet rung; the loop must outlast them */
    atomic_size_t unadmitted; /* sockets on their way to the library */
    _Atomic int64_t drain_started_ms;
    pthread_mutex_t lock; /* guards the mailbox */
    struct exchange *woken;
    int *sockets;
    size_t socket_count;
};

static void on_connection(void *context, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode what)
{
    struct loop *loop = context;
    struct client *client = *state;
    if (what == MHD_CONNECTION_NOTIFY_STARTED) {
        client = *state = allocate(sizeof *client);
        client->socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        DL_APPEND(loop->clients, client);
        loop->site->usage->connections++;
    } else {
        DL_DELETE(loop->clients, client);
        free(client);
        loop->site->usage->connections--;
    }
}

static struct client *client_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **state)
{
    (void)version;
    struct loop *loop = context;
    struct exchange *exchange = *state;
    if (exchange && exchange->asleep)
        return MHD_YES;
    struct client *client = client_of(connection);
    if (client->stage == CLIENT_DISMISSED)
        return MHD_NO;
    if (!exchange) {
        loop->open_requests++;
        *state = client->exchange =
            exchange_new(loop->spare_arena ? loop->spare_arena : arena_new(), loop->site, loop, connection);
        loop->spare_arena = NULL;
        return exchange_begin(*state, method, path);
    }
    size_t size = *upload_size;
    *upload_size = 0;
    enum MHD_Result result = size ? exchange_receive(exchange, upload, size) : exchange_proceed(exchange);
    loop->has_replies |= !exchange->asleep;
    return result;
}

static void free_exchange(struct exchange *exchange)
{
    struct loop *loop = exchange->loop;
    budget_release(exchange);
    arena_free(loop->spare_arena);
    arena_clear(loop->spare_arena = exchange->request.arena);
}

static void on_completed(void *context, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode why)
{
    (void)why;
    struct loop *loop = context;
    struct exchange *exchange = *state;
    if (!exchange)
        return;
    loop->open_requests--;
    if (loop_is_draining(loop))
        loop->last_request_ms = clock_steady_ms();
    struct client *client = client_of(connection);
    client->exchange = NULL;
    client->stage = CLIENT_BETWEEN_REQUESTS;
    client->stage_seconds = 0;
    exchange->is_abandoned = exchange->asleep;
    if (!exchange->is_abandoned)
        free_exchange(exchange);
    *state = NULL;
}

void loop_adopt(struct loop *loop, int socket)
{
    loop->unadmitted++;
    pthread_mutex_lock(&loop->lock);
    loop->sockets = reallocate(loop->sockets, (loop->socket_count + 1) * sizeof socket);
    loop->sockets[loop->socket_count++] = socket;
    pthread_mutex_unlock(&loop->lock);
    eventfd_write(loop->doorbell, 1);
}

/* Suspending costs four system calls. A short sleep is a doze instead: the library is given no reply, and
 * asks again in each round. As that is work for every round, only so many may doze. */
void loop_put_to_sleep(struct loop *loop, struct exchange *exchange, bool is_short)
{
    exchange->asleep = true;
    loop->asleep_requests++;
    exchange->dozes = is_short && loop->dozing_requests < DOZING_MAX;
    if (exchange->dozes)
        loop->dozing_requests++;
    else
        MHD_suspend_connection(exchange->connection);
}

void loops_wake(struct exchange *exchanges)
{
    while (exchanges) {
        struct loop *loop = exchanges->loop;
        struct exchange *others = NULL;
        pthread_mutex_lock(&loop->lock);
        for (struct exchange *exchange = exchanges, *next; exchange; exchange = next) {
            next = exchange->next;
            struct exchange **list = exchange->loop == loop ? &loop->woken : &others;
            LL_PREPEND(*list, exchange);
        }
        loop->ringers++;
        pthread_mutex_unlock(&loop->lock);
        eventfd_write(loop->doorbell, 1);
        loop->ringers--;
        exchanges = others;
    }
}

/* Closing a socket with unread data resets it, and the client would lose our reply. So a copy of the socket
 * stays open for a moment, and what still arrives is thrown away. */
static void linger(struct loop *loop, int socket)
{
    int copy = loop->lingering_count < LINGERING_MAX ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy >= 0)
        loop->lingering[loop->lingering_count++] = (struct lingering){copy, clock_steady_ms() + LINGER_MS};
}

void loop_linger(struct loop *loop, struct MHD_Connection *connection)
{
    linger(loop, client_of(connection)->socket);
}

static void admit(struct loop *loop, int socket)
{
    loop->unadmitted--;
    if (loop->site->usage->connections >= loop->site->connections_max) {
        client_turn_away(socket);
        linger(loop, socket);
        close(socket);
        return;
    }
    struct sockaddr_storage peer = {0};
    socklen_t peer_size = sizeof peer;
    getpeername(socket, (struct sockaddr *)&peer, &peer_size);
    MHD_add_connection(loop->daemon, socket, (struct sockaddr *)&peer, peer_size); /* or closes it */
}

static void empty_mailbox(struct loop *loop)
{
    eventfd_t rings;
    eventfd_read(loop->doorbell, &rings);
    pthread_mutex_lock(&loop->lock);
    struct exchange *woken = loop->woken;
    int *sockets = loop->sockets;
    size_t socket_count = loop->socket_count;
    loop->woken = NULL;
    loop->sockets = NULL;
    loop->socket_count = 0;
    pthread_mutex_unlock(&loop->lock);

    for (struct exchange *next; woken; woken = next) {
        next = woken->next;
        woken->asleep = false;
        loop->asleep_requests--;
        loop->dozing_requests -= woken->dozes;
        if (!woken->dozes)
            MHD_resume_connection(woken->connection);
        else if (woken->is_abandoned)
            free_exchange(woken);
    }
    for (size_t i = 0; i < socket_count; i++)
        admit(loop, sockets[i]);
    free(sockets);
}

static void tend_lingering(struct loop *loop)
{
    for (size_t i = loop->lingering_count; i-- > 0;) {
        struct lingering *lingering = &loop->lingering[i];
        char waste[65536];
        ssize_t size = recv(lingering->socket, waste, sizeof waste, MSG_DONTWAIT);
        if (size == 0 || (size < 0 && errno != EAGAIN) || clock_steady_ms() > lingering->until_ms) {
            close(lingering->socket);
            *lingering = loop->lingering[--loop->lingering_count];
        }
    }
}

bool loop_is_draining(const struct loop *loop)
{
    return loop->drain_started_ms;
}

static bool is_drained(const struct loop *loop)
{
    if (!loop_is_draining(loop) || loop->asleep_requests || loop->ringers || loop->unadmitted)
        return false;
    int64_t now_ms = clock_steady_ms(), started_ms = loop->drain_started_ms;
    return !loop->clients || now_ms - started_ms > DRAIN_MS_MAX ||
           (!loop->open_requests && now_ms - larger(started_ms, loop->last_request_ms) > DRAIN_QUIET_MS);
}

static int wait_ms(const struct loop *loop)
{
    MHD_UNSIGNED_LONG_LONG library_ms = SECOND_MS;
    MHD_get_timeout(loop->daemon, &library_ms);
    if (!library_ms && loop->dozing_requests && !loop->has_replies)
        library_ms = DOZE_MS; /* it takes those who doze for work */
    int64_t own_ms =
        loop->lingering_count || loop_is_draining(loop) ? TICK_MS : loop->next_check_ms - clock_steady_ms();
    return (int)smaller((int64_t)library_ms, larger(own_ms, 0));
}

static void check_clients(struct loop *loop)
{
    int64_t now_ms = clock_steady_ms();
    if (now_ms < loop->next_check_ms)
        return;
    loop->next_check_ms = now_ms + SECOND_MS;
    pulse_beat("http", ROUND_MS_MAX);
    for (struct client *client = loop->clients; client; client = client->next)
        client_check(client);
}

static void *run(void *argument)
{
    struct loop *loop = argument;
    struct pollfd watched[2 + LINGERING_MAX] = {
        {loop->doorbell, POLLIN, 0},
        {MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0},
    };
    while (!is_drained(loop)) {
        for (size_t i = 0; i < loop->lingering_count; i++)
            watched[2 + i] = (struct pollfd){loop->lingering[i].socket, POLLIN, 0};
        poll(watched, 2 + loop->lingering_count, wait_ms(loop));
        if (watched[0].revents)
            empty_mailbox(loop);
        tend_lingering(loop);
        loop->has_replies = false;
        MHD_run(loop->daemon);
        check_clients(loop);
    }
    pulse_rest();
    return NULL;
}

struct loop *loop_start(const struct site *site)
{
    struct loop *loop = allocate(sizeof *loop);
    loop->site = site;
    loop->doorbell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    pthread_mutex_init(&loop->lock, NULL);
    /* clang-format off */
    loop->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, loop,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, loop,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, loop,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, /* see admit */
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS_MAX,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
        MHD_OPTION_END);
    /* clang-format on */
    REQUIRE(loop->daemon && loop->doorbell >= 0);
    loop->thread = thread_start("http", run, loop);
    return loop;
}

void loop_drain(struct loop *loop)
{
    loop->drain_started_ms = clock_steady_ms();
    eventfd_write(loop->doorbell, 1);
}

void loop_join(struct loop *loop)
{
    pthread_join(loop->thread, NULL);
    empty_mailbox(loop);
    MHD_stop_daemon(loop->daemon);
    arena_free(loop->spare_arena);
    for (size_t i = 0; i < loop->lingering_count; i++)
        close(loop->lingering[i].socket);
    close(loop->doorbell);
    free(loop);
}
