#include "sentinel.h"

#include "dial.h"
#include "shopd/core/log.h"
#include "shopd/core/thread.h"

#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>

enum { ASK_PERIOD_MS = 1000 };

struct sentinels {
    struct arena *arena;
    struct url group;
    struct list urls;
    size_t favourite; /* the one that last gave a good answer */
    bool at_a_loss;
    struct ticker *ticker;
    pthread_mutex_t lock; /* guards the master's address, which is empty until it is found */
    char host[NI_MAXHOST], port[NI_MAXSERV];
};

static const char *text_at(const redisReply *reply, size_t index)
{
    return reply && index < reply->elements ? reply->element[index]->str : NULL;
}

/* These two return what went wrong, or NULL. */

static const char *ask_for_master(struct arena *arena, const struct url *sentinel, struct url *group)
{
    struct dial dial = {arena};
    dial_open(&dial, sentinel);
    const redisReply *address = DIAL_ASK(&dial, "SENTINEL", "get-master-addr-by-name", group->host);
    redisFree(dial.connection);
    group->host = text_at(address, 0);
    group->port = text_at(address, 1);
    if (dial.fault)
        return dial.fault;
    return group->host && group->port ? NULL : "it knows no group by the name that redis_url has as its host";
}

/* A Sentinel that was cut off from the others still names the old master. */
static const char *confirm_master(struct arena *arena, const struct url *master)
{
    struct dial dial = {arena};
    dial_open(&dial, master);
    const char *role = text_at(DIAL_ASK(&dial, "ROLE"), 0);
    redisFree(dial.connection);
    if (role && strcmp(role, "master") == 0)
        return NULL;
    return arena_format(arena, "it names %s port %s: %s", master->host, master->port,
                        dial.fault ? dial.fault : "that is no master");
}

static void follow(struct sentinels *sentinels, const struct url *master)
{
    if (strcmp(sentinels->host, master->host) == 0 && strcmp(sentinels->port, master->port) == 0)
        return;
    LOG(LOG_INFO, *sentinels->host ? "Redis has a new master" : "Redis master found", "host", master->host,
        "port", master->port);
    pthread_mutex_lock(&sentinels->lock);
    snprintf(sentinels->host, sizeof sentinels->host, "%s", master->host);
    snprintf(sentinels->port, sizeof sentinels->port, "%s", master->port);
    pthread_mutex_unlock(&sentinels->lock);
}

static void ask_around(void *context)
{
    struct sentinels *sentinels = context;
    struct buffer faults = {.arena = arena_new()};
    bool found = false;
    for (size_t tries = 0; tries < sentinels->urls.count && !found; tries++) {
        const struct url *sentinel = sentinels->urls.items[sentinels->favourite];
        struct url master = sentinels->group;
        const char *fault = ask_for_master(faults.arena, sentinel, &master);
        if (!fault)
            fault = confirm_master(faults.arena, &master);
        if ((found = !fault)) {
            follow(sentinels, &master);
        } else {
            buffer_add_text(&faults, arena_format(faults.arena, "%s%s port %s: %s", tries ? "; " : "",
                                                  sentinel->host, sentinel->port, fault));
            sentinels->favourite = (sentinels->favourite + 1) % sentinels->urls.count;
        }
    }
    if (!found && !sentinels->at_a_loss)
        LOG(LOG_WARNING, "no Sentinel names a working Redis master", "reason", buffer_text(&faults));
    sentinels->at_a_loss = !found;
    arena_free(faults.arena);
}

struct sentinels *sentinels_start(const struct config *config, const struct url *group)
{
    struct arena *arena = arena_new();
    struct sentinels *sentinels = ARENA_NEW(arena, struct sentinels);
    *sentinels = (struct sentinels){arena, *group, {.arena = arena}, .lock = PTHREAD_MUTEX_INITIALIZER};
    struct list addresses = {.arena = arena};
    list_add_words(&addresses, config->redis_sentinels, ", ");
    LIST_EACH (const char, address, &addresses) {
        struct url *url = ARENA_NEW(arena, struct url);
        REQUIRE(url_parse_address(arena, address, url));
        url->password = config->redis_sentinel_password;
        list_add(&sentinels->urls, url);
    }
    ask_around(sentinels);
    sentinels->ticker = ticker_start("sentinels", ASK_PERIOD_MS, ask_around, sentinels);
    return sentinels;
}

void sentinels_stop(struct sentinels *sentinels)
{
    ticker_stop(sentinels->ticker);
    arena_free(sentinels->arena);
}

bool sentinels_master(struct sentinels *sentinels, struct arena *arena, struct url *master)
{
    *master = sentinels->group;
    pthread_mutex_lock(&sentinels->lock);
    master->host = arena_text(arena, sentinels->host);
    master->port = arena_text(arena, sentinels->port);
    pthread_mutex_unlock(&sentinels->lock);
    return *master->host;
}

bool sentinels_is_master(struct sentinels *sentinels, const redisContext *connection)
{
    pthread_mutex_lock(&sentinels->lock);
    bool is_master = strcmp(connection->tcp.host, sentinels->host) == 0 &&
                     connection->tcp.port == strtol(sentinels->port, NULL, 10);
    pthread_mutex_unlock(&sentinels->lock);
    return is_master;
}
