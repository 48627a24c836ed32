/* The flash service: its parts, the news of changed sales, and the end of a sale. */
#include "service.h"

#include "shopd/catalog/catalog.h"
#include "statements.h"

#include <stdlib.h>

#define TERMS_TOPIC "sale-terms"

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
    board_check_now(((struct flash *)context)->board);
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

struct ending {
    struct task task;
    struct flash *flash;
    struct id sale_id;
};

static const struct problem *end_sale(struct db *db, void *context)
{
    struct ending *ending = context;
    struct ledger *ledger = ledger_open(ending->flash->orders, db);
    const struct sale *sale = flash_lock_sale(ledger, ending->sale_id);
    if (!sale || sale->closed || ledger_now(ledger) < sale->ends_at)
        return NULL;
    stock_close_pool(stock_pool(ledger->stock, sale->id));
    DB_QUERY(db, &SQL_SALE_CLOSE, db_id(sale->id));
    ledger_save(ledger);
    flash_announce(ending->flash, db, sale->id);
    return NULL;
}

static void fire_end(void *context, struct id sale_id)
{
    struct ending *ending = allocate(sizeof *ending);
    *ending = (struct ending){{{free_jobs, ending}, end_sale}, context, sale_id};
    lane_submit(ending->flash->workers, &ending->task.job);
}

struct flash *flash_start(struct orders *orders, struct redis *redis, struct bus *bus, struct lane *workers)
{
    struct flash *flash = allocate(sizeof *flash);
    *flash = (struct flash){
        .orders = orders,
        .redis = redis,
        .bus = bus,
        .workers = workers,
        .board = board_start(orders->config->postgres_url),
        .promotion = {hot_stock_settle, flash},
        .end = {"sale", &SQL_SALES_DUE, fire_end, flash},
    };
    flash->placer = placer_start(orders, &FLASH_SOURCE, flash);
    list_add(&orders->promotions, &flash->promotion);
    delay_add_kind(orders->delay, &flash->end);
    hot_stock_listen(flash);
    bus_listen(bus, TERMS_TOPIC, hear_terms, flash);
    bus_listen(bus, CATALOG_TOPIC, hear_terms, flash);
    return flash;
}

void flash_add_routes(struct router *router, struct flash *flash)
{
    router_add(router, FLASH_BUYER_ROUTES, flash);
    router_add(router, FLASH_STAFF_ROUTES, flash);
}

void flash_stop(struct flash *flash)
{
    placer_stop(flash->placer);
    board_stop(flash->board);
}

void flash_free(struct flash *flash)
{
    board_free(flash->board);
    free(flash);
}
