#include "dial.h"

#include <stdlib.h>

enum { TIMEOUT_MS = 200, DEFAULT_PORT = 6379 };

static void hang_up(struct dial *dial, const char *fault)
{
    dial->fault = arena_text(dial->arena, fault);
    redisFree(dial->connection);
    dial->connection = NULL;
}

const redisReply *dial_ask(struct dial *dial, const char **words, size_t count)
{
    if (!dial->connection)
        return NULL;
    redisReply *reply = redisCommandArgv(dial->connection, (int)count, words, NULL);
    arena_on_free(dial->arena, freeReplyObject, reply);
    if (reply && reply->type != REDIS_REPLY_ERROR)
        return reply;
    hang_up(dial, reply ? reply->str : dial->connection->errstr);
    return NULL;
}

void dial_open(struct dial *dial, const struct url *url)
{
    const struct timeval timeout = {.tv_usec = TIMEOUT_MS * 1000L};
    int port = url->port ? (int)strtol(url->port, NULL, 10) : DEFAULT_PORT;
    dial->connection = redisConnectWithTimeout(url->host, port, timeout);
    REQUIRE(dial->connection);
    if (dial->connection->err || redisSetTimeout(dial->connection, timeout) != REDIS_OK)
        hang_up(dial, dial->connection->errstr);
    if (url->password)
        DIAL_ASK(dial, "AUTH", url->user && *url->user ? url->user : "default", url->password);
    if (url->path[1])
        DIAL_ASK(dial, "SELECT", url->path + 1);
}
