#include "service.h"

#include "statements.h"

#include <inttypes.h>

struct terms {
    struct id sku_id;
    int64_t price, stock, starts_at, ends_at, per_user_limit, payment_window_seconds, queue_seconds;
    const char *guard;
};

struct filter {
    struct page page;
    struct id sku_id;
    bool open;
};

/* clang-format off */
#define TERM(name) MEMBER(struct terms, name)
#define TERM_FIELDS(is_new) \
    {TERM(price), FIELD_INT, is_new, 1, PRICE_MAX}, \
    {TERM(starts_at), FIELD_TIME, is_new}, \
    {TERM(ends_at), FIELD_TIME, is_new}, \
    {TERM(per_user_limit), FIELD_INT, false, 1, STOCK_MAX, is_new ? "1" : NULL, .about = "Units per buyer"}, \
    {TERM(payment_window_seconds), FIELD_INT, false, 1, WINDOW_SECONDS_MAX, is_new ? "900" : NULL}, \
    {TERM(queue_seconds), FIELD_INT, false, 1, 31 * 86400L, \
     .about = "How long a buyer stays in the queue; by default, five minutes more than the payment window"}, \
    {TERM(guard), FIELD_CHOICE, .choices = GUARDS, .fallback = is_new ? "none" : NULL}
/* clang-format on */

static const struct shape NEW_SALE =
    SHAPE(struct terms, {TERM(sku_id), FIELD_ID, true},
          {TERM(stock), FIELD_INT, true, 1, STOCK_MAX, .about = "Moves out of the SKU's available stock"},
          TERM_FIELDS(true));
static const struct shape SALE_EDIT = SHAPE(struct terms, TERM_FIELDS(false));
static const struct shape TOP_UP = SHAPE(int64_t, {"delta", 0, FIELD_INT, true, 1, STOCK_MAX});
static const struct shape FILTER =
    SHAPE(struct filter, PAGE_FIELDS(struct filter), {MEMBER(struct filter, sku_id), FIELD_ID},
          {MEMBER(struct filter, open), FIELD_BOOL, .about = "Only those that have not ended"});

static const struct problem *reply_sale(struct request *request, const struct sale *sale)
{
    if (!sale)
        return &ERR_NOT_FOUND;
    struct buffer *out = &request->reply;
    emit_object(out, NULL);
    emit_sale_terms(out, sale);
    emit_sale_state(out, sale, flash_moment(request->module, clock_now_ms()));
    emit_int(out, "reserved", sale->counts.reserved);
    emit_int(out, "sold", sale->counts.sold);
    emit_int(out, "returned", sale->counts.passed_on);
    emit_object_end(out);
    return NULL;
}

static struct ledger *open_ledger(struct request *request)
{
    return ledger_open(((struct flash *)request->module)->orders, request->db);
}

static const struct problem *reply_announced(struct request *request, struct id sale_id)
{
    return reply_sale(request, flash_announce(request->module, request->db, sale_id));
}

static const struct problem *check_terms(struct request *request, int64_t starts_at, int64_t ends_at)
{
    const struct flash *flash = request->module;
    const struct terms *terms = request->body;
    const struct problem *problem =
        request_check_window(request, starts_at, ends_at, terms->ends_at != ABSENT);
    if (problem)
        return problem;
    if (terms->guard == GUARDS[GUARD_CAPTCHA] && !flash->orders->config->captcha_verify_url)
        return request_invalid(request, "guard", "needs captcha_verify_url in the configuration");
    return NULL;
}

static void store_terms(struct request *request, const struct statement *statement, struct id id)
{
    const struct terms *terms = request->body;
    DB_QUERY(request->db, statement, db_id(id), db_int(terms->price), db_time(terms->starts_at),
             db_time(terms->ends_at), db_int(terms->per_user_limit), db_int(terms->payment_window_seconds),
             db_int(terms->queue_seconds), db_text(terms->guard));
}

static const struct problem *allot(struct request *request, struct ledger *ledger, struct pool *pool,
                                   int64_t units, const char *field)
{
    int64_t available = stock_pool(ledger->stock, pool->sku_id)->counts.available;
    if (available < units)
        return problem_at(request->arena, &ERR_OUT_OF_STOCK, field, "the SKU has %" PRId64 " available",
                          available);
    stock_move(ledger->stock, pool, MOVE_ALLOTTED, units, (struct cause){.actor = request->caller});
    ledger_save(ledger);
    return NULL;
}

static const struct problem *create_sale(struct request *request)
{
    const struct terms *terms = request->body;
    const struct problem *problem = check_terms(request, terms->starts_at, terms->ends_at);
    if (problem)
        return problem;
    struct ledger *ledger = open_ledger(request);
    if (!stock_lock_sku(ledger->stock, terms->sku_id))
        return request_invalid(request, "sku_id", "is not the id of a SKU");
    struct pool *pool = stock_create_pool(ledger->stock, id_new(), terms->sku_id);
    if ((problem = allot(request, ledger, pool, terms->stock, "stock")))
        return problem;
    store_terms(request, &SQL_SALE_INSERT, pool->id);
    return reply_announced(request, pool->id);
}

/* Buyers have seen a running sale's terms, and may be on their way to buy on them. */
static const struct problem *edit_sale(struct request *request)
{
    const struct terms *terms = request->body;
    struct ledger *ledger = open_ledger(request);
    const struct sale *sale = flash_lock_sale(ledger, request->id);
    if (!sale)
        return &ERR_NOT_FOUND;
    const struct problem *problem = sale_window_refusal(sale, ledger_now(ledger));
    if (problem != &ERR_SALE_NOT_STARTED)
        return problem ? problem : &ERR_SALE_STARTED;
    if ((problem = check_terms(request, terms->starts_at == ABSENT ? sale->starts_at : terms->starts_at,
                               terms->ends_at == ABSENT ? sale->ends_at : terms->ends_at)))
        return problem;
    store_terms(request, &SQL_SALE_UPDATE, sale->id);
    return reply_announced(request, sale->id);
}

/* Under the sale's lock, so that no purchase commits on the old state after the change is acknowledged. */
static const struct problem *lock_unended(struct request *request, struct ledger *ledger)
{
    const struct sale *sale = flash_lock_sale(ledger, request->id);
    if (!sale)
        return &ERR_NOT_FOUND;
    return sale_window_refusal(sale, ledger_now(ledger)) == &ERR_SALE_ENDED ? &ERR_SALE_ENDED : NULL;
}

static const struct problem *top_up(struct request *request)
{
    struct ledger *ledger = open_ledger(request);
    const struct problem *problem = lock_unended(request, ledger);
    if (!problem)
        problem = allot(request, ledger, stock_pool(ledger->stock, request->id),
                        *(const int64_t *)request->body, "delta");
    return problem ? problem : reply_announced(request, request->id);
}

static const struct problem *set_paused(struct request *request)
{
    struct ledger *ledger = open_ledger(request);
    const struct problem *problem = lock_unended(request, ledger);
    if (problem)
        return problem;
    DB_QUERY(request->db, &SQL_SALE_SET_PAUSED, db_id(request->id),
             db_bool(*(const bool *)request->route->data));
    queue_serve(request->module, ledger, stock_pool(ledger->stock, request->id));
    ledger_save(ledger);
    return reply_announced(request, request->id);
}

static const struct problem *close_sale(struct request *request)
{
    struct ledger *ledger = open_ledger(request);
    const struct sale *sale = flash_lock_sale(ledger, request->id);
    if (sale && !sale->closed)
        flash_close_sale(ledger, sale);
    ledger_save(ledger);
    return reply_announced(request, request->id);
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

static void emit_sale_row(struct request *request, struct rows *rows)
{
    reply_sale(request, sale_with_details_from_row(db_arena(request->db), rows));
}

static const struct problem *list_sales(struct request *request)
{
    const struct filter *filter = request->query;
    struct rows *rows = DB_QUERY(request->db, &SQL_SALES_SEARCH, db_id(filter->page.cursor),
                                 page_fetch(&filter->page), db_id(filter->sku_id), db_bool(filter->open));
    return reply_page_with(request, &filter->page, rows, emit_sale_row);
}

#define SALE_REPLY .reply = "StaffFlashSale"

const struct route FLASH_STAFF_ROUTES[] = {
    {"POST", "/v1/admin/flash-sales", ACCESS_STAFF, "Create a flash sale", .work = create_sale,
     .body = &NEW_SALE, .keyed = true, .status = 201, SALE_REPLY, .refusals = REFUSALS(&ERR_OUT_OF_STOCK)},
    {"GET", "/v1/admin/flash-sales", ACCESS_STAFF, "List all flash sales", .work = list_sales,
     .query = &FILTER, .reply = "StaffFlashSale[]"},
    {"GET", "/v1/admin/flash-sales/{id}", ACCESS_STAFF, "Read the exact counts of a flash sale",
     .work = read_sale, SALE_REPLY},
    {"PATCH", "/v1/admin/flash-sales/{id}", ACCESS_STAFF, "Edit a flash sale before it starts",
     .work = edit_sale, .body = &SALE_EDIT, SALE_REPLY,
     .refusals = REFUSALS(&ERR_SALE_STARTED, &ERR_SALE_ENDED)},
    {"POST", "/v1/admin/flash-sales/{id}/preload", ACCESS_STAFF, "Load a flash sale into Redis",
     .work = preload_sale, SALE_REPLY},
    {"POST", "/v1/admin/flash-sales/{id}/stock", ACCESS_STAFF, "Top up a flash sale from its SKU",
     .work = top_up, .body = &TOP_UP, .keyed = true, SALE_REPLY,
     .refusals = REFUSALS(&ERR_SALE_ENDED, &ERR_OUT_OF_STOCK)},
    {"POST", "/v1/admin/flash-sales/{id}/pause", ACCESS_STAFF, "Pause a flash sale", .work = set_paused,
     .data = &(const bool){true}, SALE_REPLY, .refusals = REFUSALS(&ERR_SALE_ENDED)},
    {"POST", "/v1/admin/flash-sales/{id}/resume", ACCESS_STAFF, "Resume a flash sale", .work = set_paused,
     .data = &(const bool){false}, SALE_REPLY, .refusals = REFUSALS(&ERR_SALE_ENDED)},
    {"POST", "/v1/admin/flash-sales/{id}/close", ACCESS_STAFF, "End a flash sale now", .work = close_sale,
     SALE_REPLY},
    {0},
};
