#include "board.h"

#include "shopd/core/clock.h"
#include "shopd/core/json.h"
#include "statements.h"

#include <pthread.h>
#include <stdlib.h>
#include <uthash.h>

enum { TRUSTED_MS = 1000, ENTRIES_MAX = 20000 };
#define ENDED_KEPT_MS MINUTE_MS

struct entry {
    struct arena *arena; /* holds the entry */
    struct sale sale;    /* without its texts, which are in the next two */
    const char *terms_json, *product_json;
    int64_t updated_ms; /* on the steady clock */
    UT_hash_handle hh;
};

struct board {
    pthread_rwlock_t lock; /* guards the rest */
    struct entry *entries; /* in falling order of id */
    int64_t checked_ms;    /* when the last successful check began */
};

static struct entry *find(const struct board *board, struct id id)
{
    struct entry *entry;
    HASH_FIND(hh, board->entries, &id, sizeof id, entry);
    return entry;
}

static void drop(struct board *board, struct entry *entry)
{
    HASH_DEL(board->entries, entry);
    arena_free(entry->arena);
}

static struct entry *new_entry(const struct sale *sale)
{
    struct arena *arena = arena_new();
    struct entry *entry = ARENA_NEW(arena, struct entry);
    *entry = (struct entry){
        arena, *sale, sale_terms_json(arena, sale), arena_text(arena, sale->product_json), clock_steady_ms(),
        {0}};
    entry->sale.goods = (struct goods){.sku_id = sale->goods.sku_id, .unit_price = sale->goods.unit_price};
    entry->sale.image = entry->sale.product_json = NULL;
    return entry;
}

static int newest_first(const struct entry *a, const struct entry *b)
{
    return memcmp(&b->sale.id, &a->sale.id, sizeof a->sale.id);
}

static void copy_stock(struct sale *to, const struct sale *from)
{
    sale_take_stock(
        to, &(struct pool){.counts = from->counts, .closed = from->closed, .version = from->stock_version});
}

/* Versions settle races between news. But a read that began after our last update is believed even if its
 * versions are lower, as they are after PostgreSQL was restored. */
static void put_locked(struct board *board, const struct sale *sale, int64_t read_began_ms)
{
    struct entry *old = find(board, sale->id);
    bool is_racing = old && old->updated_ms >= read_began_ms;
    struct sale merged = *sale;
    if (is_racing && old->sale.stock_version > sale->stock_version)
        copy_stock(&merged, &old->sale);
    if (old && (is_racing ? old->sale.terms_version >= sale->terms_version
                          : old->sale.terms_version == sale->terms_version)) {
        copy_stock(&old->sale, &merged);
        old->updated_ms = clock_steady_ms();
        return;
    }
    if (old)
        drop(board, old);
    else if (sale->closed && HASH_COUNT(board->entries) >= ENTRIES_MAX)
        return;
    struct entry *entry = new_entry(&merged);
    HASH_ADD_INORDER(hh, board->entries, sale.id, sizeof entry->sale.id, entry, newest_first);
}

void board_put(struct board *board, const struct sale *sale)
{
    pthread_rwlock_wrlock(&board->lock);
    put_locked(board, sale, 0);
    pthread_rwlock_unlock(&board->lock);
}

void board_put_stock(struct board *board, const struct pool *pool)
{
    pthread_rwlock_wrlock(&board->lock);
    struct entry *entry = find(board, pool->id);
    if (entry && pool->version > entry->sale.stock_version) {
        sale_take_stock(&entry->sale, pool);
        entry->updated_ms = clock_steady_ms();
    }
    pthread_rwlock_unlock(&board->lock);
}

static bool has_ended(const struct entry *entry, int64_t now_ms)
{
    return sale_window_refusal(&entry->sale, now_ms) == &ERR_SALE_ENDED;
}

/* Drops what is no longer worth keeping, and lists the versions of the rest. */
static void list_known(struct board *board, struct table *known)
{
    int64_t now_ms = clock_now_ms(), steady_ms = clock_steady_ms();
    TABLE_ADD(known, db_id(NO_ID), db_int(0), db_int(0)); /* so that the query runs for an empty board too */
    pthread_rwlock_wrlock(&board->lock);
    for (struct entry *entry = board->entries, *next; entry; entry = next) {
        next = entry->hh.next;
        if (has_ended(entry, now_ms) && steady_ms - entry->updated_ms > ENDED_KEPT_MS)
            drop(board, entry);
        else
            TABLE_ADD(known, db_id(entry->sale.id), db_int(entry->sale.terms_version),
                      db_int(entry->sale.stock_version));
    }
    pthread_rwlock_unlock(&board->lock);
}

void board_check(struct board *board, struct db *db)
{
    int64_t began_ms = clock_steady_ms();
    struct table known = {.arena = db_arena(db)};
    list_known(board, &known);
    struct rows *changed = db_query_table(db, &SQL_SALES_CHANGED, &known);
    if (db_failed(db))
        return;
    pthread_rwlock_wrlock(&board->lock);
    while (rows_next(changed))
        put_locked(board, sale_with_details_from_row(db_arena(db), changed), began_ms);
    board->checked_ms = began_ms;
    pthread_rwlock_unlock(&board->lock);
}

bool board_find(struct board *board, struct id sale_id, struct sale *sale)
{
    int64_t steady_ms = clock_steady_ms();
    pthread_rwlock_rdlock(&board->lock);
    const struct entry *entry = steady_ms - board->checked_ms <= TRUSTED_MS ? find(board, sale_id) : NULL;
    if (entry)
        *sale = entry->sale;
    pthread_rwlock_unlock(&board->lock);
    return entry;
}

bool board_emit_sale(struct board *board, struct id sale_id, struct moment moment, struct buffer *out)
{
    pthread_rwlock_rdlock(&board->lock);
    const struct entry *entry = find(board, sale_id);
    if (entry)
        emit_public_sale(out, &entry->sale, entry->terms_json, entry->product_json, moment);
    pthread_rwlock_unlock(&board->lock);
    return entry;
}

/* The first entry from this one on that has not ended and runs during the slot. */
static const struct entry *next_in_slot(const struct entry *entry, struct slot slot, int64_t now_ms)
{
    while (entry && (has_ended(entry, now_ms) || entry->sale.starts_at >= slot.ends_at ||
                     entry->sale.ends_at <= slot.starts_at))
        entry = entry->hh.next;
    return entry;
}

struct id board_emit_sales(struct board *board, const struct page *page, struct slot slot,
                           struct moment moment, struct buffer *out)
{
    struct id last = NO_ID;
    pthread_rwlock_rdlock(&board->lock);
    const struct entry *entry = board->entries;
    while (entry && id_is_set(page->cursor) && memcmp(&entry->sale.id, &page->cursor, sizeof last) >= 0)
        entry = entry->hh.next;
    for (int64_t shown = 0; (entry = next_in_slot(entry, slot, moment.now_ms)) && shown < page->limit;
         shown++) {
        emit_public_sale(out, &entry->sale, entry->terms_json, NULL, moment);
        last = entry->sale.id;
        entry = entry->hh.next;
    }
    pthread_rwlock_unlock(&board->lock);
    return entry ? last : NO_ID;
}

int64_t board_count_sales(struct board *board, struct slot slot, int64_t now_ms)
{
    int64_t count = 0;
    pthread_rwlock_rdlock(&board->lock);
    for (const struct entry *entry = board->entries; (entry = next_in_slot(entry, slot, now_ms));
         entry = entry->hh.next)
        count++;
    pthread_rwlock_unlock(&board->lock);
    return count;
}

struct list *board_list_sales(struct board *board, struct slot slot, int64_t now_ms, struct arena *arena)
{
    struct list *sales = list_new(arena);
    pthread_rwlock_rdlock(&board->lock);
    for (const struct entry *entry = board->entries; (entry = next_in_slot(entry, slot, now_ms));
         entry = entry->hh.next)
        list_add(sales, arena_copy(arena, &entry->sale, sizeof entry->sale));
    pthread_rwlock_unlock(&board->lock);
    return sales;
}

struct board *board_new(void)
{
    struct board *board = allocate(sizeof *board);
    board->lock = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    return board;
}

void board_free(struct board *board)
{
    while (board->entries)
        drop(board, board->entries);
    free(board);
}
