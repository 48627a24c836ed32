/* The product page's one call. A quote without a token needs only the showcase. Those with a token are
 * batched, for the buyers' seats and audiences. */
#include "service.h"

#include "shopd/core/crypto.h"
#include "statements.h"

enum { TEAMS_SHOWN = 3, OWN_TEAMS_MAX = 10 };

struct quote {
    struct prospect prospect;
    const struct showcase *showcase;
    struct list own_teams; /* struct shown_team */
    struct request *request;
};

static const struct shape QUERY = SHAPE(struct quote, CHANNEL_FIELDS(struct quote));

static void emit_team(struct buffer *out, const struct quote *quote, const struct shown_team *team,
                      bool is_mine, int64_t now_ms)
{
    emit_object(out, NULL);
    emit_id(out, "id", team->id);
    emit_bool(out, "is_mine", is_mine);
    emit_int(out, "size", team->size);
    emit_int(out, "locked", team->locked);
    emit_int(out, "paid", team->paid);
    emit_int(out, "seats_left", team->size - team->locked);
    emit_time(out, "ends_at", team->ends_at);
    emit_int(out, "seconds_left", larger(team->ends_at - now_ms, 0) / SECOND_MS);
    emit_int(out, "pay_price", price_for(&quote->prospect, team->original_price, team->pay_price));
    emit_object_end(out);
}

static bool is_own(const struct quote *quote, const struct shown_team *team)
{
    LIST_EACH (const struct shown_team, own, &quote->own_teams)
        if (id_equal(own->id, team->id))
            return true;
    return false;
}

static void emit_teams(struct buffer *out, const struct quote *quote, int64_t now_ms)
{
    const struct list *joinable = &quote->showcase->joinable;
    unsigned char first;
    random_bytes(&first, 1);
    emit_array(out, "teams");
    LIST_EACH (const struct shown_team, team, &quote->own_teams)
        emit_team(out, quote, team, true, now_ms);
    for (size_t i = 0, shown = 0; i < joinable->count && shown < TEAMS_SHOWN; i++) {
        const struct shown_team *team = joinable->items[(first + i) % joinable->count];
        if (team->ends_at > now_ms && !is_own(quote, team)) {
            emit_team(out, quote, team, false, now_ms);
            shown++;
        }
    }
    emit_array_end(out);
}

static const struct problem *emit_quote(const struct group *group, const struct quote *quote)
{
    const struct showcase *showcase = quote->showcase;
    const struct listing *listing = showcase->listing;
    const struct prospect *prospect = &quote->prospect;
    if (!listing || !prospect->memberships[GATE_SEE].is_member)
        return &ERR_NOT_FOUND;
    int64_t now_ms = clock_now_ms(), original = listing->goods.unit_price;
    int64_t price = price_for(prospect, original, discount_apply(&listing->offer.discount, original));
    const struct problem *refusal = prospect_refusal(prospect, group->orders->settings);
    if (!refusal)
        refusal = offer_refusal(listing, prospect, now_ms, false);
    const struct problem *opening_refusal =
        refusal ? refusal : offer_refusal(listing, prospect, now_ms, true);
    if (!opening_refusal)
        opening_refusal = offer_room_refusal(listing, showcase->available, listing->offer.team_size);
    bool can_join = !opening_refusal || (!refusal && showcase->joinable.count && showcase->available);

    struct buffer *out = &quote->request->reply;
    emit_object(out, NULL);
    emit_id(out, "group_buy_id", listing->offer.id);
    emit_int(out, "original_price", original);
    emit_int(out, "discount", original - price);
    emit_int(out, "pay_price", price);
    emit_int(out, "team_size", listing->offer.team_size);
    emit_bool(out, "can_join", can_join);
    emit_bool(out, "can_open", !opening_refusal);
    emit_word(out, "reason", opening_refusal ? opening_refusal->code : NULL);
    emit_teams(out, quote, now_ms);
    emit_object(out, "statistics");
    emit_int(out, "teams", showcase->teams);
    emit_int(out, "completed_teams", showcase->completed_teams);
    emit_int(out, "participants", listing->units_in_offer);
    emit_object_end(out);
    emit_time(out, "server_time", now_ms);
    emit_object_end(out);
    return NULL;
}

static void add_seats(struct quote *quote, const struct list *seats)
{
    LIST_EACH (struct rows, seat, seats) {
        if (!id_equal(row_id(seat, "group_buy_id"), quote->showcase->listing->offer.id))
            continue;
        quote->prospect.seats_held++;
        if (row_bool(seat, "is_forming") && id_equal(row_id(seat, "sku_id"), quote->request->id) &&
            quote->own_teams.count < OWN_TEAMS_MAX)
            list_add(&quote->own_teams, shown_team_from_row(quote->own_teams.arena, seat));
    }
}

static void look_up_quotes(struct db *db, struct list *requests, void *module)
{
    struct group *group = module;
    struct arena *arena = db_arena(db);
    struct list *asked = list_new(arena);
    LIST_EACH (struct request, request, requests)
        list_add(asked, (struct quote *)request->query);
    showcases_drop_old(group->showcases);
    LIST_EACH (struct quote, quote, asked)
        if (!(quote->showcase = showcases_load(group->showcases, db, quote->request->id, &quote->prospect)))
            return;
    struct table buyers = {.arena = arena};
    struct list questions = {.arena = arena};
    struct map seats = {.arena = arena};
    LIST_EACH (struct quote, quote, asked) {
        quote->own_teams = (struct list){.arena = arena};
        quote->prospect.seats_held = 0;
        if (quote->showcase->listing)
            prospect_ask(&quote->prospect, &quote->showcase->listing->offer, &questions);
        if (quote->showcase->listing && quote->prospect.user_id)
            TABLE_ADD(&buyers, db_text(quote->prospect.user_id));
    }
    struct rows *rows = db_query_table(db, &SQL_SEATS_WITH_TEAMS, &buyers);
    audiences_check_cached(db, group->redis, &questions);
    while (rows_next(rows))
        list_add(map_list(&seats, row_text(rows, "user_id")), rows_pin(rows));
    LIST_EACH (struct quote, quote, asked) {
        const struct list *own =
            quote->prospect.user_id ? map_get_text(&seats, quote->prospect.user_id) : NULL;
        if (own && quote->showcase->listing)
            add_seats(quote, own);
        quote->request->refusal = emit_quote(group, quote);
    }
}

static const struct problem *read_quote(struct request *request)
{
    struct group *group = request->module;
    struct quote *quote = (struct quote *)request->query;
    quote->request = request;
    quote->prospect.user_id = request->caller;
    if (!request->caller)
        quote->showcase = showcases_borrow(group->showcases, request->arena, request->id, &quote->prospect);
    if (!quote->showcase)
        return request_to_worker(request);
    if (quote->showcase->listing)
        prospect_ask(&quote->prospect, &quote->showcase->listing->offer, NULL);
    const struct problem *problem = emit_quote(group, quote);
    showcases_give_back(group->showcases);
    return problem;
}

const struct route QUOTE_ROUTES[] = {
    {"GET", "/v1/skus/{id}/group-buy", ACCESS_ANYONE, "Get the group buy quote of a SKU",
     .handle = read_quote, .look_up = look_up_quotes, .query = &QUERY, .reply = "Quote"},
    {0},
};
