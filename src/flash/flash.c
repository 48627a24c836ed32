/* The flash service: its parts, the news of changed sales, and the end of a sale. */
#include "service.h"

#include "shopd/catalog/catalog.h"
#include "shopd/store/chore.h"
#include "statements.h"

#include <stdlib.h>

#define TERMS_TOPIC "sale-terms"

enum { UPKEEP_PERIOD_MS = 300, PRELOAD_PERIOD_MS = 5000 };

struct moment flash_moment(const struct flash *flash, int64_t now_ms)
{
    return (struct moment){now_ms, settings_now(flash->orders->settings).flash_sales_enabled};
}

struct announcement {
    struct flash *flash;
    struct sale *sale;
};

static void announce(void *context)
{
    const struct announcement *announcement = context;
    struct flash *flash = announcement->flash;
    const struct sale *sale = announcement->sale;
    board_put(flash->board, sale);
    delay_set(flash->orders->delay, &flash->end, sale->id, sale->closed ? ABSENT : sale->ends_at);
    bus_announce(flash->bus, TERMS_TOPIC);
}

struct sale *flash_announce(struct flash *flash, struct db *db, struct id sale_id)
{
    struct announcement *announcement = ARENA_NEW(db_arena(db), struct announcement);
    *announcement = (struct announcement){flash, sale_load(db, sale_id)};
    if (announcement->sale)
        db_after_commit(db, announce, announcement);
    return announcement->sale;
}

static void hear_terms(void *context, const char *message)
{
    (void)message;
    chore_wake(((struct flash *)context)->upkeep);
}

struct sale *flash_lock_sale(struct ledger *ledger, struct id sale_id)
{
    const struct sale *unlocked = sale_load(ledger->db, sale_id);
    if (!unlocked)
        return NULL;
    struct table pool_ids = {.arena = ledger->arena};
    TABLE_ADD(&pool_ids, db_id(sale_id));
    TABLE_ADD(&pool_ids, db_id(unlocked->goods.sku_id));
    stock_lock(ledger->stock, &pool_ids);
    ledger_ask_time(ledger);
    return sale_load(ledger->db, sale_id);
}

void flash_close_sale(struct ledger *ledger, const struct sale *locked)
{
    stock_close_pool(stock_pool(ledger->stock, locked->id));
    DB_QUERY(ledger->db, &SQL_SALE_CLOSE, db_id(locked->id));
}

struct review {
    struct task task;
    struct flash *flash;
    struct id sale_id;
};

static const struct problem *review_sale(struct db *db, void *context)
{
    struct review *review = context;
    struct ledger *ledger = ledger_open(review->flash->orders, db);
    const struct sale *sale = flash_lock_sale(ledger, review->sale_id);
    if (!sale || sale->closed)
        return NULL;
    int64_t left_ms = sale->ends_at - ledger_now(ledger);
    if (left_ms <= 0)
        flash_close_sale(ledger, sale);
    else
        queue_serve(review->flash, ledger, stock_pool(ledger->stock, sale->id));
    ledger_save(ledger);
    if (left_ms <= 0)
        flash_announce(review->flash, db, sale->id);
    else /* by PostgreSQL's clock, which ours may be ahead of */
        delay_set(review->flash->orders->delay, &review->flash->end, sale->id, clock_now_ms() + left_ms + 1);
    return NULL;
}

void flash_review(struct flash *flash, struct id sale_id)
{
    struct review *review = allocate(sizeof *review);
    *review = (struct review){{{free_jobs, review}, review_sale}, flash, sale_id};
    lane_submit(flash->workers, &review->task.job);
}

static void fire_end(void *flash, struct id sale_id)
{
    flash_review(flash, sale_id);
}

static void settle(void *context, struct ledger *ledger)
{
    struct flash *flash = context;
    queue_settle(flash, ledger);
    roster_settle(flash->roster, ledger);
    hot_stock_settle(flash, ledger);
}

static const struct problem *keep_up(struct db *db, void *context)
{
    struct flash *flash = context;
    board_check(flash->board, db);
    if (clock_steady_ms() >= flash->next_preload_ms && !db_failed(db)) {
        flash->next_preload_ms = clock_steady_ms() + PRELOAD_PERIOD_MS;
        hot_stock_preload_coming(flash, db_arena(db));
    }
    return tally_flush(db, flash->tally);
}

void flash_prune(struct db *db)
{
    db_query(db, &SQL_QUEUE_PRUNE, NULL, 0);
}

enum { CAPTCHA_THREADS_MAX = 256 };

struct flash *flash_start(struct orders *orders, struct redis *redis, struct bus *bus, struct lane *workers)
{
    struct flash *flash = allocate(sizeof *flash);
    *flash = (struct flash){orders,
                            redis,
                            bus,
                            workers,
                            crew_start("captcha", CAPTCHA_THREADS_MAX),
                            board_new(),
                            tally_new(),
                            roster_new(),
                            .promotion = {.settle = settle, .context = flash},
                            .end = {"sale", &SQL_SALES_DUE, fire_end, flash}};
    flash->placer = placer_start(orders, &FLASH_SOURCE, flash);
    flash->upkeep = chore_start("sales", orders->config->postgres_url, UPKEEP_PERIOD_MS, keep_up, flash);
    list_add(&orders->promotions, &flash->promotion);
    delay_add_kind(orders->delay, &flash->end);
    hot_stock_start(flash);
    bus_listen(bus, TERMS_TOPIC, hear_terms, flash);
    bus_listen(bus, CATALOG_TOPIC, hear_terms, flash);
    return flash;
}

void flash_add_routes(struct router *router, struct flash *flash)
{
    router_add(router, FLASH_BUYER_ROUTES, flash);
    router_add(router, FLASH_STANDING_ROUTES, flash);
    router_add(router, FLASH_CODE_ROUTES, flash);
    router_add(router, FLASH_STAFF_ROUTES, flash);
    router_add(router, FLASH_REPORT_ROUTES, flash);
}

void flash_stop(struct flash *flash)
{
    crew_stop(flash->captcha_crew);
    placer_stop(flash->placer);
    chore_finish(flash->upkeep, tally_flush, flash->tally);
}

void flash_free(struct flash *flash)
{
    tally_free(flash->tally);
    roster_free(flash->roster);
    board_free(flash->board);
    arena_free(flash->numberings.arena);
    free(flash);
}
