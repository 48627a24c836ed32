/* This daemon's picture of the sales, for public reads and for refusals that need no I/O.
 *
 * It only ever holds what PostgreSQL has committed, each part with its version. News from this daemon's
 * commits and from the bus updates it at once, and a check against PostgreSQL several times a second mends
 * whatever was missed. When that check is overdue, the board refuses nobody. Thread-safe. */
#pragma once

#include "sale.h"
#include "shopd/http/route.h"
#include "slot.h"

struct board *board_new(void);
void board_free(struct board *board);

void board_put(struct board *board, const struct sale *sale); /* copies it, with its details */
void board_put_stock(struct board *board, const struct pool *pool);
void board_check(struct board *board, struct db *db);

/* Copies the sale without its texts. This is the local sold-out flag, and its like for the window and the
 * pause. False means "ask PostgreSQL". */
bool board_find(struct board *board, struct id sale_id, struct sale *sale);

/* False if it is not here. */
bool board_emit_sale(struct board *board, struct id sale_id, struct moment moment, struct buffer *out);

/* Of the sales that have not ended and that run during the slot. The first goes newest first, and returns the
 * next cursor; the last lists copies without texts. */
struct id board_emit_sales(struct board *board, const struct page *page, struct slot slot,
                           struct moment moment, struct buffer *out);
int64_t board_count_sales(struct board *board, struct slot slot, int64_t now_ms);
struct list *board_list_sales(struct board *board, struct slot slot, int64_t now_ms, struct arena *arena);
