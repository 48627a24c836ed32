/* A cart holds only SKUs and quantities. It reserves nothing, and its prices are read when it is shown. */
#include "basket.h"

#include "statements.h"

#include <inttypes.h>

static const struct shape QUANTITY =
    SHAPE(struct line, {MEMBER(struct line, quantity), FIELD_INT, true, 1, QUANTITY_MAX});

static const struct orders *orders_of(const struct request *request)
{
    return ((const struct checkout *)request->module)->orders;
}

static const struct problem *read_cart(struct request *request)
{
    struct settings settings = settings_now(orders_of(request)->settings);
    struct buffer *out = &request->reply;
    int64_t subtotal = 0;
    bool can_check_out = true;
    emit_object(out, NULL);
    emit_array(out, "lines");
    for (struct rows *rows = DB_QUERY(request->db, &SQL_CART_VIEW, db_text(request->caller));
         rows_next(rows);) {
        int64_t quantity = row_int(rows, "quantity");
        const char *status = !row_bool(rows, "is_for_sale")          ? ERR_NOT_FOR_SALE.code
                             : row_int(rows, "available") < quantity ? ERR_OUT_OF_STOCK.code
                                                                     : NULL;
        emit_object(out, NULL);
        emit_row_members(out, rows);
        emit_word(out, "status", status ? status : "available");
        emit_object_end(out);
        subtotal += quantity * row_int(rows, "unit_price");
        can_check_out &= !status;
    }
    emit_array_end(out);
    emit_int(out, "subtotal", subtotal);
    emit_int(out, "shipping_fee", shipping_fee_for(&settings, subtotal));
    emit_int(out, "total", subtotal + shipping_fee_for(&settings, subtotal));
    emit_word(out, "currency", orders_of(request)->config->currency);
    emit_bool(out, "can_check_out", can_check_out && subtotal);
    emit_bool(out, "cash_on_delivery", settings.cash_on_delivery);
    emit_object_end(out);
    return NULL;
}

/* Edits take the buyer's lock, so a checkout empties exactly the cart that it ordered. */
static const struct problem *put_line(struct request *request)
{
    const struct line *line = request->body;
    struct settings settings = settings_now(orders_of(request)->settings);
    lock_buyer(request->db, request->caller);
    struct rows *sku = DB_QUERY(request->db, &SQL_CART_ROOM, db_text(request->caller), db_id(request->id));
    if (!rows_next(sku))
        return &ERR_NOT_FOUND;
    if (!row_bool(sku, "is_for_sale"))
        return &ERR_NOT_FOR_SALE;
    if (line->quantity > settings.max_line_quantity)
        return request_invalid(
            request, "quantity",
            arena_format(request->arena, "must be at most %" PRId64, settings.max_line_quantity));
    if (row_int(sku, "other_lines") >= settings.max_order_lines)
        return problem_at(request->arena, &ERR_NO_ROOM, NULL, "a cart has at most %" PRId64 " lines",
                          settings.max_order_lines);
    DB_QUERY(request->db, &SQL_CART_PUT, db_text(request->caller), db_id(request->id),
             db_int(line->quantity));
    return read_cart(request);
}

/* One line, or with no id in the path, all. */
static const struct problem *remove_lines(struct request *request)
{
    lock_buyer(request->db, request->caller);
    DB_QUERY(request->db, &SQL_CART_REMOVE, db_text(request->caller), db_id(request->id));
    return read_cart(request);
}

const struct route CART_ROUTES[] = {
    {"GET", "/v1/cart", ACCESS_BUYER, "Read my cart", .work = read_cart, .reply = "Cart"},
    {"DELETE", "/v1/cart", ACCESS_BUYER, "Empty my cart", .work = remove_lines, .reply = "Cart"},
    {"PUT", "/v1/cart/skus/{id}", ACCESS_BUYER, "Set the quantity of a SKU in my cart", .work = put_line,
     .body = &QUANTITY, .reply = "Cart", .refusals = REFUSALS(&ERR_NOT_FOR_SALE, &ERR_NO_ROOM)},
    {"DELETE", "/v1/cart/skus/{id}", ACCESS_BUYER, "Take a SKU out of my cart", .work = remove_lines,
     .reply = "Cart"},
    {0},
};
