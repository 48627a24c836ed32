#include "shopd/catalog/stock.h"

#include "statements.h"

/* What one unit of each move does to its pool, and to the SKU's pool behind it. */
static const struct {
    const char *name;
    struct counts pool, sku_pool;
} MOVES[] = {
    [MOVE_RECEIVED] = {"received", {.received = 1, .available = 1}, {0}},
    [MOVE_CORRECTED] = {"corrected", {.received = -1, .available = -1}, {0}},
    [MOVE_ORDERED] = {"ordered", {.available = -1, .reserved = 1}, {0}},
    [MOVE_RELEASED] = {"released", {.reserved = -1, .available = 1}, {0}},
    [MOVE_SOLD] = {"sold", {.reserved = -1, .sold = 1}, {0}},
    [MOVE_RESTOCKED] = {"restocked", {.sold = -1, .available = 1}, {0}},
    [MOVE_ALLOTTED] = {"allotted", {.received = 1, .available = 1}, {.available = -1, .passed_on = 1}},
    [MOVE_RETURNED] = {"returned", {.available = -1, .passed_on = 1}, {.passed_on = -1, .available = 1}},
};

struct share {
    struct id order_id;
    int64_t units;
};

/* A row of the history. Moves of one kind that orders make in one pool share it. */
struct entry {
    const struct pool *pool;
    enum move move;
    int64_t units;
    struct cause cause;
    struct buffer shares; /* struct share */
};

struct reading {
    struct rows *rows;
    bool locks;
};

struct stock {
    struct db *db;
    struct arena *arena;
    struct list readings, pools, entries;
    struct map pools_by_id, order_entries;
};

struct stock *stock_open(struct db *db)
{
    struct arena *arena = db_arena(db);
    struct stock *stock = ARENA_NEW(arena, struct stock);
    stock->db = db;
    stock->arena = stock->readings.arena = stock->pools.arena = stock->entries.arena = arena;
    stock->pools_by_id.arena = stock->order_entries.arena = arena;
    return stock;
}

static void queue_reading(struct stock *stock, struct rows *rows, bool locks)
{
    struct reading *reading = ARENA_NEW(stock->arena, struct reading);
    *reading = (struct reading){rows, locks};
    list_add(&stock->readings, reading);
}

void stock_peek(struct stock *stock, const struct table *pool_ids)
{
    queue_reading(stock, db_query_table(stock->db, &SQL_POOLS_READ, pool_ids), false);
}

void stock_lock(struct stock *stock, const struct table *pool_ids)
{
    static const struct lockable POOLS = {&SQL_POOLS_LOCK, &SQL_POOLS_TRY_LOCK, &SQL_POOLS_READ};
    struct locking pools = db_lock(stock->db, &POOLS, pool_ids);
    queue_reading(stock, pools.seen, false);
    queue_reading(stock, pools.locked, true);
}

static struct pool *find_or_add(struct stock *stock, struct id id)
{
    struct pool *pool = map_get(&stock->pools_by_id, &id, sizeof id);
    if (!pool) {
        pool = ARENA_NEW(stock->arena, struct pool);
        pool->id = id;
        map_put(&stock->pools_by_id, &id, sizeof id, pool);
        list_add(&stock->pools, pool);
    }
    return pool;
}

struct counts counts_from_row(struct rows *rows)
{
    struct counts counts;
    counts.received = row_int(rows, "received");
    counts.available = row_int(rows, "available");
    counts.reserved = row_int(rows, "reserved");
    counts.sold = row_int(rows, "sold");
    counts.passed_on = row_int(rows, "passed_on");
    return counts;
}

static void take_in(struct stock *stock, const struct reading *reading)
{
    for (struct rows *rows = reading->rows; rows_next(rows);) {
        struct pool *pool = find_or_add(stock, row_id(rows, "id"));
        if (pool->locked)
            continue;
        pool->sku_id = row_id(rows, "sku_id");
        pool->counts = counts_from_row(rows);
        pool->version = row_int(rows, "version");
        pool->closed = row_bool(rows, "closed");
        pool->stored = pool->counts;
        pool->last_order_id = pool->stored_last_order_id = row_id(rows, "last_order_id");
        pool->locked = reading->locks;
    }
}

struct list *stock_pools(struct stock *stock)
{
    LIST_EACH (struct reading, reading, &stock->readings)
        take_in(stock, reading);
    stock->readings.count = 0;
    return &stock->pools;
}

struct pool *stock_pool(struct stock *stock, struct id id)
{
    stock_pools(stock);
    return map_get(&stock->pools_by_id, &id, sizeof id);
}

struct pool *stock_lock_sku(struct stock *stock, struct id sku_id)
{
    struct table pool_ids = {.arena = stock->arena};
    TABLE_ADD(&pool_ids, db_id(sku_id));
    stock_lock(stock, &pool_ids);
    struct pool *pool = stock_pool(stock, sku_id);
    return pool && !pool_is_of_sale(pool) ? pool : NULL;
}

struct pool *stock_create_pool(struct stock *stock, struct id id, struct id sku_id)
{
    struct pool *pool = find_or_add(stock, id);
    pool->sku_id = sku_id;
    pool->locked = true;
    pool->is_new = true;
    return pool;
}

static void mark_changed(struct pool *pool)
{
    REQUIRE(pool && pool->locked);
    pool->version += !pool->changed;
    pool->changed = true;
}

static void apply(struct pool *pool, const struct counts *per_unit, int64_t units)
{
    mark_changed(pool);
    pool->counts.received += per_unit->received * units;
    pool->counts.available += per_unit->available * units;
    pool->counts.reserved += per_unit->reserved * units;
    pool->counts.sold += per_unit->sold * units;
    pool->counts.passed_on += per_unit->passed_on * units;
}

static struct entry *entry_for(struct stock *stock, const struct pool *pool, enum move move,
                               struct cause cause)
{
    uintptr_t key[] = {(uintptr_t)pool, move};
    bool is_shared = id_is_set(cause.order_id);
    struct entry *entry = is_shared ? map_get(&stock->order_entries, key, sizeof key) : NULL;
    if (entry)
        return entry;
    entry = ARENA_NEW(stock->arena, struct entry);
    *entry = (struct entry){pool, move, 0, cause, {.arena = stock->arena}};
    list_add(&stock->entries, entry);
    if (is_shared)
        map_put(&stock->order_entries, key, sizeof key, entry);
    return entry;
}

void stock_move(struct stock *stock, struct pool *pool, enum move move, int64_t units, struct cause cause)
{
    REQUIRE(units > 0);
    apply(pool, &MOVES[move].pool, units);
    if (MOVES[move].sku_pool.available)
        apply(stock_pool(stock, pool->sku_id), &MOVES[move].sku_pool, units);
    if (move == MOVE_ORDERED)
        pool->last_order_id = cause.order_id;
    struct entry *entry = entry_for(stock, pool, move, cause);
    entry->units += units;
    if (id_is_set(cause.order_id))
        buffer_add(&entry->shares, &(struct share){cause.order_id, units}, sizeof(struct share));
}

void stock_close_pool(struct pool *pool)
{
    mark_changed(pool);
    pool->closed = true;
}

static void add_history_row(struct table *history, struct table *shares, const struct entry *entry)
{
    size_t first_share = shares->row_count + 1;
    const struct share *share = (const struct share *)entry->shares.data;
    for (size_t i = 0; i < entry->shares.size / sizeof *share; i++)
        TABLE_ADD(shares, db_id(share[i].order_id), db_int(share[i].units));
    const struct counts *pool = &MOVES[entry->move].pool, *sku_pool = &MOVES[entry->move].sku_pool;
    bool is_of_sale = pool_is_of_sale(entry->pool);
    int64_t units = entry->units;
    TABLE_ADD(history, db_id(entry->pool->sku_id), db_id(id_new()), db_id(entry->pool->id),
              db_text(MOVES[entry->move].name), db_int((is_of_sale ? sku_pool : pool)->available * units),
              db_int(is_of_sale ? pool->available * units : 0), db_int(pool->reserved * units),
              db_int(pool->sold * units), db_text(entry->cause.reason), db_text(entry->cause.actor),
              db_int((int64_t)first_share), db_int((int64_t)shares->row_count));
}

/* An array cannot hold arrays of differing lengths, so all shares travel together and each row names its
 * slice. */
static void save_history(struct stock *stock)
{
    struct table history = {.arena = stock->arena}, shares = {.arena = stock->arena};
    TABLE_ADD(&shares, db_id(id_new()), db_int(0)); /* gives the columns types */
    LIST_EACH (const struct entry, entry, &stock->entries)
        add_history_row(&history, &shares, entry);
    db_query_tables(stock->db, &SQL_STOCK_MOVES_INSERT, &history, &shares);
}

void stock_save(struct stock *stock)
{
    struct table created = {.arena = stock->arena}, changes = {.arena = stock->arena};
    LIST_EACH (struct pool, pool, stock_pools(stock))
        if (pool->changed && pool->closed && pool->counts.available > 0)
            stock_move(stock, pool, MOVE_RETURNED, pool->counts.available, (struct cause){0});

    /* Differences are written, not results, so the constraints judge the true counts. */
    LIST_EACH (struct pool, pool, &stock->pools) {
        const struct counts *now = &pool->counts, *stored = &pool->stored;
        if (pool->changed || pool->is_new)
            TABLE_ADD(pool->is_new ? &created : &changes, db_id(pool->id),
                      db_int(now->received - stored->received), db_int(now->available - stored->available),
                      db_int(now->reserved - stored->reserved), db_int(now->sold - stored->sold),
                      db_int(now->passed_on - stored->passed_on), db_bool(pool->closed), db_id(pool->sku_id),
                      db_id(pool->last_order_id));
    }
    db_query_table(stock->db, &SQL_POOLS_INSERT, &created);
    db_query_table(stock->db, &SQL_POOLS_UPDATE, &changes);
    save_history(stock);
}
