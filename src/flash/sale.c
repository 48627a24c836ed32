#include "sale.h"

#include "shopd/core/clock.h"
#include "statements.h"

enum { QUEUE_BEYOND_PAYMENT_SECONDS = 300 };

const char *const GUARDS[] = {"none", "code", "captcha", NULL};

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
    sale->queue_seconds = row_int(rows, "queue_seconds");
    if (sale->queue_seconds == ABSENT)
        sale->queue_seconds = sale->payment_window_seconds + QUEUE_BEYOND_PAYMENT_SECONDS;
    sale->guard = row_choice(rows, "guard", GUARDS);
    sale->paused = row_bool(rows, "paused");
    sale->is_for_sale = row_bool(rows, "is_for_sale");
    sale->terms_version = row_int(rows, "terms_version");
    return sale;
}

struct sale *sale_with_details_from_row(struct arena *arena, struct rows *rows)
{
    struct sale *sale = sale_from_row(arena, rows);
    sale->counts = counts_from_row(rows);
    sale->closed = row_bool(rows, "closed");
    sale->stock_version = row_int(rows, "stock_version");
    sale->image = arena_text(arena, row_text(rows, "image"));
    sale->product_json = arena_text(arena, row_text(rows, "product"));
    return sale;
}

struct sale *sale_load(struct db *db, struct id id)
{
    struct rows *rows = DB_QUERY(db, &SQL_SALE_READ, db_id(id));
    return rows_next(rows) ? sale_with_details_from_row(db_arena(db), rows) : NULL;
}

void sale_take_stock(struct sale *sale, const struct pool *pool)
{
    sale->counts = pool->counts;
    sale->closed = pool->closed;
    sale->stock_version = pool->version;
}

const struct problem *sale_window_refusal(const struct sale *sale, int64_t now_ms)
{
    if (sale->closed || now_ms >= sale->ends_at)
        return &ERR_SALE_ENDED;
    return now_ms < sale->starts_at ? &ERR_SALE_NOT_STARTED : NULL;
}

const struct problem *sale_refusal(const struct sale *sale, struct moment moment, int64_t quantity)
{
    const struct problem *refusal = sale_window_refusal(sale, moment.now_ms);
    if (refusal)
        return refusal;
    if (sale->paused || !moment.switched_on)
        return &ERR_SALE_PAUSED;
    if (!sale->is_for_sale)
        return &ERR_NOT_FOR_SALE;
    return sale->counts.available < quantity ? &ERR_SOLD_OUT : NULL;
}

int64_t sale_units_in_play(const struct counts *counts)
{
    return counts->available + counts->reserved;
}

void sale_place(struct ledger *ledger, const struct sale *sale, struct order *draft, int64_t quantity)
{
    draft->flash_sale_id = sale->id;
    ledger_add_line(ledger, draft, &sale->goods, quantity);
    ledger_place(ledger, draft, sale->payment_window_seconds * SECOND_MS);
}

static const char *status_for(const struct problem *refusal)
{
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
    emit_text(out, "image", sale->image);
    emit_int(out, "price", sale->goods.unit_price);
    emit_int(out, "original_price", sale->original_price);
    emit_time(out, "starts_at", sale->starts_at);
    emit_time(out, "ends_at", sale->ends_at);
    emit_int(out, "per_user_limit", sale->per_user_limit);
    emit_int(out, "payment_window_seconds", sale->payment_window_seconds);
    emit_int(out, "queue_seconds", sale->queue_seconds);
    emit_word(out, "guard", GUARDS[sale->guard]);
}

void emit_sale_state(struct buffer *out, const struct sale *sale, struct moment moment)
{
    const struct problem *refusal = sale_refusal(sale, moment, 1);
    emit_word(out, "status", status_for(refusal));
    emit_int(out, "stock", sale->counts.received);
    emit_int(out, "remaining", sale->counts.available);
    emit_bool(out, "units_may_return", refusal != &ERR_SALE_ENDED && sale->counts.reserved > 0);
    emit_time(out, "server_time", moment.now_ms);
}

const char *sale_terms_json(struct arena *arena, const struct sale *sale)
{
    struct buffer terms = {.arena = arena};
    emit_sale_terms(&terms, sale);
    return buffer_text(&terms);
}

void emit_public_sale(struct buffer *out, const struct sale *sale, const char *terms_json,
                      const char *product_json, struct moment moment)
{
    emit_object(out, NULL);
    emit_json(out, NULL, terms_json);
    if (product_json)
        emit_json(out, "product", product_json);
    emit_sale_state(out, sale, moment);
    emit_object_end(out);
}
