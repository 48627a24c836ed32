#include "sale.h"

#include "shopd/core/json.h"
#include "statements.h"

struct sale *sale_from_row(struct arena *arena, struct rows *rows)
{
    struct sale *sale = ARENA_NEW(arena, struct sale);
    sale->id = row_id(rows, "id");
    sale->product_id = row_id(rows, "product_id");
    sale->goods = goods_from_row(arena, rows);
    sale->original_price = row_int(rows, "original_price");
    sale->starts_at = row_time(rows, "starts_at");
    sale->ends_at = row_time(rows, "ends_at");
    sale->per_user_limit = row_int(rows, "per_user_limit");
    sale->payment_window_seconds = row_int(rows, "payment_window_seconds");
    sale->is_for_sale = row_bool(rows, "is_for_sale");
    sale->terms_version = row_int(rows, "terms_version");
    sale->counts = counts_from_row(rows);
    sale->closed = row_bool(rows, "closed");
    sale->stock_version = row_int(rows, "stock_version");
    return sale;
}

struct sale *sale_load(struct db *db, struct id id)
{
    struct table ids = {.arena = db_arena(db)};
    TABLE_ADD(&ids, db_id(id));
    struct rows *rows = db_query_table(db, &SQL_SALES_READ, &ids);
    return rows_next(rows) ? sale_from_row(db_arena(db), rows) : NULL;
}

void sale_take_stock(struct sale *sale, const struct pool *pool)
{
    sale->counts = pool->counts;
    sale->closed = pool->closed;
    sale->stock_version = pool->version;
}

const struct problem *sale_refusal(const struct sale *sale, int64_t now_ms, int64_t quantity)
{
    if (sale->closed || now_ms >= sale->ends_at)
        return &ERR_SALE_ENDED;
    if (now_ms < sale->starts_at)
        return &ERR_SALE_NOT_STARTED;
    if (!sale->is_for_sale)
        return &ERR_NOT_FOR_SALE;
    return sale->counts.available < quantity ? &ERR_SOLD_OUT : NULL;
}

static const char *status_of(const struct sale *sale, int64_t now_ms)
{
    const struct problem *refusal = sale_refusal(sale, now_ms, 1);
    return !refusal                           ? "active"
           : refusal == &ERR_SOLD_OUT         ? "sold_out"
           : refusal == &ERR_SALE_NOT_STARTED ? "upcoming"
           : refusal == &ERR_SALE_ENDED       ? "ended"
                                              : "paused";
}

void emit_sale_terms(struct buffer *out, const struct sale *sale)
{
    emit_id(out, "id", sale->id);
    emit_id(out, "product_id", sale->product_id);
    emit_id(out, "sku_id", sale->goods.sku_id);
    emit_text(out, "title", sale->goods.title);
    emit_json(out, "options", sale->goods.options_json);
    emit_int(out, "price", sale->goods.unit_price);
    emit_int(out, "original_price", sale->original_price);
    emit_time(out, "starts_at", sale->starts_at);
    emit_time(out, "ends_at", sale->ends_at);
    emit_int(out, "per_user_limit", sale->per_user_limit);
    emit_int(out, "payment_window_seconds", sale->payment_window_seconds);
}

void emit_sale_state(struct buffer *out, const struct sale *sale, int64_t now_ms)
{
    emit_word(out, "status", status_of(sale, now_ms));
    emit_int(out, "stock", sale->counts.received);
    emit_int(out, "remaining", sale->counts.available);
    emit_time(out, "server_time", now_ms);
}
