#include "shopd/order/place.h"

#include "shopd/order/address.h"
#include "statements.h"

#include <inttypes.h>
#include <stdlib.h>

struct placer {
    struct orders *orders;
    const struct order_source *source;
    void *context;
    struct lane *lane;
};

static struct rows *ask_for_replays(struct ledger *ledger, const struct list *placements)
{
    struct table keys = {.arena = ledger->arena};
    LIST_EACH (const struct placement, placement, placements)
        if (id_is_set(placement->key.name))
            TABLE_ADD(&keys, db_id(placement->key.name));
    return db_query_table(ledger->db, &SQL_ORDERS_BY_KEY, &keys);
}

static struct address_lookup *ask_for_addresses(struct db *db, const struct list *placements)
{
    struct address_lookup *lookup = address_lookup_new(db);
    LIST_EACH (const struct placement, placement, placements)
        if (!placement->is_hopeless)
            address_lookup_want(lookup, placement->user_id, placement->address_id);
    address_lookup_ask(lookup);
    return lookup;
}

static void remember_key(struct map *by_key, struct order *order)
{
    if (id_is_set(order->key.name))
        map_put(by_key, &order->key.name, sizeof order->key.name, order);
}

static const struct problem *place_batch(struct db *db, struct list *placements, void *context)
{
    struct placer *placer = context;
    struct ledger *ledger = ledger_open(placer->orders, db);
    void *state = placer->source->prepare(placer->context, ledger, placements);
    struct address_lookup *addresses = ask_for_addresses(db, placements);
    ledger_ask_time(ledger);
    /* Keys are read last: if a request's first try took the stock that we saw, we see its order too. */
    struct map by_key = {.arena = ledger->arena};
    struct list *replays = orders_from_rows(db, ask_for_replays(ledger, placements));
    LIST_EACH (struct order, order, replays)
        remember_key(&by_key, order);
    if (db_failed(db))
        return NULL;

    LIST_EACH (struct placement, placement, placements) {
        struct job *job = &placement->job;
        placement->order = map_get(&by_key, &placement->key.name, sizeof placement->key.name);
        if (placement->order) {
            job->problem = placement->order->key.content == placement->key.content ? NULL : &ERR_KEY_REUSED;
            continue;
        }
        if (placer->source->find_earlier &&
            (placement->order = placer->source->find_earlier(state, placement)))
            continue;
        placement->order = ledger_draft(ledger, placer->source->kind, placement->user_id);
        placement->order->key = placement->key;
        if (settings_lists(placer->orders->settings, LIST_BLOCKED_BUYERS, placement->user_id))
            job->problem = &ERR_BUYER_BLOCKED;
        else if (!placement->is_hopeless)
            job->problem = address_lookup_get(addresses, placement->user_id, placement->address_id,
                                              &placement->order->address);
        if (!job->problem)
            job->problem = placer->source->admit(state, placement, placement->order);
        if (id_is_set(placement->order->id))
            remember_key(&by_key, placement->order);
    }
    ledger_save(ledger);
    return NULL;
}

struct placer *placer_start(struct orders *orders, const struct order_source *source, void *context)
{
    struct placer *placer = allocate(sizeof *placer);
    *placer = (struct placer){orders, source, context, NULL};
    struct lane_spec spec = batching_lane(source->name, orders->config, place_batch, placer);
    spec.queues = source->queues;
    placer->lane = lane_start(spec);
    return placer;
}

void placer_stop(struct placer *placer)
{
    lane_stop(placer->lane);
    free(placer);
}

static void render_placed(struct request *request, struct job *job)
{
    const struct placement *placement = CONTAINER_OF(job, struct placement, job);
    const struct placer *placer = placement->placer;
    if (id_is_set(placement->order->id))
        emit_order(&request->reply, NULL, placement->order, placer->orders->config->currency);
    else
        placer->source->render_unplaced(request, placement);
}

const struct problem *placer_await(struct placer *placer, struct request *request,
                                   struct placement *placement)
{
    placement->user_id = request->caller;
    placement->key = request->key;
    placement->placer = placer;
    placement->job.affinity = id_hash(request->id);
    return request_await(request, placer->lane, &placement->job, render_placed);
}

const struct problem *check_expected_total(struct arena *arena, int64_t expected, int64_t total)
{
    if (expected == ABSENT || expected == total)
        return NULL;
    return problem_at(arena, &ERR_PRICE_CHANGED, "expected_total", "the total is now %" PRId64, total);
}
