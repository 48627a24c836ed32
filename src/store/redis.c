#include "shopd/store/redis.h"

#include "dial.h"
#include "errors.h"
#include "sentinel.h"
#include "shopd/core/clock.h"
#include "shopd/core/json.h"
#include "shopd/core/log.h"

#include <pthread.h>
#include <stdatomic.h>

enum { REST_AFTER_FAILURE_MS = 1000, IDLE_CONNECTIONS_MAX = 8 };

static const struct metric REDIS_UP = {"shopd_redis_up", METRIC_GAUGE,
                                       "Whether Redis answers and takes writes"};

struct redis {
    struct arena *arena;
    struct url url;
    struct sentinels *sentinels; /* NULL if the URL names the server itself */
    const char *prefix;
    _Atomic int64_t resting_until_ms;
    atomic_bool failing;
    pthread_mutex_t lock; /* guards the idle connections */
    redisContext *idle[IDLE_CONNECTIONS_MAX];
    size_t idle_count;
};

static void sample(void *redis)
{
    RECORD(&REDIS_UP, !((struct redis *)redis)->failing);
}

struct redis *redis_open(const struct config *config)
{
    struct arena *arena = arena_new();
    struct redis *redis = ARENA_NEW(arena, struct redis);
    redis->arena = arena;
    redis->prefix = config->redis_prefix;
    pthread_mutex_init(&redis->lock, NULL);
    REQUIRE(url_parse(arena, config->redis_url, &redis->url));
    if (config->redis_sentinels)
        redis->sentinels = sentinels_start(config, &redis->url);
    RECORD(&STORE_ERRORS, 0, "redis");
    metrics_add_sampler(sample, redis);
    return redis;
}

static void close_idle(struct redis *redis)
{
    pthread_mutex_lock(&redis->lock);
    while (redis->idle_count)
        redisFree(redis->idle[--redis->idle_count]);
    pthread_mutex_unlock(&redis->lock);
}

void redis_close(struct redis *redis)
{
    if (redis->sentinels)
        sentinels_stop(redis->sentinels);
    close_idle(redis);
    arena_free(redis->arena);
}

const char *redis_key(const struct redis *redis, struct arena *arena, const char *name)
{
    return arena_format(arena, "%s%s", redis->prefix, name);
}

static void note_failure(struct redis *redis, const char *reason)
{
    redis->resting_until_ms = clock_steady_ms() + REST_AFTER_FAILURE_MS;
    RECORD(&STORE_ERRORS, 1, "redis");
    if (!atomic_exchange(&redis->failing, true))
        LOG(LOG_WARNING, "Redis is not available; going on without it", "reason", reason);
    close_idle(redis);
}

static void note_success(struct redis *redis)
{
    if (redis->failing && atomic_exchange(&redis->failing, false))
        LOG(LOG_INFO, "Redis is back");
}

/* Notes a failure unless `reply` is a good one. */
static bool is_good(struct redis *redis, const redisContext *connection, const redisReply *reply)
{
    if (!reply || reply->type == REDIS_REPLY_ERROR)
        note_failure(redis, reply ? reply->str : connection->errstr);
    return reply && reply->type != REDIS_REPLY_ERROR;
}

redisContext *redis_connect(struct redis *redis)
{
    struct dial dial = {arena_new()};
    struct url url = redis->url;
    if (!redis->sentinels || sentinels_master(redis->sentinels, dial.arena, &url))
        dial_open(&dial, &url);
    if (!dial.connection)
        note_failure(redis, dial.fault ? dial.fault : "no Sentinel has named the master");
    arena_free(dial.arena);
    return dial.connection;
}

bool redis_has_left(const struct redis *redis, const redisContext *connection)
{
    return redis->sentinels && !sentinels_is_master(redis->sentinels, connection);
}

static redisContext *borrow(struct redis *redis)
{
    if (clock_steady_ms() < redis->resting_until_ms)
        return NULL;
    pthread_mutex_lock(&redis->lock);
    redisContext *connection = redis->idle_count ? redis->idle[--redis->idle_count] : NULL;
    pthread_mutex_unlock(&redis->lock);
    if (connection && !redis_has_left(redis, connection))
        return connection;
    redisFree(connection);
    return redis_connect(redis);
}

static void give_back(struct redis *redis, redisContext *connection)
{
    pthread_mutex_lock(&redis->lock);
    if (redis->idle_count < IDLE_CONNECTIONS_MAX)
        redis->idle[redis->idle_count++] = connection;
    else
        redisFree(connection);
    pthread_mutex_unlock(&redis->lock);
}

void pipeline_command(struct pipeline *pipeline, const char *const *words)
{
    pipeline->commands.arena = pipeline->arena;
    list_add(&pipeline->commands, list_new(pipeline->arena));
    for (; *words; words++)
        pipeline_word(pipeline, *words);
}

void pipeline_word(struct pipeline *pipeline, const char *word)
{
    list_add(pipeline->commands.items[pipeline->commands.count - 1], (void *)word);
}

void pipeline_number(struct pipeline *pipeline, int64_t number)
{
    struct buffer digits = {.arena = pipeline->arena};
    emit_int(&digits, NULL, number);
    pipeline_word(pipeline, buffer_text(&digits));
}

const redisReply *redis_run(struct redis *redis, struct pipeline *pipeline)
{
    redisContext *connection = pipeline->commands.count ? borrow(redis) : NULL;
    if (!connection)
        return NULL;
    LIST_EACH (struct list, command, &pipeline->commands)
        redisAppendCommandArgv(connection, (int)command->count, (const char **)command->items, NULL);
    void *reply = NULL;
    for (size_t i = 0; i < pipeline->commands.count; i++) {
        if (redisGetReply(connection, &reply) != REDIS_OK)
            reply = NULL;
        arena_on_free(pipeline->arena, freeReplyObject, reply);
        if (!is_good(redis, connection, reply)) {
            redisFree(connection);
            return NULL;
        }
    }
    note_success(redis);
    give_back(redis, connection);
    return reply;
}

/* A write that changes nothing, which a full Redis or a replica refuses all the same. */
void redis_check(struct redis *redis)
{
    struct pipeline pipeline = {.arena = arena_new()};
    PIPELINE_COMMAND(&pipeline, "SET", redis_key(redis, pipeline.arena, "check"), "", "XX");
    redis_run(redis, &pipeline);
    arena_free(pipeline.arena);
}
