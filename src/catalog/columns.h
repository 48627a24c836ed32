/* The product sheet: a row per SKU, and how each column's cell maps to a value. */
#pragma once

#include "edit.h"
#include "shopd/sheet/sheet.h"

enum column {
    COLUMN_PRODUCT_CODE,
    COLUMN_TITLE,
    COLUMN_SKU,
    COLUMN_PRICE,
    COLUMN_STOCK,
    COLUMN_STOCK_AT_EXPORT,
    COLUMN_OPTIONS,
    COLUMN_SKU_STATUS,
    COLUMN_STATUS,
    COLUMN_BRAND,
    COLUMN_CATEGORY,
    COLUMN_DESCRIPTION,
    COLUMN_IMAGES,
    COLUMN_ATTRIBUTES,
    COLUMN_COUNT,
};
extern const char *const COLUMNS[];

bool is_product_column(enum column column);

/* The cell that an export writes, from a row of `sku_sheet`. The SKU's columns need not be there for a
 * product's. */
const char *column_cell(struct arena *arena, struct rows *stored, enum column column, const char *currency);

/* Checks a cell that is not a number by the API's own rules, and puts its value into the product or the SKU.
 * Returns what is wrong, or NULL. */
const char *column_read(struct arena *arena, enum column column, const char *cell, struct product *product,
                        struct sku *sku);

/* Whether a cell says what is stored, spelling aside. */
bool column_is_unchanged(struct arena *arena, struct rows *stored, enum column column, const char *cell);
