/* The product page's one call.
 *
 * What is the same for everyone, the showcase, is read at most twice a second per SKU and channel. A quote
 * without a token needs nothing else. Those with a token are batched, for the buyers' seats and audiences. */
#include "service.h"

#include "shopd/core/crypto.h"
#include "statements.h"

#include <pthread.h>
#include <stdlib.h>

enum { SHOWCASE_MS = 500, SHOWCASES_MAX = 20000, TEAMS_SHOWN = 3, TEAMS_KEPT = 12, OWN_TEAMS_MAX = 10 };

struct shown_team {
    struct id id;
    int64_t size, locked, paid, ends_at, original_price, pay_price;
};

struct showcase {
    struct listing *listing; /* NULL if the SKU is in no running offer */
    int64_t available, teams, completed_teams;
    struct list joinable; /* struct shown_team */
};

struct quotes {
    struct group *group;
    struct lane *lane;
    pthread_rwlock_t lock; /* guards the rest; only the lane changes the showcases */
    struct map showcases;  /* all in one arena, which is replaced when it gets old */
    size_t count;
    int64_t fresh_until_ms;
};

struct quote {
    struct job job;
    struct prospect prospect;
    struct id sku_id;
    struct buffer key;
    const struct showcase *showcase;
    struct list own_teams; /* struct shown_team */
    struct request *request;
};

static const struct shape QUERY = SHAPE(struct quote, CHANNEL_FIELDS(struct quote));

static struct shown_team *team_from_row(struct arena *arena, struct rows *rows)
{
    struct shown_team *team = ARENA_NEW(arena, struct shown_team);
    team->id = row_id(rows, "id");
    team->size = row_int(rows, "size");
    team->locked = row_int(rows, "locked");
    team->paid = row_int(rows, "paid");
    team->ends_at = row_time(rows, "ends_at");
    team->original_price = row_int(rows, "original_price");
    team->pay_price = row_int(rows, "pay_price");
    return team;
}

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

static const struct problem *emit_quote(const struct quotes *quotes, const struct quote *quote)
{
    const struct showcase *showcase = quote->showcase;
    const struct listing *listing = showcase->listing;
    const struct prospect *prospect = &quote->prospect;
    if (!listing || !prospect->memberships[GATE_SEE].is_member)
        return &ERR_NOT_FOUND;
    int64_t now_ms = clock_now_ms(), original = listing->goods.unit_price;
    int64_t price = price_for(prospect, original, discount_apply(&listing->offer.discount, original));
    const struct problem *refusal = prospect_refusal(prospect, quotes->group->orders->settings),
                         *opening_refusal;
    if (!refusal)
        refusal = offer_refusal(listing, prospect, now_ms, false);
    if (!(opening_refusal = refusal) && !(opening_refusal = offer_refusal(listing, prospect, now_ms, true)))
        opening_refusal = offer_room_refusal(listing, showcase->available, listing->offer.team_size);
    if (!refusal && !(showcase->joinable.count && showcase->available))
        refusal = opening_refusal;

    struct buffer *out = &quote->request->reply;
    out->size = 0;
    emit_object(out, NULL);
    emit_id(out, "group_buy_id", listing->offer.id);
    emit_int(out, "original_price", original);
    emit_int(out, "discount", original - price);
    emit_int(out, "pay_price", price);
    emit_int(out, "team_size", listing->offer.team_size);
    emit_bool(out, "can_join", !refusal);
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

static struct showcase *load_showcase(struct arena *arena, struct db *db, const struct quote *quote)
{
    struct showcase *showcase = ARENA_NEW(arena, struct showcase);
    showcase->joinable.arena = arena;
    struct rows *offer = DB_QUERY(db, &SQL_LISTING_FOR_CHANNEL, db_id(quote->sku_id),
                                  db_text(quote->prospect.source), db_text(quote->prospect.channel));
    if (!rows_next(offer))
        return showcase;
    showcase->listing = listing_from_row(arena, offer);
    showcase->available = row_int(offer, "available");
    showcase->teams = row_int(offer, "teams");
    showcase->completed_teams = row_int(offer, "completed_teams");
    uint16_t lot;
    random_bytes(&lot, sizeof lot);
    struct rows *teams = DB_QUERY(db, &SQL_TEAMS_JOINABLE, db_id(showcase->listing->offer.id),
                                  db_id(quote->sku_id), db_int(lot), db_int(TEAMS_KEPT));
    while (rows_next(teams))
        list_add(&showcase->joinable, team_from_row(arena, teams));
    return showcase;
}

void quotes_forget(void *context)
{
    struct quotes *quotes = context;
    pthread_rwlock_wrlock(&quotes->lock);
    quotes->fresh_until_ms = 0;
    pthread_rwlock_unlock(&quotes->lock);
}

static void find_showcases(struct quotes *quotes, struct db *db, struct list *asked)
{
    pthread_rwlock_wrlock(&quotes->lock);
    if (clock_steady_ms() >= quotes->fresh_until_ms || quotes->count > SHOWCASES_MAX) {
        arena_free(quotes->showcases.arena);
        quotes->showcases = (struct map){.arena = arena_new()};
        quotes->count = 0;
        quotes->fresh_until_ms = clock_steady_ms() + SHOWCASE_MS;
    }
    pthread_rwlock_unlock(&quotes->lock);
    LIST_EACH (struct quote, quote, asked) {
        if ((quote->showcase = map_get(&quotes->showcases, quote->key.data, quote->key.size)))
            continue;
        struct showcase *showcase = load_showcase(quotes->showcases.arena, db, quote);
        if (db_failed(db))
            return;
        pthread_rwlock_wrlock(&quotes->lock);
        map_put(&quotes->showcases, quote->key.data, quote->key.size, showcase);
        quotes->count++;
        pthread_rwlock_unlock(&quotes->lock);
        quote->showcase = showcase;
    }
}

static void add_seats(struct quote *quote, const struct list *seats)
{
    LIST_EACH (struct rows, seat, seats) {
        if (!id_equal(row_id(seat, "group_buy_id"), quote->showcase->listing->offer.id))
            continue;
        quote->prospect.seats_held++;
        if (row_bool(seat, "is_forming") && id_equal(row_id(seat, "sku_id"), quote->sku_id) &&
            quote->own_teams.count < OWN_TEAMS_MAX)
            list_add(&quote->own_teams, team_from_row(quote->own_teams.arena, seat));
    }
}

/* Replies are written here, as the next batch may drop the showcases. */
static const struct problem *answer_batch(struct db *db, struct list *asked, void *context)
{
    struct quotes *quotes = context;
    struct arena *arena = db_arena(db);
    find_showcases(quotes, db, asked);
    if (db_failed(db))
        return NULL;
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
    audiences_check_cached(db, quotes->group->redis, &questions);
    while (rows_next(rows))
        list_add(map_list(&seats, row_text(rows, "user_id")), rows_pin(rows));
    LIST_EACH (struct quote, quote, asked) {
        const struct list *own =
            quote->prospect.user_id ? map_get_text(&seats, quote->prospect.user_id) : NULL;
        if (own && quote->showcase->listing)
            add_seats(quote, own);
        quote->job.problem = emit_quote(quotes, quote);
    }
    return NULL;
}

static const struct problem *read_quote(struct request *request)
{
    struct quotes *quotes = ((struct group *)request->module)->quotes;
    struct quote *quote = (struct quote *)request->query;
    quote->request = request;
    quote->sku_id = request->id;
    quote->prospect.user_id = request->caller;
    quote->key.arena = request->arena;
    buffer_add(&quote->key, &request->id, sizeof request->id);
    emit_text(&quote->key, NULL, quote->prospect.source);
    emit_text(&quote->key, NULL, quote->prospect.channel);
    if (request->caller)
        return request_await(request, quotes->lane, &quote->job, NULL);

    pthread_rwlock_rdlock(&quotes->lock);
    quote->showcase = clock_steady_ms() < quotes->fresh_until_ms
                          ? map_get(&quotes->showcases, quote->key.data, quote->key.size)
                          : NULL;
    if (quote->showcase && quote->showcase->listing)
        prospect_ask(&quote->prospect, &quote->showcase->listing->offer, NULL);
    const struct problem *problem = quote->showcase ? emit_quote(quotes, quote) : NULL;
    pthread_rwlock_unlock(&quotes->lock);
    return quote->showcase ? problem : request_await(request, quotes->lane, &quote->job, NULL);
}

const struct route QUOTE_ROUTES[] = {
    {"GET", "/v1/skus/{id}/group-buy", ACCESS_ANYONE, "Get the group buy quote of a SKU",
     .handle = read_quote, .query = &QUERY, .reply = "Quote"},
    {0},
};

struct quotes *quotes_start(struct group *group)
{
    struct quotes *quotes = allocate(sizeof *quotes);
    quotes->group = group;
    quotes->lock = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    quotes->lane = orders_start_lane(group->orders, "quotes", answer_batch, quotes);
    return quotes;
}

void quotes_stop(struct quotes *quotes)
{
    lane_stop(quotes->lane);
}

void quotes_free(struct quotes *quotes)
{
    arena_free(quotes->showcases.arena);
    free(quotes);
}
