#include "service.h"

#include "statements.h"

#include <inttypes.h>

struct terms {
    struct id sku_id;
    int64_t price, stock, starts_at, ends_at, per_user_limit, payment_window_seconds;
};

#define TERM(name) MEMBER(struct terms, name)
static const struct shape NEW_SALE =
    SHAPE(struct terms, {TERM(sku_id), FIELD_ID, true}, {TERM(price), FIELD_INT, true, 1, PRICE_MAX},
          {TERM(stock), FIELD_INT, true, 1, STOCK_MAX, .about = "Moves out of the SKU's available stock"},
          {TERM(starts_at), FIELD_TIME, true}, {TERM(ends_at), FIELD_TIME, true},
          {TERM(per_user_limit), FIELD_INT, .min = 1, .max = STOCK_MAX, .fallback = "1",
           .about = "Units per buyer"},
          {TERM(payment_window_seconds), FIELD_INT, .min = 1, .max = 30 * 86400L, .fallback = "900"});

static const struct problem *reply_sale(struct request *request, const struct sale *sale)
{
    if (!sale)
        return &ERR_NOT_FOUND;
    struct buffer *out = &request->reply;
    emit_object(out, NULL);
    emit_sale_terms(out, sale);
    emit_sale_state(out, sale, clock_now_ms());
    emit_int(out, "reserved", sale->counts.reserved);
    emit_int(out, "sold", sale->counts.sold);
    emit_int(out, "returned", sale->counts.passed_on);
    emit_object_end(out);
    return NULL;
}

static const struct problem *create_sale(struct request *request)
{
    struct flash *flash = request->module;
    const struct terms *terms = request->body;
    if (terms->ends_at <= larger(terms->starts_at, clock_now_ms()))
        return request_invalid(request, "ends_at", "must be after starts_at, and in the future");
    struct ledger *ledger = ledger_open(flash->orders, request->db);
    const struct pool *sku = stock_lock_sku(ledger->stock, terms->sku_id);
    if (!sku)
        return request_invalid(request, "sku_id", "is not the id of a SKU");
    if (sku->counts.available < terms->stock)
        return problem_at(request->arena, &ERR_OUT_OF_STOCK, "stock", "the SKU has %" PRId64 " available",
                          sku->counts.available);

    struct pool *pool = stock_create_pool(ledger->stock, id_new(), sku->id);
    stock_move(ledger->stock, pool, MOVE_ALLOTTED, terms->stock, (struct cause){.actor = request->caller});
    ledger_save(ledger);
    DB_QUERY(request->db, &SQL_SALE_INSERT, db_id(pool->id), db_id(sku->id), db_int(terms->price),
             db_time(terms->starts_at), db_time(terms->ends_at), db_int(terms->per_user_limit),
             db_int(terms->payment_window_seconds));
    return reply_sale(request, flash_announce(flash, request->db, pool->id));
}

static const struct problem *preload_sale(struct request *request)
{
    struct flash *flash = request->module;
    const struct sale *sale = flash_announce(flash, request->db, request->id);
    if (sale && !hot_stock_load(flash, request->arena, sale))
        return problem_at(request->arena, &ERR_UNAVAILABLE, NULL,
                          "Redis does not answer; the sale runs without it");
    return reply_sale(request, sale);
}

static const struct problem *read_sale(struct request *request)
{
    return reply_sale(request, sale_load(request->db, request->id));
}

const struct route FLASH_STAFF_ROUTES[] = {
    {"POST", "/v1/admin/flash-sales", ACCESS_STAFF, "Create a flash sale", .work = create_sale,
     .body = &NEW_SALE, .keyed = true, .status = 201, .reply = "StaffFlashSale",
     .refusals = REFUSALS(&ERR_OUT_OF_STOCK)},
    {"GET", "/v1/admin/flash-sales/{id}", ACCESS_STAFF, "Read the exact counts of a flash sale",
     .work = read_sale, .reply = "StaffFlashSale"},
    {"POST", "/v1/admin/flash-sales/{id}/preload", ACCESS_STAFF, "Load a flash sale into Redis",
     .work = preload_sale, .reply = "StaffFlashSale"},
    {0},
};
