#include "shopd/order/change.h"

#include "statements.h"

enum { HISTORY_MAX_FOR_BUYER = 200, HISTORY_MAX_FOR_STAFF = 1000 };

/* The changes of one type in a batch. */
struct group {
    struct list changes;
    void *prepared;
};

static void lock_orders(struct ledger *ledger, struct list *changes)
{
    static const struct lockable ORDERS = {&SQL_ORDERS_LOCK, &SQL_ORDERS_TRY_LOCK, &SQL_ORDERS_READ};
    struct table ids = {.arena = ledger->arena};
    LIST_EACH (const struct change, change, changes)
        TABLE_ADD(&ids, db_id(change->order_id));
    ledger->orders->seating->lock_first(ledger, &ids);
    struct locking orders = db_lock(ledger->db, &ORDERS, &ids);
    ledger_adopt(ledger, orders.seen, false);
    ledger_adopt(ledger, orders.locked, true);
    LIST_EACH (struct change, change, changes) {
        struct order *order = ledger_order(ledger, change->order_id);
        change->order = order_is_seen_by(order, change->buyer) ? order : NULL;
    }
}

/* The SKU's own pool is always among them: units that go back to a closed sale pass on to it. */
static struct list *pool_ids_of(struct ledger *ledger, const struct change *change)
{
    struct list *ids = list_new(ledger->arena);
    if (!change->order || !change->type->moves_stock)
        return ids;
    if (id_is_set(change->order->flash_sale_id))
        list_add(ids, &change->order->flash_sale_id);
    LIST_EACH (struct line, line, ledger_lines(ledger, change->order))
        list_add(ids, &line->sku_id);
    return ids;
}

static void lock_stock(struct ledger *ledger, const struct list *changes)
{
    struct table pool_ids = {.arena = ledger->arena};
    LIST_EACH (struct change, change, changes) {
        change->pool_ids = pool_ids_of(ledger, change);
        LIST_EACH (const struct id, id, change->pool_ids)
            TABLE_ADD(&pool_ids, db_id(*id));
    }
    stock_lock(ledger->stock, &pool_ids);
}

static bool holds_locks(struct ledger *ledger, const struct change *change)
{
    LIST_EACH (const struct id, id, change->pool_ids)
        if (!stock_pool(ledger->stock, *id)->locked)
            return false;
    struct order *order = change->order;
    return order->locked && (!order_has_team(order) || ledger->orders->seating->attend(ledger, order));
}

static struct group *group_of(struct map *groups, const struct change *change)
{
    uintptr_t key = (uintptr_t)change->type;
    struct group *group = map_get(groups, &key, sizeof key);
    if (!group) {
        group = ARENA_NEW(groups->arena, struct group);
        group->changes.arena = groups->arena;
        map_put(groups, &key, sizeof key, group);
    }
    return group;
}

static void prepare_groups(struct ledger *ledger, struct list *changes)
{
    struct map *groups = &(struct map){.arena = ledger->arena};
    LIST_EACH (struct change, change, changes)
        list_add(&group_of(groups, change)->changes, change);
    LIST_EACH (struct change, change, changes) {
        struct group *group = group_of(groups, change);
        if (change->type->prepare && group->changes.items[0] == change)
            group->prepared = change->type->prepare(ledger, &group->changes);
        change->prepared = group->prepared;
    }
}

void changes_apply(struct orders *orders, struct db *db, struct list *changes)
{
    struct ledger *ledger = ledger_open(orders, db);
    lock_orders(ledger, changes);
    prepare_groups(ledger, changes);
    lock_stock(ledger, changes);
    ledger_ask_time(ledger);
    bool failed = db_failed(db);
    LIST_EACH (struct change, change, changes) {
        if (failed || !change->order)
            change->job.problem = &ERR_NOT_FOUND;
        else if (!holds_locks(ledger, change))
            change->job.deferred = true;
        else if (change->type->is_repeatable &&
                 change->order->version >= (change->buyer ? HISTORY_MAX_FOR_BUYER : HISTORY_MAX_FOR_STAFF))
            change->job.problem =
                problem_at(ledger->arena, &ERR_NO_ROOM, NULL, "the order's history is full");
        else
            change->job.problem = change->type->apply(ledger, change);
    }
    ledger_save(ledger);
}
