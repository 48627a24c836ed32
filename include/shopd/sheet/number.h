/* Numbers as they are written around the world: 1299.5, "1,299.50", "1.299,50", "1 299,5". */
#pragma once

#include "shopd/core/arena.h"

int currency_decimals(const char *currency);

/* Without the currency's code or sign before or after it. */
const char *number_without_currency(struct arena *arena, const char *text, const char *currency);

/* '.' or ',' if this number shows which of them is its writer's decimal mark; otherwise 0. */
char number_decimal_mark(const char *text);

/* Reads `text` in units of 10^-decimals. "1,299" can only be read if `decimal_mark` is known; pass 0 if it is
 * not. Returns what is wrong, or NULL. */
const char *number_parse(const char *text, int decimals, char decimal_mark, int64_t *units);

const char *number_format(struct arena *arena, int64_t units, int decimals);
