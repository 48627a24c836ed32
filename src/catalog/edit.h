/* Changes to products and SKUs, from the API and from imports alike. They are gathered, then written in a few
 * statements. Stock is no part of an edit: it only ever moves by a difference, with a reason. */
#pragma once

#include "shopd/catalog/catalog.h"
#include "shopd/catalog/stock.h"

enum { SKUS_PER_PRODUCT_MAX = 1000 };

struct catalog {
    const char *currency;
    struct bus *bus;
    struct cache *cache;
};

/* In both, what is absent keeps its value or, in a new one, takes its default. */
struct product {
    const char *code, *title, *description, *brand, *category, *attributes, *status;
    struct items images; /* const char * */
    struct items skus;   /* struct sku */
};

struct sku {
    const char *code, *options, *status;
    int64_t price, stock;
};

extern const char *const PRODUCT_STATUSES[];
extern const struct shape NEW_PRODUCT, PRODUCT_EDIT, NEW_SKU, SKU_EDIT;

struct edit {
    struct request *request;
    struct stock *stock;
    struct table new_products, changed_products, new_skus, changed_skus;
};

struct edit edit_begin(struct request *request);
struct id edit_add_product(struct edit *edit, const struct product *product);
void edit_change_product(struct edit *edit, struct id id, const struct product *product);
struct id edit_add_sku(struct edit *edit, struct id product_id, const struct sku *sku);

/* The SKU's product must be changed too, if only by an empty struct product, which raises its version. */
void edit_change_sku(struct edit *edit, struct id id, const struct sku *sku);

/* `pool` is a SKU's own, and locked. Returns what keeps the difference from being made, or NULL. */
const struct problem *edit_adjust_stock(struct edit *edit, struct pool *pool, int64_t delta,
                                        const char *reason);

void edit_save(struct edit *edit);

/* sku_routes.c. No other SKU than the one in the request's path may have one of their codes. */
const struct problem *check_sku_codes(struct request *request, struct items skus, bool are_listed);

extern const struct route PRODUCT_ROUTES[], SKU_ROUTES[], SHEET_ROUTES[];
