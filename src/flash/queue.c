/* The queue of a sold-out sale.
 *
 * It lives in PostgreSQL, and is joined and served only under the sale's lock. Units that come back are
 * handed to it in the transaction that frees them, so a newcomer only ever sees what no waiter could take. */
#include "service.h"

#include "statements.h"

enum { SERVED_PER_QUERY = 500, POLL_GRAINS = 8 };

struct place {
    int64_t position, until;
};

/* A sale's queue as one batch of purchases sees it. */
struct queue {
    struct id sale_id;
    struct rows *rows;
    struct map places; /* of the batch's buyers */
    int64_t length;
};

struct queue *queue_ask(struct ledger *ledger, struct id sale_id, const struct table *user_ids)
{
    struct queue *queue = ARENA_NEW(ledger->arena, struct queue);
    *queue =
        (struct queue){sale_id,
                       DB_QUERY(ledger->db, &SQL_QUEUE_PLACES, db_id(sale_id), table_column(user_ids, 0)),
                       {ledger->arena}};
    return queue;
}

static struct place *add_place(struct queue *queue, const char *user_id, int64_t position, int64_t until)
{
    struct place *place = ARENA_NEW(queue->places.arena, struct place);
    *place = (struct place){position, until};
    map_put_text(&queue->places, user_id, place);
    queue->length = larger(queue->length, position);
    return place;
}

static struct place *place_of(struct queue *queue, const char *user_id)
{
    for (struct rows *rows = queue->rows; rows_next(rows);)
        add_place(queue, row_text(rows, "user_id"), row_int(rows, "position"), row_time(rows, "expires_at"));
    return map_get_text(&queue->places, user_id);
}

const struct problem *queue_join(struct queue *queue, struct ledger *ledger, const struct sale *sale,
                                 struct purchase *purchase, const struct order *draft)
{
    const struct place *place = place_of(queue, draft->user_id);
    if (!place && queue->length >= settings_now(ledger->orders->settings).max_queue_length)
        return problem_at(ledger->arena, &ERR_SOLD_OUT, NULL, "the queue is full too");
    if (!place) {
        place = add_place(queue, draft->user_id, queue->length + 1,
                          ledger_now(ledger) + sale->queue_seconds * SECOND_MS);
        TABLE_ADD(ledger_rows(ledger, &SQL_QUEUE_JOIN), db_id(sale->id), db_text(draft->user_id),
                  db_int(purchase->quantity), db_time(ledger_now(ledger)), db_time(place->until),
                  db_id(draft->key.name), db_int(draft->key.content), db_text(draft->address.json),
                  db_text(draft->address.phone_key));
    }
    purchase->position = place->position;
    purchase->queued_until = place->until;
    return NULL;
}

void queue_remove(struct ledger *ledger, struct id sale_id, const char *user_id)
{
    TABLE_ADD(ledger_rows(ledger, &SQL_QUEUE_REMOVE), db_id(sale_id), db_text(user_id));
}

/* The waiters whom the rule of one unpaid order holds back. Their locks should have come before the sale's,
 * so we cannot wait for one: a buyer who is ordering elsewhere at this moment is held back too. */
static struct map find_held_back(struct ledger *ledger, const struct list *waiters)
{
    struct map held_back = {.arena = ledger->arena};
    struct table user_ids = {.arena = ledger->arena};
    if (!settings_now(ledger->orders->settings).one_unpaid_flash_order)
        return held_back;
    LIST_EACH (struct rows, waiter, waiters)
        TABLE_ADD(&user_ids, db_text(row_text(waiter, "user_id")));
    const struct statement *const QUESTIONS[] = {&SQL_BUYERS_HELD_BY_OTHERS,
                                                 &SQL_BUYERS_WITH_UNPAID_FLASH_ORDERS};
    for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++)
        for (struct rows *rows = db_query_table(ledger->db, QUESTIONS[i], &user_ids); rows_next(rows);)
            map_put_text(&held_back, row_text(rows, "user_id"), ledger);
    LIST_EACH (const struct order, order, &ledger->placed)
        map_put_text(&held_back, order->user_id, ledger);
    return held_back;
}

/* A waiter who is passed over keeps their place. */
static bool may_be_served(struct ledger *ledger, const struct sale *sale, struct rows *waiter)
{
    int64_t quantity = row_int(waiter, "quantity");
    return quantity <= sale->counts.available && row_int(waiter, "held") + quantity <= sale->per_user_limit &&
           !settings_lists(ledger->orders->settings, LIST_BLOCKED_BUYERS, row_text(waiter, "user_id"));
}

/* One key can stand in two queues if both requests raced. Only the first order gets it. */
static struct request_key unused_key(const struct ledger *ledger, struct rows *waiter)
{
    struct request_key key = {row_id(waiter, "request_key"), row_int(waiter, "request_content")};
    for (size_t i = 0; id_is_set(key.name) && i < ledger->placed.count; i++)
        if (id_equal(((const struct order *)ledger->placed.items[i])->key.name, key.name))
            key.name = NO_ID;
    return key;
}

static void serve_waiter(struct ledger *ledger, const struct sale *sale, struct rows *waiter)
{
    struct order *draft = ledger_draft(ledger, ORDER_FLASH, row_text(waiter, "user_id"));
    draft->key = unused_key(ledger, waiter);
    draft->address = (struct destination){row_text(waiter, "address"), row_text(waiter, "phone_key")};
    sale_place(ledger, sale, draft, row_int(waiter, "quantity"));
    queue_remove(ledger, sale->id, draft->user_id);
}

int64_t queue_poll_grain_ms(const struct flash *flash)
{
    return settings_now(flash->orders->settings).queue_poll_seconds * SECOND_MS / POLL_GRAINS;
}

void queue_serve(struct flash *flash, struct ledger *ledger, struct pool *pool)
{
    struct sale *sale = NULL;
    for (int64_t last_ticket = 0; pool->counts.available > 0;) {
        struct rows *rows =
            DB_QUERY(ledger->db, &SQL_QUEUE_HEAD, db_id(pool->id), db_int(last_ticket),
                     db_int(pool->counts.available), db_int(queue_poll_grain_ms(flash) * (POLL_GRAINS + 1)),
                     db_int(smaller(pool->counts.available * 2, SERVED_PER_QUERY)));
        if (!rows_count(rows) || !(sale = sale ? sale : sale_load(ledger->db, pool->id)))
            return;
        sale_take_stock(sale, pool);
        if (sale_refusal(sale, flash_moment(flash, ledger_now(ledger)), 1))
            return;
        struct list waiters = {.arena = ledger->arena};
        while (rows_next(rows))
            list_add(&waiters, rows_pin(rows));
        struct map held_back = find_held_back(ledger, &waiters);
        LIST_EACH (struct rows, waiter, &waiters) {
            last_ticket = row_int(waiter, "ticket");
            if (may_be_served(ledger, sale, waiter) && !map_get_text(&held_back, row_text(waiter, "user_id")))
                serve_waiter(ledger, sale, waiter);
            sale_take_stock(sale, pool);
        }
    }
}

void queue_settle(struct flash *flash, struct ledger *ledger)
{
    LIST_EACH (struct pool, pool, stock_pools(ledger->stock)) {
        if (!pool_is_of_sale(pool) || !pool->changed || pool->is_new)
            continue;
        if (!pool->closed && pool->counts.available > pool->stored.available)
            queue_serve(flash, ledger, pool);
        int64_t in_play = pool->closed ? 0 : sale_units_in_play(&pool->counts);
        if (in_play < QUANTITY_MAX && (pool->closed || in_play < sale_units_in_play(&pool->stored)))
            TABLE_ADD(ledger_rows(ledger, &SQL_QUEUE_END), db_id(pool->id), db_int(in_play));
    }
}
