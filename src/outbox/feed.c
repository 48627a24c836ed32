/* The event feed: giving events their positions, reading them by position, and pruning. */
#include "service.h"

#include "shopd/core/clock.h"
#include "shopd/order/order.h"
#include "statements.h"

#include <inttypes.h>

#define KEEP_MS (30 * DAY_MS)

const char *const EVENT_TYPES[] = {
    "order.placed",
    "order.paid",
    "order.confirmed",
    "order.shippable",
    "order.ready_to_ship",
    "order.shipped",
    "order.received",
    "order.completed",
    "order.cancelled",
    "order.refunded",
    "order.address_changed",
    "order.tracking_changed",
    "order.extended",
    "order.noted",
    "payment.started",
    "payment.closed",
    "payment.recorded",
    "refund.created",
    "refund.succeeded",
    "refund.failed",
    "refund.retried",
    "refund.restocked",
    "refund_request.opened",
    "refund_request.approved",
    "refund_request.rejected",
    "refund_request.withdrawn",
    "order.team_completed",
    "team.completed",
    "team.failed",
    NULL,
};

void feed_assign_positions(struct db *db)
{
    if (!rows_count(db_query(db, &SQL_OUTBOX_WAITING, NULL, 0)))
        return;
    db_query(db, &SQL_OUTBOX_LOCK, NULL, 0);
    db_query(db, &SQL_OUTBOX_ASSIGN, NULL, 0);
}

static const char *order_event_data(struct arena *arena, struct rows *rows, json_t *entry,
                                    const char *currency)
{
    struct buffer out = {.arena = arena};
    emit_object(&out, NULL);
    emit_id(&out, "order_id", row_id(rows, "order_id"));
    emit_int(&out, "sequence", row_int(rows, "sequence"));
    emit_text(&out, "user_id", row_text(rows, "user_id"));
    emit_word(&out, "kind", row_text(rows, "kind"));
    emit_int(&out, "total", row_int(rows, "total"));
    emit_word(&out, "currency", currency);
    emit_id(&out, "flash_sale_id", row_id(rows, "flash_sale_id"));
    emit_id(&out, "team_id", row_id(rows, "team_id"));
    json_object_del(entry, "type");
    json_object_del(entry, "at");
    emit_json(&out, NULL, json_canonical(arena, entry) + 1); /* its members, and the closing brace */
    return buffer_text(&out);
}

/* A row is an entry of an order's history, or an event that carries its own type and data. */
static struct event *event_from_row(struct arena *arena, struct rows *rows, const char *currency)
{
    json_t *entry = row_text(rows, "type") ? NULL : order_history_entry(arena, rows);
    struct event *event = ARENA_NEW(arena, struct event);
    event->position = row_int(rows, "position");
    event->is_of_team = !entry;
    event->webhook_id = row_id(rows, "webhook_id");
    event->id = arena_format(arena, "%s_%" PRId64, row_printed(rows, entry ? "order_id" : "subject_id"),
                             row_int(rows, "sequence"));
    event->type = entry ? arena_text(arena, json_text_at(entry, "type")) : row_text(rows, "type");

    struct buffer out = {.arena = arena};
    emit_object(&out, NULL);
    emit_word(&out, "id", event->id);
    emit_word(&out, "type", event->type);
    emit_word(&out, "timestamp", entry ? json_text_at(entry, "at") : row_printed(rows, "happened_at"));
    emit_word(&out, "cursor", row_printed(rows, "position"));
    emit_json(&out, "data", entry ? order_event_data(arena, rows, entry, currency) : row_text(rows, "data"));
    emit_object_end(&out);
    event->json = buffer_text(&out);
    return event;
}

struct list *feed_read(struct db *db, const struct statement *which, const char *currency, int64_t after,
                       int64_t limit)
{
    struct list *events = list_new(db_arena(db));
    for (struct rows *rows = DB_QUERY(db, which, db_int(after), db_int(limit)); rows_next(rows);)
        list_add(events, event_from_row(events->arena, rows, currency));
    return events;
}

void outbox_prune(struct db *db)
{
    DB_QUERY(db, &SQL_OUTBOX_PRUNE, db_time(clock_now_ms() - KEEP_MS));
    DB_QUERY(db, &SQL_DELIVERIES_PRUNE, db_time(clock_now_ms() - KEEP_MS));
}

struct reading {
    int64_t limit, cursor;
};

static const struct shape READING = SHAPE(
    struct reading, {MEMBER(struct reading, limit), FIELD_INT, .min = 1, .max = 1000, .fallback = "100"},
    {MEMBER(struct reading, cursor), FIELD_INT, .max = INT64_C(1) << 52,
     .about = "The cursor of the last event that you have handled; by default, start at the oldest"});

static const struct problem *read_feed(struct request *request)
{
    const struct outbox *outbox = request->module;
    const struct reading *reading = request->query;
    feed_assign_positions(request->db);
    struct rows *span = db_query(request->db, &SQL_EVENTS_SPAN, NULL, 0);
    if (!rows_next(span))
        return &ERR_INTERNAL;
    int64_t pruned = row_int(span, "pruned"), after = reading->cursor == ABSENT ? pruned : reading->cursor;
    if (after > row_int(span, "newest"))
        return request_invalid(request, "cursor", "is past the newest event");
    const struct list *events =
        feed_read(request->db, &SQL_EVENTS_READ, outbox->config->currency, after, reading->limit);
    const struct event *first = events->count ? events->items[0] : NULL;
    if (after < pruned || (first && first->position != after + 1))
        return &ERR_CURSOR_EXPIRED;

    page_begin(&request->reply);
    LIST_EACH (const struct event, event, events)
        emit_json(&request->reply, NULL, event->json);
    emit_array_end(&request->reply);
    int64_t last = after + (int64_t)events->count;
    emit_word(&request->reply, "next_cursor",
              last < row_int(span, "newest") ? arena_format(request->arena, "%" PRId64, last) : NULL);
    emit_object_end(&request->reply);
    return NULL;
}

const struct route FEED_ROUTES[] = {
    {"GET", "/v1/admin/events", ACCESS_STAFF, "Poll events, oldest first", .work = read_feed,
     .query = &READING, .reply = "Event[]", .refusals = REFUSALS(&ERR_CURSOR_EXPIRED)},
    {0},
};
