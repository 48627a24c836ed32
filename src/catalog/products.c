#include "shopd/catalog/catalog.h"

#include "shopd/catalog/stock.h"
#include "statements.h"

struct sku_input {
    const char *code, *options;
    int64_t price, stock;
};

struct product_input {
    const char *title;
    struct items skus;
};

static const struct shape NEW_SKU =
    SHAPE(struct sku_input, {MEMBER(struct sku_input, code), FIELD_TEXT, true, 1, 64},
          {MEMBER(struct sku_input, price), FIELD_INT, true, 1, PRICE_MAX},
          {MEMBER(struct sku_input, stock), FIELD_INT, true, 0, STOCK_MAX},
          {MEMBER(struct sku_input, options), FIELD_LABELS, .max = 10});

static const struct shape NEW_PRODUCT =
    SHAPE(struct product_input, {MEMBER(struct product_input, title), FIELD_TEXT, true, 1, 300},
          {MEMBER(struct product_input, skus), FIELD_LIST, true, 1, 1000, .shape = &NEW_SKU});

static const struct problem *reply_product(struct request *request, struct id id)
{
    bool is_staff = request->route->access == ACCESS_STAFF;
    return reply_row(request, DB_QUERY(request->db, &SQL_PRODUCT_READ, db_bool(is_staff), db_id(id)));
}

static const struct problem *check_codes(struct request *request, const struct sku_input *skus, size_t count)
{
    struct table codes = {.arena = request->arena};
    struct map taken = {.arena = request->arena};
    for (size_t i = 0; i < count; i++)
        TABLE_ADD(&codes, db_text(skus[i].code));
    for (struct rows *rows = db_query_table(request->db, &SQL_SKU_CODES_TAKEN, &codes); rows_next(rows);)
        map_put_text(&taken, row_text(rows, "code"), request);
    for (size_t i = 0; i < count; i++) {
        if (map_get_text(&taken, skus[i].code))
            return problem_at(request->arena, &ERR_CODE_TAKEN,
                              arena_format(request->arena, "skus[%zu].code", i),
                              "another SKU has the code %s", skus[i].code);
        map_put_text(&taken, skus[i].code, request);
    }
    return NULL;
}

static const struct problem *create_product(struct request *request)
{
    const struct product_input *product = request->body;
    const struct sku_input *skus = product->skus.first;
    const struct problem *problem = check_codes(request, skus, product->skus.count);
    if (problem)
        return problem;
    struct id id = id_new();
    struct table products = {.arena = request->arena}, rows = {.arena = request->arena};
    TABLE_ADD(&products, db_id(id), db_text(id_format(id).text), db_text(product->title), db_text(""),
              db_text(""), db_text(""), db_json("[]"), db_json("{}"), db_text("active"));
    db_query_table(request->db, &SQL_PRODUCTS_INSERT, &products);
    struct stock *stock = stock_open(request->db);
    for (const struct sku_input *sku = skus; sku < skus + product->skus.count; sku++) {
        struct id sku_id = id_new();
        TABLE_ADD(&rows, db_id(sku_id), db_id(id), db_text(sku->code),
                  db_json(sku->options ? sku->options : "{}"), db_int(sku->price), db_text("active"));
        struct pool *pool = stock_create_pool(stock, sku_id, sku_id);
        if (sku->stock)
            stock_move(stock, pool, MOVE_RECEIVED, sku->stock,
                       (struct cause){NO_ID, "opening stock", request->caller});
    }
    db_query_table(request->db, &SQL_SKUS_INSERT, &rows);
    stock_save(stock);
    return reply_product(request, id);
}

static const struct problem *read_product(struct request *request)
{
    return reply_product(request, request->id);
}

static const struct problem *list_products(struct request *request)
{
    const struct page *page = request->query;
    return reply_page(
        request, page,
        DB_QUERY(request->db, &SQL_PRODUCTS_LIST, db_bool(false), db_id(page->cursor), page_fetch(page)));
}

static const struct problem *read_sku(struct request *request)
{
    return reply_row(request, DB_QUERY(request->db, &SQL_SKU_READ, db_id(request->id)));
}

static const struct route ROUTES[] = {
    {"GET", "/v1/products", ACCESS_PUBLIC, "List products", .work = list_products, .query = &PAGE_QUERY,
     .reply = "Product[]"},
    {"GET", "/v1/products/{id}", ACCESS_PUBLIC, "Read a product", .work = read_product, .reply = "Product"},
    {"POST", "/v1/admin/products", ACCESS_STAFF, "Create a product", .work = create_product,
     .body = &NEW_PRODUCT, .keyed = true, .status = 201, .reply = "Product",
     .refusals = REFUSALS(&ERR_CODE_TAKEN)},
    {"GET", "/v1/admin/skus/{id}", ACCESS_STAFF, "Read a SKU and its stock", .work = read_sku,
     .reply = "Sku"},
    {0},
};

void catalog_add_routes(struct router *router)
{
    router_add(router, ROUTES, NULL);
}
