/* What the files of the flash module share. */
#pragma once

#include "board.h"
#include "roster.h"
#include "shopd/flash/flash.h"
#include "shopd/order/place.h"

struct flash {
    struct orders *orders;
    struct redis *redis;
    struct bus *bus;
    struct lane *workers;
    struct crew *captcha_crew;
    struct board *board;
    struct tally *tally;
    struct roster *roster;
    struct placer *placer;
    struct chore *upkeep;
    int64_t next_preload_ms; /* the upkeep's own */
    struct map
        numberings; /* standing.c's own: of queues, by sale id, in an arena that is replaced when old */
    int64_t numbered_ms;
    const char *take_script;
    struct promotion promotion;
    struct deadline_kind end;
};

/* flash.c */
struct moment flash_moment(const struct flash *flash, int64_t now_ms);

/* Once the transaction commits, every daemon learns the sale as it is now. Call it after ledger_save. */
struct sale *flash_announce(struct flash *flash, struct db *db, struct id sale_id);

/* Locks the sale's pool and its SKU's, and reads the sale. NULL if there is none. */
struct sale *flash_lock_sale(struct ledger *ledger, struct id sale_id);
void flash_close_sale(struct ledger *ledger, const struct sale *locked);

/* Has a worker look at the sale soon: it is closed if its time is up, and otherwise its queue is served. */
void flash_review(struct flash *flash, struct id sale_id);

/* purchase.c */
struct purchase {
    struct placement placement;
    struct id sale_id;
    int64_t quantity;
    const char *code;
    bool wait, has_valid_code;
    bool vouched_for;               /* PostgreSQL has shown the hot count to be too low */
    int64_t position, queued_until; /* the result, if it was queued */
};
extern const struct order_source FLASH_SOURCE;

/* What the sale alone has against the purchase. NULL too if it should join the queue. */
const struct problem *purchase_refusal(const struct purchase *purchase, const struct sale *sale,
                                       struct moment moment);

/* codes.c */
bool code_is_valid(const struct flash *flash, struct request *request, const char *code);

/* hot_stock.c: the counts in Redis, and the news that goes with them */
struct hot_count {
    struct id sale_id;
    int64_t wanted;
    int64_t found; /* before the take; ABSENT if Redis has no count, or was not asked */
    bool is_missing, is_wrong;
};

void hot_stock_note_wrong(struct hot_count *count); /* for the metrics; the batch resets it anyway */

/* `wishes` are struct hot_count. */
void hot_stock_take(struct flash *flash, struct arena *arena, const struct list *wishes);
void hot_stock_start(struct flash *flash);
void hot_stock_settle(struct flash *flash, struct ledger *ledger);
bool hot_stock_load(struct flash *flash, struct arena *arena, const struct sale *sale);
void hot_stock_preload_coming(struct flash *flash, struct arena *arena);

/* queue.c. The sale's pool must be locked. */
struct queue *queue_ask(struct ledger *ledger, struct id sale_id, const struct table *user_ids);
const struct problem *queue_join(struct queue *queue, struct ledger *ledger, const struct sale *sale,
                                 struct purchase *purchase, const struct order *draft);
void queue_remove(struct ledger *ledger, struct id sale_id, const char *user_id);
void queue_serve(struct flash *flash, struct ledger *ledger, struct pool *pool);
void queue_settle(struct flash *flash, struct ledger *ledger);

/* A poll is stored only when the last stored one is this old, so a waiter is given so much more time. */
int64_t queue_poll_grain_ms(const struct flash *flash);

/* standing.c */
struct standing {
    const char *state;
    struct id order_id;
    int64_t position, queued_until;
};
void emit_standing(struct buffer *out, const struct standing *standing);

/* report.c */
struct tally *tally_new(void);
void tally_count(struct request *request, const struct problem *problem);
const struct problem *tally_flush(struct db *db, void *context); /* a db_work on the tally */
void tally_free(struct tally *tally);

extern const struct route FLASH_BUYER_ROUTES[], FLASH_CODE_ROUTES[], FLASH_STANDING_ROUTES[],
    FLASH_STAFF_ROUTES[], FLASH_REPORT_ROUTES[];
