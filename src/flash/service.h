/* What the files of the flash module share. */
#pragma once

#include "board.h"
#include "shopd/flash/flash.h"
#include "shopd/order/place.h"

struct flash {
    struct orders *orders;
    struct redis *redis;
    struct bus *bus;
    struct lane *workers;
    struct board *board;
    struct placer *placer;
    struct promotion promotion;
    struct deadline_kind end;
};

/* purchase.c */
struct purchase {
    struct placement placement;
    struct id sale_id;
    int64_t quantity;
    bool vouched_for; /* PostgreSQL has shown the hot count to be too low */
};
extern const struct order_source FLASH_SOURCE;

/* hot_stock.c: the counts in Redis, and the news that goes with them */
struct hot_count {
    struct id sale_id;
    int64_t wanted;
    int64_t found; /* before the take; ABSENT if Redis has no count */
};
void hot_stock_take(struct flash *flash, struct arena *arena, const struct list *counts);
void hot_stock_listen(struct flash *flash);
void hot_stock_settle(void *flash, struct ledger *ledger);
bool hot_stock_load(struct flash *flash, struct arena *arena, const struct sale *sale);

/* Once the transaction commits, every daemon learns the sale as it is now. Call it after ledger_save. */
struct sale *flash_announce(struct flash *flash, struct db *db, struct id sale_id);

/* Locks the sale's pool and its SKU's, and reads the sale. NULL if there is none. */
struct sale *flash_lock_sale(struct ledger *ledger, struct id sale_id);

extern const struct route FLASH_BUYER_ROUTES[], FLASH_STAFF_ROUTES[];
