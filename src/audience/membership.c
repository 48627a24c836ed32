#include "shopd/audience/audience.h"

#include "statements.h"

#define CACHE_SECONDS "600"

static struct rows *ask(struct db *db, const struct list *memberships)
{
    struct table questions = {.arena = db_arena(db)};
    LIST_EACH (const struct membership, membership, memberships)
        TABLE_ADD(&questions, db_id(membership->audience.id), db_text(membership->user_id));
    return db_query_table(db, &SQL_MEMBERSHIPS, &questions);
}

void audiences_check(struct db *db, const struct list *memberships)
{
    struct rows *answers = ask(db, memberships);
    LIST_EACH (struct membership, membership, memberships)
        membership->is_member = rows_next(answers) && row_bool(answers, "is_member");
}

static const char *key_of(struct redis *redis, struct arena *arena, struct id edition, const char *user_id)
{
    return redis_key(redis, arena, arena_format(arena, "audience:%s:%s", id_format(edition).text, user_id));
}

void audiences_check_cached(struct db *db, struct redis *redis, const struct list *memberships)
{
    struct arena *arena = db_arena(db);
    struct pipeline reading = {.arena = arena}, writing = {.arena = arena};
    struct list unknown = {.arena = arena};
    if (memberships->count)
        PIPELINE_COMMAND(&reading, "MGET");
    LIST_EACH (const struct membership, membership, memberships)
        pipeline_word(&reading, key_of(redis, arena, membership->audience.edition, membership->user_id));
    const redisReply *cached = redis_run(redis, &reading);
    LIST_EACH (struct membership, membership, memberships) {
        const char *answer = cached ? cached->element[membership_index]->str : NULL;
        if (answer)
            membership->is_member = *answer == '1';
        else
            list_add(&unknown, membership);
    }

    struct rows *answers = ask(db, &unknown);
    LIST_EACH (struct membership, membership, &unknown) {
        if (!rows_next(answers))
            break;
        membership->is_member = row_bool(answers, "is_member");
        PIPELINE_COMMAND(&writing, "SET",
                         key_of(redis, arena, row_id(answers, "edition"), membership->user_id),
                         membership->is_member ? "1" : "0", "EX", CACHE_SECONDS);
    }
    redis_run(redis, &writing);
}
