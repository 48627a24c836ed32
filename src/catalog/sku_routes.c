#include "edit.h"

#include "statements.h"

struct adjustment {
    int64_t delta;
    const char *reason;
};

static const struct shape ADJUSTMENT =
    SHAPE(struct adjustment, {MEMBER(struct adjustment, delta), FIELD_INT, true, -STOCK_MAX, STOCK_MAX},
          {MEMBER(struct adjustment, reason), FIELD_TEXT, true, 1, 500});

const struct problem *check_sku_codes(struct request *request, struct items skus, bool are_listed)
{
    struct table codes = {.arena = request->arena};
    struct map taken = {.arena = request->arena};
    ITEMS_EACH (const struct sku, sku, skus)
        TABLE_ADD(&codes, db_text(sku->code));
    for (struct rows *rows = db_query_table(request->db, &SQL_SKU_CODES_TAKEN, &codes); rows_next(rows);)
        if (!id_equal(row_id(rows, "id"), request->id))
            map_put_text(&taken, row_text(rows, "code"), request);
    size_t index = 0;
    ITEMS_EACH (const struct sku, sku, skus) {
        if (map_get_text(&taken, sku->code))
            return problem_at(request->arena, &ERR_CODE_TAKEN,
                              are_listed ? arena_format(request->arena, "skus[%zu].code", index) : "code",
                              "another SKU has the code %s", sku->code);
        map_put_text(&taken, sku->code, request);
        index++;
    }
    return NULL;
}

static const struct problem *reply_sku(struct request *request, struct id id)
{
    return reply_row(request, DB_QUERY(request->db, &SQL_SKU_READ, db_id(id)));
}

static const struct problem *read_sku(struct request *request)
{
    return reply_sku(request, request->id);
}

static const struct problem *add_sku(struct request *request)
{
    struct rows *product = DB_QUERY(request->db, &SQL_PRODUCT_SKU_COUNT, db_id(request->id));
    if (!rows_next(product))
        return &ERR_NOT_FOUND;
    if (row_int(product, "sku_count") >= SKUS_PER_PRODUCT_MAX)
        return problem_at(request->arena, &ERR_NO_ROOM, NULL, "a product has at most %d SKUs",
                          SKUS_PER_PRODUCT_MAX);
    const struct problem *problem = check_sku_codes(request, (struct items){(void *)request->body, 1}, false);
    if (problem)
        return problem;
    struct edit edit = edit_begin(request);
    struct id id = edit_add_sku(&edit, request->id, request->body);
    edit_save(&edit);
    return reply_sku(request, id);
}

static const struct problem *change_sku(struct request *request)
{
    const struct sku *sku = request->body;
    struct rows *stored = DB_QUERY(request->db, &SQL_SKU_READ, db_id(request->id));
    if (!rows_next(stored))
        return &ERR_NOT_FOUND;
    const struct problem *problem =
        check_sku_codes(request, (struct items){(void *)sku, sku->code != NULL}, false);
    if (problem)
        return problem;
    struct edit edit = edit_begin(request);
    edit_change_product(&edit, row_id(stored, "product_id"), &(struct product){0});
    edit_change_sku(&edit, request->id, sku);
    edit_save(&edit);
    return read_sku(request);
}

static const struct problem *adjust_stock(struct request *request)
{
    const struct adjustment *adjustment = request->body;
    if (!adjustment->delta)
        return request_invalid(request, "delta", "must not be 0");
    struct edit edit = edit_begin(request);
    struct pool *pool = stock_lock_sku(edit.stock, request->id);
    const struct problem *problem =
        pool ? edit_adjust_stock(&edit, pool, adjustment->delta, adjustment->reason) : &ERR_NOT_FOUND;
    if (problem)
        return problem;
    edit_save(&edit);
    return read_sku(request);
}

static const struct problem *list_moves(struct request *request)
{
    const struct page *page = request->query;
    if (!rows_count(DB_QUERY(request->db, &SQL_SKU_READ, db_id(request->id))))
        return &ERR_NOT_FOUND;
    return reply_page(
        request, page,
        DB_QUERY(request->db, &SQL_STOCK_MOVES, db_id(request->id), db_id(page->cursor), page_fetch(page)));
}

const struct route SKU_ROUTES[] = {
    {"POST", "/v1/admin/products/{id}/skus", ACCESS_STAFF, "Add a SKU to a product", .work = add_sku,
     .body = &NEW_SKU, .keyed = true, .status = 201, .reply = "Sku",
     .refusals = REFUSALS(&ERR_CODE_TAKEN, &ERR_NO_ROOM)},
    {"GET", "/v1/admin/skus/{id}", ACCESS_STAFF, "Read a SKU and its stock", .work = read_sku,
     .reply = "Sku"},
    {"PATCH", "/v1/admin/skus/{id}", ACCESS_STAFF, "Edit or retire a SKU", .work = change_sku,
     .body = &SKU_EDIT, .reply = "Sku", .refusals = REFUSALS(&ERR_CODE_TAKEN)},
    {"POST", "/v1/admin/skus/{id}/stock", ACCESS_STAFF, "Add or take out stock", .roles = ROLE(FULFILMENT),
     .work = adjust_stock, .body = &ADJUSTMENT, .keyed = true, .reply = "Sku",
     .refusals = REFUSALS(&ERR_OUT_OF_STOCK)},
    {"GET", "/v1/admin/skus/{id}/history", ACCESS_STAFF, "Read the stock history of a SKU",
     .work = list_moves, .query = &PAGE_QUERY, .reply = "StockMove[]"},
    {0},
};
