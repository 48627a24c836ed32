/* Hot stock: each sale's remaining units as a count in Redis.
 *
 * The count trims the crowd, and is never the reason for a refusal. Until the sale is sold out, every
 * batch ends by writing what PostgreSQL said, so a count that is wrong in either direction, after a crash or
 * from an old snapshot, lasts one batch. */
#include "service.h"

#include "shopd/core/assets.h"
#include "shopd/core/metrics.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PLENTY_IN_BATCHES = 16 };

#define COUNT_LIFETIME_SECONDS "604800" /* only so that no key is left for ever */
#define PRELOAD_AHEAD_MS (10 * MINUTE_MS)
#define STOCK_TOPIC "sale-stock"

static const struct metric REPAIRS = {"shopd_redis_repairs_total", METRIC_COUNTER,
                                      "Hot counts found missing or too low, and reset"};

void hot_stock_note_wrong(struct hot_count *count)
{
    RECORD(&REPAIRS, !count->is_wrong);
    count->is_wrong = true;
}

static const char *key_of(const struct flash *flash, struct arena *arena, struct id sale_id)
{
    return redis_key(flash->redis, arena, arena_format(arena, "stock:%s", id_format(sale_id).text));
}

/* The round trip is spared when nothing is left, and when so much is that nobody would be turned away. */
static bool board_tells(struct flash *flash, struct hot_count *count)
{
    struct sale sale;
    bool is_known = board_find(flash->board, count->sale_id, &sale);
    count->found = is_known && !sale.counts.available ? 0 : ABSENT;
    return is_known && (!sale.counts.available || sale.counts.available >= count->wanted * PLENTY_IN_BATCHES);
}

void hot_stock_take(struct flash *flash, struct arena *arena, const struct list *wishes)
{
    struct list *counts = list_new(arena);
    LIST_EACH (struct hot_count, count, wishes)
        if (!board_tells(flash, count))
            list_add(counts, count);
    if (!counts->count)
        return;
    struct pipeline pipeline = {.arena = arena};
    PIPELINE_COMMAND(&pipeline, "EVAL", flash->take_script);
    pipeline_number(&pipeline, (int64_t)counts->count);
    LIST_EACH (const struct hot_count, count, counts)
        pipeline_word(&pipeline, key_of(flash, arena, count->sale_id));
    LIST_EACH (const struct hot_count, count, counts)
        pipeline_number(&pipeline, count->wanted);
    const redisReply *reply = redis_run(flash->redis, &pipeline);
    LIST_EACH (struct hot_count, count, counts) {
        int64_t found = reply && reply->elements == counts->count ? reply->element[count_index]->integer : -1;
        count->found = found < 0 ? ABSENT : found;
        count->is_missing = reply && found < 0;
    }
}

static void write_count(struct flash *flash, struct pipeline *pipeline, struct id sale_id, int64_t available,
                        bool closed)
{
    PIPELINE_COMMAND(pipeline, closed ? "DEL" : "SET", key_of(flash, pipeline->arena, sale_id));
    if (closed)
        return;
    pipeline_number(pipeline, available);
    pipeline_word(pipeline, "EX");
    pipeline_word(pipeline, COUNT_LIFETIME_SECONDS);
}

bool hot_stock_load(struct flash *flash, struct arena *arena, const struct sale *sale)
{
    struct pipeline pipeline = {.arena = arena};
    write_count(flash, &pipeline, sale->id, sale->counts.available, sale->closed);
    return redis_run(flash->redis, &pipeline);
}

/* Only where there is no count, as the board may be a moment behind the one that a batch wrote. */
void hot_stock_preload_coming(struct flash *flash, struct arena *arena)
{
    struct pipeline pipeline = {.arena = arena};
    int64_t now_ms = clock_now_ms();
    const struct list *sales =
        board_list_sales(flash->board, (struct slot){now_ms, now_ms + PRELOAD_AHEAD_MS}, now_ms, arena);
    LIST_EACH (const struct sale, sale, sales) {
        write_count(flash, &pipeline, sale->id, sale->counts.available, false);
        pipeline_word(&pipeline, "NX");
    }
    redis_run(flash->redis, &pipeline);
}

/* A message has a line for each pool. */
static void add_news(struct buffer *message, const struct pool *pool)
{
    buffer_add_text(message,
                    arena_format(message->arena, "%s %" PRId64 " %d %" PRId64 " %" PRId64 " %" PRId64 "\n",
                                 id_format(pool->id).text, pool->version, pool->closed, pool->counts.received,
                                 pool->counts.available, pool->counts.reserved));
}

static void hear_stock(void *context, const char *message)
{
    struct flash *flash = context;
    char *rest = (char *)message;
    for (struct pool pool = {0}; id_parse(rest, strcspn(rest, " "), &pool.id); rest += *rest == '\n') {
        pool.version = strtoll(rest + ID_TEXT_LENGTH, &rest, 10);
        pool.closed = strtoll(rest, &rest, 10);
        pool.counts.received = strtoll(rest, &rest, 10);
        pool.counts.available = strtoll(rest, &rest, 10);
        pool.counts.reserved = strtoll(rest, &rest, 10);
        board_put_stock(flash->board, &pool);
    }
}

void hot_stock_start(struct flash *flash)
{
    flash->take_script = asset_text("src/flash/take.lua");
    RECORD(&REPAIRS, 0);
    bus_listen(flash->bus, STOCK_TOPIC, hear_stock, flash);
}

struct settlement {
    struct flash *flash;
    struct ledger *ledger;
};

static void update_board(void *context)
{
    const struct settlement *settlement = context;
    LIST_EACH (const struct pool, pool, stock_pools(settlement->ledger->stock))
        if (pool_is_of_sale(pool))
            board_put_stock(settlement->flash->board, pool);
}

static void spread_counts(void *context)
{
    const struct settlement *settlement = context;
    struct flash *flash = settlement->flash;
    struct pipeline pipeline = {.arena = settlement->ledger->arena};
    struct buffer news = {.arena = pipeline.arena};
    LIST_EACH (const struct pool, pool, stock_pools(settlement->ledger->stock)) {
        if (pool_is_of_sale(pool) && (pool->changed || pool->counts.available))
            write_count(flash, &pipeline, pool->id, pool->counts.available, pool->closed);
        if (pool_is_of_sale(pool) && pool->changed)
            add_news(&news, pool);
    }
    if (news.size)
        bus_publish(flash->bus, &pipeline, STOCK_TOPIC, buffer_text(&news));
    redis_run(flash->redis, &pipeline);
}

void hot_stock_settle(struct flash *flash, struct ledger *ledger)
{
    struct settlement *settlement = ARENA_NEW(ledger->arena, struct settlement);
    *settlement = (struct settlement){flash, ledger};
    db_after_commit(ledger->db, update_board, settlement);
    db_afterwards(ledger->db, spread_counts, settlement);
}
