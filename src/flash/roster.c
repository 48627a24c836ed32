#include "roster.h"

#include <pthread.h>
#include <stdlib.h>
#include <uthash.h>

enum { SALES = 1024, WORD_INDEX_BITS = 18, ORDERS_MAX = 2000000 /* by then it mistakes 1 stranger in 20 */ };

struct seen_sale {
    struct id id, last_order_id;
};

struct roster {
    pthread_mutex_t lock; /* guards the rest */
    struct {
        size_t orders;
        struct seen_sale sales[SALES];
        uint64_t words[1 << WORD_INDEX_BITS];
    } seen;
};

struct roster *roster_new(void)
{
    struct roster *roster = allocate(sizeof *roster);
    pthread_mutex_init(&roster->lock, NULL);
    return roster;
}

void roster_free(struct roster *roster)
{
    free(roster);
}

struct mark {
    uint64_t *word, bits;
};

static struct mark mark_of(struct roster *roster, struct id sale_id, const char *user_id)
{
    unsigned hash;
    HASH_VALUE(user_id, strlen(user_id), hash);
    hash ^= id_hash(sale_id);
    return (struct mark){&roster->seen.words[hash >> (32 - WORD_INDEX_BITS)],
                         UINT64_C(1) << hash % 64 | UINT64_C(1) << hash / 64 % 64};
}

static struct seen_sale *slot_of(struct roster *roster, struct id sale_id)
{
    return &roster->seen.sales[id_hash(sale_id) % SALES];
}

struct id roster_sift(struct roster *roster, struct id sale_id, const struct list *user_ids,
                      struct table *strangers, struct table *others)
{
    pthread_mutex_lock(&roster->lock);
    struct seen_sale sale = *slot_of(roster, sale_id);
    LIST_EACH (const char, user_id, user_ids) {
        struct mark mark = mark_of(roster, sale_id, user_id);
        bool is_stranger = id_equal(sale.id, sale_id) && (*mark.word & mark.bits) != mark.bits;
        TABLE_ADD(is_stranger ? strangers : others, db_id(sale_id), db_text(user_id));
    }
    pthread_mutex_unlock(&roster->lock);
    return sale.last_order_id;
}

static void follow(struct roster *roster, const struct pool *pool)
{
    struct seen_sale *sale = slot_of(roster, pool->id);
    bool is_followed = id_equal(sale->id, pool->id);
    if (!id_is_set(pool->stored_last_order_id) ||
        (is_followed && id_equal(sale->last_order_id, pool->stored_last_order_id)))
        *sale = (struct seen_sale){pool->id, pool->last_order_id};
    else if (is_followed)
        sale->id = NO_ID;
}

void roster_settle(struct roster *roster, struct ledger *ledger)
{
    const struct list *pools = stock_pools(ledger->stock);
    pthread_mutex_lock(&roster->lock);
    if (roster->seen.orders > ORDERS_MAX)
        memset(&roster->seen, 0, sizeof roster->seen);
    LIST_EACH (const struct pool, pool, pools)
        if (pool_is_of_sale(pool) && pool->locked && id_is_set(pool->last_order_id))
            follow(roster, pool);
    LIST_EACH (const struct order, order, &ledger->placed) {
        if (order->kind != ORDER_FLASH)
            continue;
        struct mark mark = mark_of(roster, order->flash_sale_id, order->user_id);
        *mark.word |= mark.bits;
        roster->seen.orders++;
    }
    pthread_mutex_unlock(&roster->lock);
}
