#include "shopd/store/bus.h"

#include "shopd/core/clock.h"
#include "shopd/core/id.h"
#include "shopd/core/thread.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { RECONNECT_PAUSE_MS = 250, PING_AFTER_MS = 2000, CHECK_PERIOD_MS = 1000 };

struct listener {
    const char *topic, *channel;
    void (*hear)(void *context, const char *message);
    void *context;
};

struct bus {
    struct arena *arena;
    struct redis *redis;
    struct id_text sender; /* leads each message */
    struct list listeners;
    pthread_t thread;
    int stop_signal;
};

struct bus *bus_new(struct redis *redis)
{
    struct arena *arena = arena_new();
    struct bus *bus = ARENA_NEW(arena, struct bus);
    *bus = (struct bus){
        arena, redis, id_format(id_new()), {.arena = arena}, .stop_signal = eventfd(0, EFD_CLOEXEC)};
    return bus;
}

void bus_listen(struct bus *bus, const char *topic, void (*hear)(void *context, const char *message),
                void *context)
{
    struct listener *listener = ARENA_NEW(bus->arena, struct listener);
    *listener = (struct listener){topic, redis_key(bus->redis, bus->arena, topic), hear, context};
    list_add(&bus->listeners, listener);
}

void bus_publish(const struct bus *bus, struct pipeline *pipeline, const char *topic, const char *message)
{
    PIPELINE_COMMAND(pipeline, "PUBLISH", redis_key(bus->redis, pipeline->arena, topic),
                     arena_format(pipeline->arena, "%s %s", bus->sender.text, message));
}

void bus_announce(const struct bus *bus, const char *topic)
{
    struct pipeline pipeline = {.arena = arena_new()};
    bus_publish(bus, &pipeline, topic, "");
    redis_run(bus->redis, &pipeline);
    arena_free(pipeline.arena);
}

static void deliver(const struct bus *bus, const redisReply *reply)
{
    if (reply->type != REDIS_REPLY_ARRAY || reply->elements != 3 ||
        reply->element[2]->type != REDIS_REPLY_STRING)
        return; /* the answer to SUBSCRIBE or PING */
    const redisReply *channel = reply->element[1], *message = reply->element[2];
    if (message->len <= ID_TEXT_LENGTH || memcmp(message->str, bus->sender.text, ID_TEXT_LENGTH) == 0)
        return;
    LIST_EACH (struct listener, listener, &bus->listeners)
        if (strcmp(listener->channel, channel->str) == 0)
            listener->hear(listener->context, message->str + ID_TEXT_LENGTH + 1);
}

static bool flush(redisContext *connection)
{
    for (int done = 0; !done;)
        if (redisBufferWrite(connection, &done) != REDIS_OK)
            return false;
    return true;
}

static bool receive(const struct bus *bus, redisContext *connection)
{
    if (redisBufferRead(connection) != REDIS_OK)
        return false;
    for (void *reply; redisGetReplyFromReader(connection, &reply) == REDIS_OK; freeReplyObject(reply)) {
        if (!reply)
            return true;
        deliver(bus, reply);
    }
    return false;
}

/* Returns when the connection fails, a ping goes unanswered, the master changes or the bus stops. */
static void listen_on(const struct bus *bus, redisContext *connection)
{
    LIST_EACH (struct listener, listener, &bus->listeners)
        redisAppendCommand(connection, "SUBSCRIBE %s", listener->channel);
    int64_t next_check_ms = 0;
    for (bool pinged = false; flush(connection) && !redis_has_left(bus->redis, connection);) {
        struct pollfd watched[] = {{bus->stop_signal, POLLIN, 0}, {connection->fd, POLLIN, 0}};
        bool quiet = poll(watched, COUNT_OF(watched), PING_AFTER_MS) <= 0;
        if (watched[0].revents || (quiet ? pinged : !receive(bus, connection)))
            return;
        if ((pinged = quiet))
            redisAppendCommand(connection, "PING");
        if (clock_steady_ms() >= next_check_ms) {
            next_check_ms = clock_steady_ms() + CHECK_PERIOD_MS;
            redis_check(bus->redis);
        }
    }
}

static void *run(void *argument)
{
    struct bus *bus = argument;
    do {
        redisContext *connection = redis_connect(bus->redis);
        if (connection)
            listen_on(bus, connection);
        redisFree(connection);
    } while (poll(&(struct pollfd){bus->stop_signal, POLLIN, 0}, 1, RECONNECT_PAUSE_MS) <= 0);
    return NULL;
}

void bus_start(struct bus *bus)
{
    bus->thread = thread_start("bus", run, bus);
}

void bus_stop(struct bus *bus)
{
    eventfd_write(bus->stop_signal, 1);
    pthread_join(bus->thread, NULL);
}

void bus_free(struct bus *bus)
{
    close(bus->stop_signal);
    arena_free(bus->arena);
}
