#include "service.h"

#include "statements.h"

struct filter {
    struct page page;
    struct id group_buy_id;
    const char *status;
};

static const struct shape APPLICATION =
    SHAPE(struct application, {MEMBER(struct application, sku_id), FIELD_ID, true},
          {MEMBER(struct application, team_id), FIELD_ID, .about = "By default, a new team is opened"},
          ADDRESS_ID_FIELD(struct application), CHANNEL_FIELDS(struct application),
          {MEMBER(struct application, out_trade_no), FIELD_TEXT, false, 1, 64, .check = check_code,
           .about = "Your own number for this order, unique per buyer. A repeat gives the same order"},
          {MEMBER(struct application, expected_total), FIELD_INT, .max = AMOUNT_MAX,
           .about = "The price that the buyer saw; any other is refused"});
static const struct shape EXTENSION =
    SHAPE(int64_t, {"until", 0, FIELD_TIME, true, .about = "The new end; a later one stays as it is"});
static const struct shape FILTER =
    SHAPE(struct filter, PAGE_FIELDS(struct filter), {MEMBER(struct filter, group_buy_id), FIELD_ID},
          {MEMBER(struct filter, status), FIELD_CHOICE, .choices = TEAM_STATUSES});

static const struct problem *take_seat(struct request *request)
{
    struct group *group = request->module;
    struct application *application = (struct application *)request->body;
    application->offer_id = request->id;
    application->prospect.user_id = request->caller;
    const struct problem *refusal = NULL;
    if (!id_is_set(request->key.name) && !application->out_trade_no) { /* so it is no replay */
        refusal = prospect_refusal(&application->prospect, group->orders->settings);
        if (!refusal && id_is_set(application->team_id))
            refusal = recent_teams_refusal(group->recent, request->id, application->team_id);
    }
    return refusal ? refusal : placer_await(group->placer, request, &application->placement);
}

static const struct problem *change_team(struct request *request,
                                         const struct problem *(*change)(struct request *, struct team *))
{
    struct ledger *ledger = ledger_open(((struct group *)request->module)->orders, request->db);
    struct table team_ids = {.arena = ledger->arena};
    TABLE_ADD(&team_ids, db_id(request->id));
    struct team *team = teams_find(settlement_lock(ledger, &team_ids), request->id);
    const struct problem *problem = team && !db_failed(request->db) ? change(request, team) : &ERR_NOT_FOUND;
    if (problem)
        return problem;
    ledger_save(ledger);
    return reply_row(request, DB_QUERY(request->db, &SQL_TEAM_FOR_STAFF, db_id(request->id)));
}

static const struct problem *complete(struct request *request, struct team *team)
{
    if (team->seats.status == TEAM_FAILED)
        return &ERR_TEAM_CLOSED;
    if (!team->seats.paid)
        return problem_at(request->arena, &ERR_INVALID_TRANSITION, NULL, "no member has paid");
    team->seats.status = TEAM_COMPLETE;
    return NULL;
}

static const struct problem *extend(struct request *request, struct team *team)
{
    int64_t until = *(const int64_t *)request->body;
    const struct problem *problem = check_extension(request->arena, until);
    if (problem)
        return problem;
    if (team->seats.status != TEAM_FORMING)
        return &ERR_TEAM_CLOSED;
    team->ends_at = larger(team->ends_at, until);
    return NULL;
}

static const struct problem *complete_team(struct request *request)
{
    return change_team(request, complete);
}

static const struct problem *extend_team(struct request *request)
{
    return change_team(request, extend);
}

static const struct problem *list_teams(struct request *request)
{
    const struct filter *filter = request->query;
    return reply_page(request, &filter->page,
                      DB_QUERY(request->db, &SQL_TEAMS_SEARCH, db_id(filter->page.cursor),
                               page_fetch(&filter->page), db_id(filter->group_buy_id),
                               db_text(filter->status)));
}

const struct route TEAM_ROUTES[] = {
    {"POST", "/v1/group-buys/{id}/orders", ACCESS_BUYER, "Open or join a team", .handle = take_seat,
     .body = &APPLICATION, .keyed = true, .status = 201, .reply = "Order",
     .refusals = REFUSALS(&ERR_GROUP_BUYS_OFF, &ERR_CHANNEL_BLOCKED, &ERR_BUYER_BLOCKED, &ERR_NOT_ELIGIBLE,
                          &ERR_OFFER_ENDED, &ERR_OFFER_NOT_STARTED, &ERR_OFFER_PAUSED, &ERR_NOT_FOR_SALE,
                          &ERR_LIMIT_REACHED, &ERR_TEAM_CLOSED, &ERR_TEAM_FULL, &ERR_SOLD_OUT,
                          &ERR_OUT_OF_STOCK, &ERR_PRICE_CHANGED, &ERR_TRADE_NUMBER_REUSED)},
    {"GET", "/v1/teams/{id}", ACCESS_PUBLIC, "Read a team", .look_up = look_up_statement,
     .data = &SQL_TEAMS_FOR_PUBLIC, .reply = "Team"},
    {"GET", "/v1/admin/teams", ACCESS_STAFF, "List teams", .work = list_teams, .query = &FILTER,
     .reply = "StaffTeam[]"},
    {"GET", "/v1/admin/teams/{id}", ACCESS_STAFF, "Read a team and its orders", .work = reply_statement,
     .data = &SQL_TEAM_FOR_STAFF, .reply = "StaffTeam"},
    {"POST", "/v1/admin/teams/{id}/complete", ACCESS_STAFF, "Complete a team with those who have paid",
     .work = complete_team, .reply = "StaffTeam",
     .refusals = REFUSALS(&ERR_TEAM_CLOSED, &ERR_INVALID_TRANSITION)},
    {"POST", "/v1/admin/teams/{id}/extend", ACCESS_STAFF, "Give a team more time", .roles = ROLE(SUPPORT),
     .work = extend_team, .body = &EXTENSION, .reply = "StaffTeam", .refusals = REFUSALS(&ERR_TEAM_CLOSED)},
    {0},
};
