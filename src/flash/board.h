/* This daemon's picture of the sales, for public reads and for refusals that need no I/O.
 *
 * It only ever holds what PostgreSQL has committed, each part with its version. News from this daemon's
 * commits and from the bus updates it at once, and a check against PostgreSQL several times a second mends
 * whatever was missed. When that check is overdue, the board refuses nobody. Thread-safe. */
#pragma once

#include "sale.h"

struct board *board_start(const char *postgres_url);
void board_stop(struct board *board);
void board_free(struct board *board);

void board_put(struct board *board, const struct sale *sale); /* copies it */
void board_put_stock(struct board *board, const struct pool *pool);
void board_check_now(struct board *board);

/* The local sold-out flag, and its like for the window. NULL means "ask PostgreSQL". */
const struct problem *board_refusal(struct board *board, struct id sale_id, int64_t quantity);

bool board_emit_sale(struct board *board, struct id sale_id,
                     struct buffer *out); /* false if it is not here */

/* Sales that have not ended, newest first, after `cursor`. Returns the next cursor. */
struct id board_emit_sales(struct board *board, struct id cursor, int64_t limit, struct buffer *out);
