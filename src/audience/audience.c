#include "shopd/audience/audience.h"

#include "shopd/sheet/sheet.h"
#include "statements.h"

enum { UPLOAD_ROWS_MAX = 2000000, DAYS_MAX = 36500 };

struct audiences {
    struct deadline_kind refresh;
    struct coalesced_task refresher;
};

struct rule {
    int64_t days, min_orders, min_spend, dormant_days, min_paid_team_percent, max_paid_team_percent;
};

struct input {
    const char *name;
    struct rule *rule;
    int64_t refresh_hours;
};

#define RULE_PART(name) MEMBER(struct rule, name), FIELD_INT
static const struct shape RULE =
    SHAPE(struct rule,
          {RULE_PART(days), .min = 1, .max = DAYS_MAX,
           .about = "The period for all but dormant_days; by default, ever"},
          {RULE_PART(min_orders), .min = 1, .max = 1000000, .about = "Paid and not wholly refunded"},
          {RULE_PART(min_spend), .min = 1, .max = 999999999999999, .about = "Less refunds"},
          {RULE_PART(dormant_days), .min = 1, .max = DAYS_MAX,
           .about = "Has paid for an order, but placed none for so long"},
          {RULE_PART(min_paid_team_percent), .max = 100,
           .about = "Of the seats that they took, the share that they paid for"},
          {RULE_PART(max_paid_team_percent), .max = 100});

/* clang-format off */
#define AUDIENCE_FIELDS(is_new) \
    {MEMBER(struct input, name), FIELD_TEXT, is_new, 1, 100, .check = check_one_line}, \
    {MEMBER(struct input, rule), FIELD_OBJECT, .shape = &RULE, .about = "A member meets every condition that is given"}, \
    {MEMBER(struct input, refresh_hours), FIELD_INT, .max = 24 * 365, .fallback = is_new ? "24" : NULL, \
     .about = "How often the rule is run again; 0 for only on request"}
/* clang-format on */

static const struct shape NEW_AUDIENCE = SHAPE(struct input, AUDIENCE_FIELDS(true));
static const struct shape AUDIENCE_EDIT = SHAPE(struct input, AUDIENCE_FIELDS(false));
static const struct shape UPLOAD_MODE = SHAPE(
    const char *, {"mode", 0, FIELD_CHOICE,
                   .choices = (const char *const[]){"add", "remove", "replace", NULL}, .fallback = "add"});

/* NULL if there is no such audience. */
static struct rows *lock_audience(struct db *db, struct id id)
{
    db_allow_minutes(db);
    struct rows *audience = DB_QUERY(db, &SQL_AUDIENCE_LOCK, db_id(id));
    return rows_next(audience) ? audience : NULL;
}

static void finish_edition(struct db *db, struct id id)
{
    DB_QUERY(db, &SQL_AUDIENCE_RECOUNT, db_id(id), db_id(id_new()));
}

static void run_rule(struct db *db, struct id id, const char *rule_json)
{
    DB_QUERY(db, &SQL_AUDIENCE_CLEAR, db_id(id));
    DB_QUERY(db, &SQL_AUDIENCE_FILL_BY_RULE, db_id(id), db_json(rule_json));
    finish_edition(db, id);
}

static const struct problem *reply_audience(struct request *request, struct id id)
{
    return reply_row(request, DB_QUERY(request->db, &SQL_AUDIENCE_READ, db_id(id)));
}

static const struct problem *store(struct request *request, const struct statement *statement, struct id id)
{
    const struct input *input = request->body;
    const struct rule *rule = input->rule;
    if (rule && larger(larger(rule->min_orders, rule->min_spend), rule->dormant_days) == ABSENT &&
        larger(rule->min_paid_team_percent, rule->max_paid_team_percent) == ABSENT)
        return request_invalid(request, "rule", "needs a condition");
    const char *rule_json =
        rule ? field_json(request->arena, shape_field(&NEW_AUDIENCE, "rule"), input) : NULL;
    db_allow_minutes(request->db);
    if (!rows_count(DB_QUERY(request->db, statement, db_id(id), db_text(input->name), db_json(rule_json),
                             db_int(input->refresh_hours))))
        return &ERR_NOT_FOUND;
    if (rule)
        run_rule(request->db, id, rule_json);
    return reply_audience(request, id);
}

static const struct problem *create_audience(struct request *request)
{
    return store(request, &SQL_AUDIENCE_INSERT, id_new());
}

static const struct problem *change_audience(struct request *request)
{
    return store(request, &SQL_AUDIENCE_UPDATE, request->id);
}

static const struct problem *refresh_audience(struct request *request)
{
    struct rows *audience = lock_audience(request->db, request->id);
    if (!audience)
        return &ERR_NOT_FOUND;
    if (!row_text(audience, "rule"))
        return problem_at(request->arena, &ERR_INVALID_TRANSITION, NULL, "this audience has no rule");
    run_rule(request->db, request->id, row_text(audience, "rule"));
    return reply_audience(request, request->id);
}

static const struct problem *read_upload(struct request *request, struct table *user_ids)
{
    struct sheet sheet = {user_ids->arena, (const char *const[]){"user_id", NULL}, 0, UPLOAD_ROWS_MAX,
                          .may_lack_header = true};
    const struct problem *problem = sheet_read(&sheet, request);
    if (problem)
        return problem;
    LIST_EACH (const struct sheet_row, row, &sheet.rows) {
        if (!row->cells[0] || strlen(row->cells[0]) > USER_ID_BYTES_MAX)
            return sheet_problem(&sheet, row->number, "user_id", "it must have 1 to %d bytes",
                                 USER_ID_BYTES_MAX);
        TABLE_ADD(user_ids, db_text(row->cells[0]));
    }
    return NULL;
}

static const struct problem *upload_members(struct request *request)
{
    const char *mode = *(const char *const *)request->query;
    struct table user_ids = {.arena = db_arena(request->db)};
    const struct problem *problem = read_upload(request, &user_ids);
    if (problem)
        return problem;
    struct rows *audience = lock_audience(request->db, request->id);
    if (!audience)
        return &ERR_NOT_FOUND;
    if (row_text(audience, "rule"))
        return problem_at(request->arena, &ERR_INVALID_TRANSITION, NULL,
                          "this audience is filled by its rule");
    bool replaces = strcmp(mode, "replace") == 0, is_empty = replaces || !row_int(audience, "member_count");
    if (replaces)
        DB_QUERY(request->db, &SQL_AUDIENCE_CLEAR, db_id(request->id));
    if (user_ids.row_count)
        DB_QUERY(request->db,
                 strcmp(mode, "remove") == 0 ? &SQL_AUDIENCE_REMOVE
                 : is_empty                  ? &SQL_AUDIENCE_FILL
                                             : &SQL_AUDIENCE_ADD,
                 db_id(request->id), table_column(&user_ids, 0));
    finish_edition(request->db, request->id);
    return reply_audience(request, request->id);
}

static const struct problem *list_audiences(struct request *request)
{
    const struct page *page = request->query;
    return reply_page(request, page,
                      DB_QUERY(request->db, &SQL_AUDIENCES_LIST, db_id(page->cursor), page_fetch(page)));
}

static const struct route ROUTES[] = {
    {"POST", "/v1/admin/audiences", ACCESS_STAFF, "Create an audience", .work = create_audience,
     .body = &NEW_AUDIENCE, .status = 201, .reply = "Audience"},
    {"GET", "/v1/admin/audiences", ACCESS_STAFF, "List audiences", .work = list_audiences,
     .query = &PAGE_QUERY, .reply = "Audience[]"},
    {"GET", "/v1/admin/audiences/{id}", ACCESS_STAFF, "Read an audience", .work = reply_statement,
     .data = &SQL_AUDIENCE_READ, .reply = "Audience"},
    {"PATCH", "/v1/admin/audiences/{id}", ACCESS_STAFF, "Edit an audience", .work = change_audience,
     .body = &AUDIENCE_EDIT, .reply = "Audience"},
    {"POST", "/v1/admin/audiences/{id}/members", ACCESS_STAFF, "Upload members of an audience",
     .work = upload_members, .upload = "text/csv", .query = &UPLOAD_MODE, .reply = "Audience",
     .refusals = REFUSALS(&ERR_INVALID_TRANSITION)},
    {"POST", "/v1/admin/audiences/{id}/refresh", ACCESS_STAFF, "Run the rule of an audience now",
     .work = refresh_audience, .reply = "Audience", .refusals = REFUSALS(&ERR_INVALID_TRANSITION)},
    {0},
};

void audiences_add_routes(struct router *router, struct audiences *audiences)
{
    router_add(router, ROUTES, audiences);
}

/* One at a time, so that rules never take more than one worker. The sweep brings up the next. */
static const struct problem *refresh_one_due(struct db *db, void *context)
{
    (void)context;
    db_allow_minutes(db);
    struct rows *due = db_query(db, &SQL_AUDIENCE_LOCK_DUE, NULL, 0);
    if (rows_next(due))
        run_rule(db, row_id(due, "id"), row_text(due, "rule"));
    return NULL;
}

static void fire_refresh(void *context, struct id id)
{
    (void)id;
    coalesced_task_request(&((struct audiences *)context)->refresher);
}

struct audiences *audiences_new(struct arena *arena, struct delay_queue *delay, struct lane *workers)
{
    struct audiences *audiences = ARENA_NEW(arena, struct audiences);
    audiences->refresh = (struct deadline_kind){"audience", &SQL_AUDIENCES_DUE, fire_refresh, audiences};
    coalesced_task_init(&audiences->refresher, workers, refresh_one_due, NULL);
    delay_add_kind(delay, &audiences->refresh);
    return audiences;
}
