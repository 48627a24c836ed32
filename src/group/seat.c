/* Deciding a batch of requests for a seat. */
#include "service.h"

#include "statements.h"

/* A seat that a buyer holds. */
struct holding {
    struct id offer_id, team_id;
};

struct batch {
    struct ledger *ledger;
    struct teams *teams;
    struct list listings;
    struct map locked_offers, listings_by_key, priced_goods;
    struct map holdings; /* lists of struct holding, by user id */
    struct map traded;   /* orders, by user id and trade number */
};

static struct listing *listing_for(const struct batch *batch, struct id offer_id, struct id sku_id)
{
    struct id key[] = {offer_id, sku_id};
    return map_get(&batch->listings_by_key, key, sizeof key);
}

static void add_holding(struct batch *batch, const char *user_id, struct holding holding)
{
    list_add(map_list(&batch->holdings, user_id), arena_copy(batch->ledger->arena, &holding, sizeof holding));
}

static const char *trade_key(struct arena *arena, const char *user_id, const char *out_trade_no)
{
    return arena_format(arena, "%zu:%s%s", strlen(user_id), user_id, out_trade_no);
}

static void note_trade(struct batch *batch, struct order *order)
{
    if (order->seat.out_trade_no)
        map_put_text(&batch->traded,
                     trade_key(batch->ledger->arena, order->user_id, order->seat.out_trade_no), order);
}

static void take_in(struct batch *batch, struct rows *offers, struct rows *listings, struct rows *holdings,
                    struct rows *traded)
{
    while (rows_next(offers)) {
        struct id id = row_id(offers, "id");
        map_put(&batch->locked_offers, &id, sizeof id, batch);
    }
    while (rows_next(listings)) {
        struct listing *listing = listing_from_row(batch->ledger->arena, listings);
        struct id key[] = {listing->offer.id, listing->goods.sku_id};
        map_put(&batch->listings_by_key, key, sizeof key, listing);
        list_add(&batch->listings, listing);
    }
    while (rows_next(holdings))
        add_holding(batch, row_text(holdings, "user_id"),
                    (struct holding){row_id(holdings, "group_buy_id"), row_id(holdings, "team_id")});
    const struct list *orders = orders_from_rows(batch->ledger->db, traded);
    LIST_EACH (struct order, order, orders)
        note_trade(batch, order);
}

static void *prepare(void *context, struct ledger *ledger, struct list *applications)
{
    (void)context;
    struct arena *arena = ledger->arena;
    struct db *db = ledger->db;
    struct batch *batch = ARENA_NEW(arena, struct batch);
    *batch = (struct batch){ledger, teams_of(ledger), {arena}, {arena}, {arena}, {arena}, {arena}, {arena}};
    struct table offer_ids = {arena}, team_ids = {arena}, sku_ids = {arena}, buyers = {arena},
                 trades = {arena};
    LIST_EACH (const struct application, application, applications) {
        TABLE_ADD(&offer_ids, db_id(application->offer_id));
        TABLE_ADD(&sku_ids, db_id(application->sku_id));
        TABLE_ADD(&buyers, db_text(application->placement.user_id));
        if (id_is_set(application->team_id))
            TABLE_ADD(&team_ids, db_id(application->team_id));
        if (application->out_trade_no)
            TABLE_ADD(&trades, db_text(application->placement.user_id), db_text(application->out_trade_no));
    }
    struct rows *offers =
        db_lock(db, &(struct lockable){&SQL_OFFERS_LOCK, &SQL_OFFERS_TRY_LOCK}, &offer_ids).locked;
    teams_lock(batch->teams, &team_ids);
    stock_lock(ledger->stock, &sku_ids);
    struct rows *listings = db_query_tables(db, &SQL_LISTINGS_READ, &offer_ids, &sku_ids);
    struct rows *holdings = db_query_table(db, &SQL_SEATS_HELD, &buyers);
    take_in(batch, offers, listings, holdings, db_query_table(db, &SQL_ORDERS_BY_TRADE_NUMBER, &trades));

    struct list questions = {.arena = arena};
    LIST_EACH (struct application, application, applications) {
        const struct listing *listing = listing_for(batch, application->offer_id, application->sku_id);
        if (listing)
            prospect_ask(&application->prospect, &listing->offer, &questions);
    }
    audiences_check(db, &questions);
    return batch;
}

static struct order *find_by_trade_number(void *state, struct placement *placement)
{
    const struct batch *batch = state;
    struct arena *arena = batch->ledger->arena;
    const struct application *application = CONTAINER_OF(placement, struct application, placement);
    struct order *order =
        application->out_trade_no
            ? map_get_text(&batch->traded, trade_key(arena, placement->user_id, application->out_trade_no))
            : NULL;
    if (!order)
        return NULL;
    const struct line *line = order_lines(arena, order)->items[0];
    if (!id_equal(order->seat.offer_id, application->offer_id) ||
        !id_equal(line->sku_id, application->sku_id) ||
        (id_is_set(application->team_id) && !id_equal(order->seat.team_id, application->team_id)))
        placement->job.problem = &ERR_TRADE_NUMBER_REUSED;
    return order;
}

static const struct problem *check_seat(struct batch *batch, struct application *application,
                                        const struct listing *listing, const struct team *team)
{
    struct ledger *ledger = batch->ledger;
    struct prospect *prospect = &application->prospect;
    bool is_in_team = false;
    prospect->seats_held = 0;
    const struct list *holdings = map_list(&batch->holdings, prospect->user_id);
    LIST_EACH (const struct holding, holding, holdings) {
        prospect->seats_held += id_equal(holding->offer_id, application->offer_id);
        is_in_team |= id_equal(holding->team_id, team->id);
    }
    const struct problem *refusal = prospect_refusal(prospect, ledger->orders->settings);
    if (refusal ||
        (refusal = offer_refusal(listing, prospect, ledger_now(ledger), !id_is_set(application->team_id))))
        return refusal;
    if (is_in_team)
        return problem_at(ledger->arena, &ERR_LIMIT_REACHED, NULL, "you have a seat in this team");
    if ((refusal = team_refusal(team, ledger_now(ledger))))
        return refusal;
    int64_t available = stock_pool(ledger->stock, team->sku_id)->counts.available;
    if (!team->seats.locked)
        return offer_room_refusal(listing, available, team->size);
    return available ? NULL : &ERR_OUT_OF_STOCK;
}

/* Later requests of the batch must see this seat in every listing that shares the offer or the SKU. */
static void take_seat(struct batch *batch, struct team *team)
{
    int64_t seats_open = -team_seats_open(team, &team->seats);
    team->seats.locked++;
    seats_open += team_seats_open(team, &team->seats);
    LIST_EACH (struct listing, listing, &batch->listings) {
        if (id_equal(listing->goods.sku_id, team->sku_id))
            listing->seats_open_in_sku += seats_open;
        if (id_equal(listing->offer.id, team->offer_id)) {
            listing->seats_open_in_offer += seats_open;
            listing->units_in_offer++;
        }
    }
}

/* The same goods are one object, which lets the batch's orders share their lines. */
static const struct goods *goods_at(struct batch *batch, const struct listing *listing, int64_t price)
{
    uintptr_t key[] = {(uintptr_t)listing, (uintptr_t)price};
    struct goods *goods = map_get(&batch->priced_goods, key, sizeof key);
    if (!goods) {
        goods = ARENA_NEW(batch->ledger->arena, struct goods);
        *goods = listing->goods;
        goods->unit_price = price;
        map_put(&batch->priced_goods, key, sizeof key, goods);
    }
    return goods;
}

static const struct problem *place(struct batch *batch, const struct application *application,
                                   const struct listing *listing, struct team *team, struct order *draft)
{
    struct ledger *ledger = batch->ledger;
    const struct prospect *prospect = &application->prospect;
    const struct goods *goods =
        goods_at(batch, listing, price_for(prospect, team->original_price, team->pay_price));
    const struct problem *problem =
        check_expected_total(ledger->arena, application->expected_total, goods->unit_price);
    if (problem)
        return problem;
    if (!id_is_set(application->team_id))
        teams_add(batch->teams, team);
    take_seat(batch, team);
    add_holding(batch, draft->user_id, (struct holding){team->offer_id, team->id});
    draft->seat = (struct seat){SEAT_WAITING,     team->id,         team->offer_id, application->out_trade_no,
                                prospect->source, prospect->channel};
    ledger_add_line(ledger, draft, goods, 1);
    ledger_place(ledger, draft,
                 smaller(team->payment_window_seconds * SECOND_MS, team->ends_at - ledger_now(ledger)));
    note_trade(batch, draft);
    return NULL;
}

static const struct problem *admit(void *state, struct placement *placement, struct order *draft)
{
    struct batch *batch = state;
    struct ledger *ledger = batch->ledger;
    struct application *application = CONTAINER_OF(placement, struct application, placement);
    const struct listing *listing = listing_for(batch, application->offer_id, application->sku_id);
    bool holds_offer = map_get(&batch->locked_offers, &application->offer_id, sizeof application->offer_id);
    if (!listing)
        return holds_offer
                   ? problem_at(ledger->arena, &ERR_INVALID_FIELD, "sku_id", "sku_id is not in this offer")
                   : &ERR_NOT_FOUND;
    struct team *team = id_is_set(application->team_id) ? teams_find(batch->teams, application->team_id)
                                                        : team_draft(ledger, listing);
    if (!team || !id_equal(team->offer_id, application->offer_id) ||
        !id_equal(team->sku_id, application->sku_id))
        return problem_at(ledger->arena, &ERR_INVALID_FIELD, "team_id",
                          "team_id is not a team of this offer and SKU");
    if ((placement->job.deferred =
             !holds_offer || !team->is_locked || !stock_pool(ledger->stock, team->sku_id)->locked))
        return NULL;
    const struct problem *refusal = check_seat(batch, application, listing, team);
    return refusal ? refusal : place(batch, application, listing, team, draft);
}

const struct order_source GROUP_SOURCE = {"group", prepare, admit, ORDER_GROUP,
                                          .find_earlier = find_by_trade_number};
