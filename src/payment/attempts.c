#include "attempts.h"

#include "statements.h"

enum { FIRST_CHECK_MS = 5000 };

static const char *const STATUSES[] = {"creating", "open", "paid", "closed", NULL};

struct attempts {
    struct rows *rows;
    struct map by_order;
};

struct attempt *attempt_from_row(struct arena *arena, struct rows *rows)
{
    struct attempt *attempt = ARENA_NEW(arena, struct attempt);
    attempt->id = row_id(rows, "id");
    attempt->order_id = row_id(rows, "order_id");
    attempt->amount = row_int(rows, "amount");
    attempt->created_at = row_time(rows, "created_at");
    attempt->expires_at = row_time(rows, "expires_at");
    attempt->provider = arena_text(arena, row_text(rows, "provider"));
    attempt->method = arena_text(arena, row_text(rows, "method"));
    attempt->status = row_choice(rows, "status", STATUSES);
    attempt->reference = arena_text(arena, row_text(rows, "reference"));
    attempt->client_json = arena_text(arena, row_text(rows, "client"));
    return attempt;
}

struct attempts *attempts_ask(struct ledger *ledger, const struct statement *statement,
                              const struct table *ids)
{
    struct attempts *attempts = ARENA_NEW(ledger->arena, struct attempts);
    *attempts = (struct attempts){db_query_table(ledger->db, statement, ids), {.arena = ledger->arena}};
    return attempts;
}

struct list *attempts_of_order(struct attempts *attempts, struct id order_id)
{
    while (rows_next(attempts->rows)) {
        struct attempt *attempt = attempt_from_row(attempts->by_order.arena, attempts->rows);
        list_add(map_list(&attempts->by_order, id_format(attempt->order_id).text), attempt);
    }
    return map_list(&attempts->by_order, id_format(order_id).text);
}

struct attempt *attempts_find(struct attempts *attempts, struct id order_id, struct id attempt_id)
{
    const struct list *of_order = attempts_of_order(attempts, order_id);
    LIST_EACH (struct attempt, attempt, of_order)
        if (id_equal(attempt->id, attempt_id))
            return attempt;
    return NULL;
}

/* Each wait is half of the time since it was made or, once it has expired, since then. */
int64_t attempt_next_check(const struct attempt *attempt, int64_t now_ms)
{
    if (now_ms >= attempt->expires_at)
        return now_ms + smaller(larger((now_ms - attempt->expires_at) / 2, SECOND_MS), HOUR_MS);
    int64_t wait_ms = smaller(larger((now_ms - attempt->created_at) / 2, FIRST_CHECK_MS), 5 * MINUTE_MS);
    return smaller(now_ms + wait_ms, attempt->expires_at);
}

void attempt_move(struct ledger *ledger, struct order *order, struct attempt *attempt,
                  enum attempt_status status)
{
    bool was_open = attempt->status == ATTEMPT_OPEN, is_open = status == ATTEMPT_OPEN;
    attempt->status = status;
    order->open_attempts += is_open - was_open;
    TABLE_ADD(ledger_rows(ledger, &SQL_ATTEMPTS_UPDATE), db_id(attempt->id), db_text(STATUSES[status]),
              db_text(attempt->reference), db_text(is_open ? attempt->client_json : NULL),
              db_time(is_open ? attempt_next_check(attempt, ledger_now(ledger)) : ABSENT));
    if (is_open == was_open || status == ATTEMPT_PAID)
        return;
    struct buffer details = {.arena = ledger->arena};
    emit_id(&details, "attempt_id", attempt->id);
    emit_word(&details, "provider", attempt->provider);
    ledger_record(ledger, order, is_open ? "payment.started" : "payment.closed",
                  is_open ? BY_BUYER : BY_SYSTEM, buffer_text(&details));
}

const struct problem *attempt_abandon(struct db *db, void *attempt)
{
    DB_QUERY(db, &SQL_ATTEMPT_ABANDON, db_id(((const struct attempt *)attempt)->id));
    return NULL;
}
