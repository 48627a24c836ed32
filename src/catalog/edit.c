#include "edit.h"

#include "shopd/http/cache.h"
#include "statements.h"

#include <inttypes.h>
#include <stdlib.h>

const char *const PRODUCT_STATUSES[] = {"draft", "active", "archived", NULL};
static const char *const SKU_STATUSES[] = {"active", "retired", NULL};
static const struct shape IMAGE =
    SHAPE(const char *, {"", 0, FIELD_TEXT, true, 1, 2000, .check = check_web_url});

/* clang-format off */
#define PRODUCT_FIELDS(is_new) \
    {MEMBER(struct product, code), FIELD_TEXT, false, 1, 64, .check = check_code}, \
    {MEMBER(struct product, title), FIELD_TEXT, is_new, 1, 300, .check = check_one_line}, \
    {MEMBER(struct product, description), FIELD_TEXT, .max = 20000}, \
    {MEMBER(struct product, brand), FIELD_TEXT, .max = 100, .check = check_one_line}, \
    {MEMBER(struct product, category), FIELD_TEXT, .max = 200, .check = check_one_line}, \
    {MEMBER(struct product, images), FIELD_LIST, .max = 30, .shape = &IMAGE}, \
    {MEMBER(struct product, attributes), FIELD_LABELS, .max = 100}, \
    {MEMBER(struct product, status), FIELD_CHOICE, .choices = PRODUCT_STATUSES}

#define SKU_FIELDS(is_new) \
    {MEMBER(struct sku, code), FIELD_TEXT, is_new, 1, 64, .check = check_code}, \
    {MEMBER(struct sku, price), FIELD_INT, is_new, 1, PRICE_MAX}, \
    {MEMBER(struct sku, options), FIELD_LABELS, .max = 10}, \
    {MEMBER(struct sku, status), FIELD_CHOICE, .choices = SKU_STATUSES}
/* clang-format on */

const struct shape SKU_EDIT = SHAPE(struct sku, SKU_FIELDS(false));
const struct shape NEW_SKU =
    SHAPE(struct sku, SKU_FIELDS(true), {MEMBER(struct sku, stock), FIELD_INT, true, 0, STOCK_MAX});
const struct shape PRODUCT_EDIT = SHAPE(struct product, PRODUCT_FIELDS(false));
const struct shape NEW_PRODUCT =
    SHAPE(struct product, PRODUCT_FIELDS(true),
          {MEMBER(struct product, skus), FIELD_LIST, true, 1, SKUS_PER_PRODUCT_MAX, .shape = &NEW_SKU});

struct edit edit_begin(struct request *request)
{
    struct table empty = {.arena = db_arena(request->db)};
    return (struct edit){request, stock_open(request->db), empty, empty, empty, empty};
}

/* NULL if absent. */
static const char *images_json(const struct edit *edit, const struct product *product)
{
    struct arena *arena = db_arena(edit->request->db);
    return product->images.first ? field_json(arena, shape_field(&PRODUCT_EDIT, "images"), product) : NULL;
}

static const char *either(const char *value, const char *fallback)
{
    return value ? value : fallback;
}

struct id edit_add_product(struct edit *edit, const struct product *product)
{
    struct id id = id_new();
    struct id_text default_code = id_format(id);
    TABLE_ADD(&edit->new_products, db_id(id), db_text(either(product->code, default_code.text)),
              db_text(product->title), db_text(either(product->description, "")),
              db_text(either(product->brand, "")), db_text(either(product->category, "")),
              db_json(either(images_json(edit, product), "[]")), db_json(either(product->attributes, "{}")),
              db_text(either(product->status, "active")));
    return id;
}

void edit_change_product(struct edit *edit, struct id id, const struct product *product)
{
    TABLE_ADD(&edit->changed_products, db_id(id), db_text(product->code), db_text(product->title),
              db_text(product->description), db_text(product->brand), db_text(product->category),
              db_json(images_json(edit, product)), db_json(product->attributes), db_text(product->status));
}

struct id edit_add_sku(struct edit *edit, struct id product_id, const struct sku *sku)
{
    struct id id = id_new();
    TABLE_ADD(&edit->new_skus, db_id(id), db_id(product_id), db_text(sku->code),
              db_json(either(sku->options, "{}")), db_int(sku->price),
              db_text(either(sku->status, "active")));
    edit_adjust_stock(edit, stock_create_pool(edit->stock, id, id), sku->stock, "opening stock");
    return id;
}

void edit_change_sku(struct edit *edit, struct id id, const struct sku *sku)
{
    TABLE_ADD(&edit->changed_skus, db_id(id), db_text(sku->code), db_json(sku->options), db_int(sku->price),
              db_text(sku->status));
}

const struct problem *edit_adjust_stock(struct edit *edit, struct pool *pool, int64_t delta,
                                        const char *reason)
{
    if (pool->counts.available + delta < 0)
        return problem_at(db_arena(edit->request->db), &ERR_OUT_OF_STOCK, "delta",
                          "%" PRId64 " cannot be taken out, as only %" PRId64 " are available", -delta,
                          pool->counts.available);
    if (delta)
        stock_move(edit->stock, pool, delta > 0 ? MOVE_RECEIVED : MOVE_CORRECTED, llabs(delta),
                   (struct cause){NO_ID, reason, edit->request->caller});
    return NULL;
}

static void announce(void *context)
{
    struct catalog *catalog = context;
    cache_drop(catalog->cache);
    bus_announce(catalog->bus, CATALOG_TOPIC);
}

void edit_save(struct edit *edit)
{
    struct db *db = edit->request->db;
    db_query_table(db, &SQL_PRODUCTS_INSERT, &edit->new_products);
    db_query_table(db, &SQL_PRODUCTS_UPDATE, &edit->changed_products);
    db_query_table(db, &SQL_SKUS_INSERT, &edit->new_skus);
    db_query_table(db, &SQL_SKUS_UPDATE, &edit->changed_skus);
    stock_save(edit->stock);
    db_after_commit(db, announce, edit->request->module);
}
