/* Replies that many routes share. */
#include "shopd/http/route.h"

#include "shopd/core/clock.h"

const struct shape PAGE_QUERY = SHAPE(struct page, PAGE_FIELDS_AT(0));
const struct shape PERIOD_QUERY = SHAPE(struct period, PERIOD_FIELDS_AT(0));

const struct problem *request_invalid(struct request *request, const char *field, const char *rule)
{
    return problem_at(request->arena, &ERR_INVALID_FIELD, field, "%s %s", field, rule);
}

const struct problem *request_check_window(struct request *request, int64_t starts_at, int64_t ends_at,
                                           bool end_is_new)
{
    if (ends_at <= starts_at || (end_is_new && ends_at <= clock_now_ms()))
        return request_invalid(request, "ends_at", "must be after starts_at, and in the future");
    return NULL;
}

const struct problem *reply_row(struct request *request, struct rows *rows)
{
    if (!rows_next(rows))
        return &ERR_NOT_FOUND;
    emit_row(&request->reply, NULL, rows);
    return NULL;
}

const struct problem *reply_statement(struct request *request)
{
    return reply_row(request, DB_QUERY(request->db, request->route->data, db_id(request->id)));
}

struct rows *query_path_ids(struct db *db, const struct statement *statement, const struct list *requests)
{
    struct table ids = {.arena = db_arena(db)};
    LIST_EACH (const struct request, request, requests)
        TABLE_ADD(&ids, db_id(request->id));
    return db_query_table(db, statement, &ids);
}

void look_up_statement(struct db *db, struct list *requests, void *module)
{
    (void)module;
    const struct request *first = requests->items[0];
    struct map found = {.arena = db_arena(db)};
    for (struct rows *rows = query_path_ids(db, first->route->data, requests); rows_next(rows);) {
        struct id id = row_id(rows, "id");
        map_put(&found, &id, sizeof id, rows_pin(rows));
    }
    LIST_EACH (struct request, request, requests) {
        struct rows *row = map_get(&found, &request->id, sizeof request->id);
        if (row)
            emit_row(&request->reply, NULL, row);
        else
            request->refusal = &ERR_NOT_FOUND;
    }
}

struct db_value period_bound(int64_t time_ms)
{
    return db_id(time_ms == ABSENT ? NO_ID : id_first_at(time_ms));
}

struct db_value page_fetch(const struct page *page)
{
    return db_int(page->limit + 1);
}

void page_begin(struct buffer *out)
{
    emit_object(out, NULL);
    emit_array(out, "items");
}

void page_end(struct buffer *out, struct id next_cursor)
{
    emit_array_end(out);
    emit_id(out, "next_cursor", next_cursor);
    emit_object_end(out);
}

const struct problem *reply_page_with(struct request *request, const struct page *page, struct rows *rows,
                                      void (*emit)(struct request *request, struct rows *rows))
{
    struct id last = NO_ID;
    page_begin(&request->reply);
    for (int64_t shown = 0; shown < page->limit && rows_next(rows); shown++) {
        last = row_id(rows, "id");
        emit(request, rows);
    }
    page_end(&request->reply, (int64_t)rows_count(rows) > page->limit ? last : NO_ID);
    return NULL;
}

static void emit_plain_row(struct request *request, struct rows *rows)
{
    emit_row(&request->reply, NULL, rows);
}

const struct problem *reply_page(struct request *request, const struct page *page, struct rows *rows)
{
    return reply_page_with(request, page, rows, emit_plain_row);
}
