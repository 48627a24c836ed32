/* What the reader and the writer agree on. */
#pragma once

#include <stdbool.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf" /* without it, Excel reads UTF-8 as the local code page */

/* A spreadsheet runs a cell that starts with = + - or @, so such a cell is written with an apostrophe before
 * it. One that already has apostrophes there gets another, which makes the guard removable. */
static inline bool needs_formula_guard(const char *cell)
{
    cell += strspn(cell, "' \t\r\n");
    return *cell && strchr("=+-@", *cell);
}
