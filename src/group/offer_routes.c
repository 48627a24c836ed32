#include "service.h"

#include "statements.h"

enum { SKUS_PER_OFFER_MAX = 1000, TEAM_SIZE_MAX = 1000 };

struct terms {
    struct items sku_ids; /* struct id */
    const char *source, *channel;
    int64_t starts_at, ends_at, team_size, team_window_seconds, per_user_limit, payment_window_seconds,
        unit_cap;
    struct discount *discount;
    struct id see_audience_id, join_audience_id, discount_audience_id, webhook_id;
    bool complete_short_teams;
    struct items clear; /* const char * */
};

struct filter {
    struct page page;
    struct id sku_id;
};

static const struct shape SKU_ID = SHAPE(struct id, {"", 0, FIELD_ID, true});
static const struct shape CLEARABLE =
    SHAPE(const char *, {"", 0, FIELD_CHOICE, true,
                         .choices = (const char *const[]){"unit_cap", "see_audience_id", "join_audience_id",
                                                          "discount_audience_id", "webhook_id", NULL}});

/* clang-format off */
#define TERM(name) MEMBER(struct terms, name)
#define TERM_FIELDS(is_new) \
    {TERM(sku_ids), FIELD_LIST, is_new, 1, SKUS_PER_OFFER_MAX, .shape = &SKU_ID}, \
    {TERM(starts_at), FIELD_TIME, is_new}, \
    {TERM(ends_at), FIELD_TIME, is_new}, \
    {TERM(team_size), FIELD_INT, is_new, 1, TEAM_SIZE_MAX}, \
    {TERM(team_window_seconds), FIELD_INT, is_new, 1, WINDOW_SECONDS_MAX}, \
    {TERM(discount), FIELD_OBJECT, is_new, .shape = &DISCOUNT}, \
    {TERM(per_user_limit), FIELD_INT, false, 1, 1000000, is_new ? "1" : NULL, .about = "Seats that one buyer may hold"}, \
    {TERM(payment_window_seconds), FIELD_INT, false, 1, WINDOW_SECONDS_MAX, is_new ? "900" : NULL}, \
    {TERM(unit_cap), FIELD_INT, false, 1, STOCK_MAX}, \
    {TERM(see_audience_id), FIELD_ID, .about = "Only they see the offer"}, \
    {TERM(join_audience_id), FIELD_ID, .about = "Only they may take a seat"}, \
    {TERM(discount_audience_id), FIELD_ID, .about = "Others pay the original price"}, \
    {TERM(webhook_id), FIELD_ID, .about = "The one endpoint that gets its team events"}, \
    {TERM(complete_short_teams), FIELD_BOOL, .about = "At its deadline a team completes with those who have paid"}
/* clang-format on */

static const struct shape NEW_OFFER =
    SHAPE(struct terms, TERM_FIELDS(true),
          {TERM(source), FIELD_TEXT, false, 1, CHANNEL_NAME_MAX, .about = "With channel: only for this pair"},
          {TERM(channel), FIELD_TEXT, false, 1, CHANNEL_NAME_MAX});
static const struct shape OFFER_EDIT =
    SHAPE(struct terms, TERM_FIELDS(false),
          {TERM(clear), FIELD_LIST, .max = 5, .shape = &CLEARABLE, .about = "Fields to unset"});
static const struct shape FILTER =
    SHAPE(struct filter, PAGE_FIELDS(struct filter), {MEMBER(struct filter, sku_id), FIELD_ID});

static const struct problem *check_references(struct request *request)
{
    const struct terms *terms = request->body;
    struct rows *known = DB_QUERY(request->db, &SQL_OFFER_REFERENCES, db_id(terms->see_audience_id),
                                  db_id(terms->join_audience_id), db_id(terms->discount_audience_id),
                                  db_id(terms->webhook_id));
    if (rows_next(known))
        for (size_t i = 0; i < rows_column_count(known); i++)
            if (!row_bool(known, rows_column_name(known, i)))
                return request_invalid(request, rows_column_name(known, i), "names nothing that exists");
    return terms->discount ? discount_check(request->arena, terms->discount) : NULL;
}

static const struct problem *list_skus(struct request *request, struct id offer_id)
{
    const struct terms *terms = request->body;
    struct table sku_ids = {.arena = request->arena};
    ITEMS_EACH (const struct id, id, terms->sku_ids)
        TABLE_ADD(&sku_ids, db_id(*id));
    if (!sku_ids.row_count)
        return NULL;
    struct rows *unknown = db_query_table(request->db, &SQL_FIRST_UNKNOWN_SKU, &sku_ids);
    if (rows_next(unknown))
        return request_invalid(request,
                               arena_format(request->arena, "sku_ids[%s]", row_printed(unknown, "index")),
                               "is not the id of a SKU");
    DB_QUERY(request->db, &SQL_OFFER_LIST_SKUS, db_id(offer_id), table_column(&sku_ids, 0));
    return NULL;
}

static const struct problem *reply_changed(struct request *request, struct id id)
{
    db_after_commit(request->db, showcases_forget, ((struct group *)request->module)->showcases);
    return reply_row(request, DB_QUERY(request->db, &SQL_OFFER_READ, db_id(id)));
}

/* Judges the offer as it now stands; a problem undoes the write. */
static const struct problem *check_stored(struct request *request, struct id id)
{
    const struct terms *terms = request->body;
    struct rows *stored = DB_QUERY(request->db, &SQL_OFFER_READ, db_id(id));
    struct rows *overlap = DB_QUERY(request->db, &SQL_OFFER_OVERLAP, db_id(id));
    if (!rows_next(stored))
        return &ERR_NOT_FOUND;
    const struct problem *problem = request_check_window(
        request, row_time(stored, "starts_at"), row_time(stored, "ends_at"), terms->ends_at != ABSENT);
    if (problem)
        return problem;
    if (row_int(stored, "unit_cap") != ABSENT && row_int(stored, "unit_cap") < row_int(stored, "team_size"))
        return request_invalid(request, "unit_cap", "must be enough for one team");
    if (rows_next(overlap))
        return problem_at(request->arena, &ERR_OFFER_OVERLAPS, "sku_ids",
                          "the SKU %s is in the offer %s at that time", row_printed(overlap, "sku_id"),
                          row_printed(overlap, "id"));
    return reply_changed(request, id);
}

static const struct problem *store(struct request *request, const struct statement *statement, struct id id)
{
    const struct terms *terms = request->body;
    const struct problem *problem = check_references(request);
    if (problem)
        return problem;
    bool says_short = json_is_boolean(
        json_object_get(json_parse_own(request->arena, request_json(request)), "complete_short_teams"));
    db_query(request->db, &SQL_OFFER_EDITS_LOCK, NULL, 0);
    struct rows *written = DB_QUERY(
        request->db, statement, db_id(id), db_time(terms->starts_at), db_time(terms->ends_at),
        db_int(terms->team_size), db_int(terms->team_window_seconds),
        db_json(terms->discount ? discount_to_json(request->arena, terms->discount) : NULL),
        db_int(terms->per_user_limit), db_int(terms->payment_window_seconds), db_int(terms->unit_cap),
        db_id(terms->see_audience_id), db_id(terms->join_audience_id), db_id(terms->discount_audience_id),
        db_id(terms->webhook_id), db_bool(terms->complete_short_teams), db_text(terms->source),
        db_text(terms->channel), db_bool(says_short),
        db_json(field_json(request->arena, shape_field(&OFFER_EDIT, "clear"), terms)));
    if (!rows_count(written))
        return &ERR_NOT_FOUND;
    return (problem = list_skus(request, id)) ? problem : check_stored(request, id);
}

static const struct problem *create_offer(struct request *request)
{
    const struct terms *terms = request->body;
    if (!terms->source != !terms->channel)
        return request_invalid(request, terms->source ? "channel" : "source",
                               "is needed too: source and channel go together");
    return store(request, &SQL_OFFER_INSERT, id_new());
}

static const struct problem *edit_offer(struct request *request)
{
    return store(request, &SQL_OFFER_UPDATE, request->id);
}

static const struct problem *set_status(struct request *request)
{
    struct rows *now =
        DB_QUERY(request->db, &SQL_OFFER_SET_STATUS, db_id(request->id), db_text(request->route->data));
    if (rows_next(now) && strcmp(row_text(now, "status"), request->route->data) != 0)
        return &ERR_OFFER_ENDED;
    return reply_changed(request, request->id);
}

static const struct problem *list_offers(struct request *request)
{
    const struct filter *filter = request->query;
    return reply_page(request, &filter->page,
                      DB_QUERY(request->db, &SQL_OFFERS_SEARCH, db_id(filter->page.cursor),
                               page_fetch(&filter->page), db_id(filter->sku_id)));
}

const struct route OFFER_ROUTES[] = {
    {"POST", "/v1/admin/group-buys", ACCESS_STAFF, "Create a group buy", .work = create_offer,
     .body = &NEW_OFFER, .keyed = true, .status = 201, .reply = "GroupBuy",
     .refusals = REFUSALS(&ERR_OFFER_OVERLAPS)},
    {"GET", "/v1/admin/group-buys", ACCESS_STAFF, "List group buys", .work = list_offers, .query = &FILTER,
     .reply = "GroupBuy[]"},
    {"GET", "/v1/admin/group-buys/{id}", ACCESS_STAFF, "Read a group buy", .work = reply_statement,
     .data = &SQL_OFFER_READ, .reply = "GroupBuy"},
    {"PATCH", "/v1/admin/group-buys/{id}", ACCESS_STAFF, "Edit a group buy", .work = edit_offer,
     .body = &OFFER_EDIT, .reply = "GroupBuy", .refusals = REFUSALS(&ERR_OFFER_OVERLAPS)},
    {"POST", "/v1/admin/group-buys/{id}/pause", ACCESS_STAFF, "Pause a group buy", .work = set_status,
     .data = "paused", .reply = "GroupBuy", .refusals = REFUSALS(&ERR_OFFER_ENDED)},
    {"POST", "/v1/admin/group-buys/{id}/resume", ACCESS_STAFF, "Resume a group buy", .work = set_status,
     .data = "active", .reply = "GroupBuy", .refusals = REFUSALS(&ERR_OFFER_ENDED)},
    {"POST", "/v1/admin/group-buys/{id}/end", ACCESS_STAFF, "End a group buy", .work = set_status,
     .data = "ended", .reply = "GroupBuy"},
    {"GET", "/v1/admin/group-buys/{id}/report", ACCESS_STAFF, "Read the report of a group buy",
     .work = reply_statement, .data = &SQL_OFFER_REPORT, .reply = "GroupBuyReport"},
    {0},
};
