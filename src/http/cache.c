#include "shopd/http/cache.h"

#include "exchange.h"
#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <uthash.h>

enum { LIFETIME_MS = 900, RENEW_AFTER_MS = 450, BYTES_MAX = 32 << 20, ETAG_BYTES = 12 };

struct entry {
    UT_hash_handle hh;
    int64_t read_ms; /* when the read began, on the steady clock */
    atomic_bool renewing;
    char etag[ETAG_BYTES / 3 * 4 + sizeof "\"\""];
    size_t key_size, reply_size;
    char bytes[]; /* the key, then the reply */
};

struct cache {
    pthread_rwlock_t lock;
    struct entry *entries; /* oldest first */
    size_t bytes;
    int64_t drops;
};

struct miss {
    struct cache *cache;
    struct buffer key;
    int64_t began_ms, drops;
};

struct cache *cache_new(void)
{
    struct cache *cache = allocate(sizeof *cache);
    cache->lock = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    return cache;
}

static size_t size_of(size_t key_size, size_t reply_size)
{
    return sizeof(struct entry) + key_size + reply_size;
}

static void evict(struct cache *cache, struct entry *entry)
{
    REQUIRE((entry == cache->entries) == !entry->hh.prev); /* which the static analyser cannot tell */
    HASH_DEL(cache->entries, entry);
    cache->bytes -= size_of(entry->key_size, entry->reply_size);
    free(entry);
}

void cache_drop(struct cache *cache)
{
    pthread_rwlock_wrlock(&cache->lock);
    cache->drops++;
    while (cache->entries)
        evict(cache, cache->entries);
    pthread_rwlock_unlock(&cache->lock);
}

void cache_free(struct cache *cache)
{
    cache_drop(cache);
    free(cache);
}

static struct entry *find(const struct miss *miss)
{
    struct entry *entry;
    HASH_FIND(hh, miss->cache->entries, miss->key.data, miss->key.size, entry);
    return entry;
}

static void serve(struct exchange *exchange, const struct entry *entry)
{
    struct request *request = &exchange->request;
    const char *known = request_header(request, MHD_HTTP_HEADER_IF_NONE_MATCH);
    exchange->etag = arena_text(request->arena, entry->etag);
    exchange->problem = NULL;
    request->status = known && strstr(known, entry->etag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
    request->reply.size = 0;
    /* A 304 tells only its length. */
    buffer_add(&request->reply, entry->bytes + entry->key_size, entry->reply_size);
}

static struct entry *new_entry(struct request *request, const struct miss *miss)
{
    struct entry *entry = allocate(size_of(miss->key.size, request->reply.size));
    entry->read_ms = miss->began_ms;
    entry->key_size = miss->key.size;
    entry->reply_size = request->reply.size;
    memcpy(mempcpy(entry->bytes, miss->key.data, miss->key.size), request->reply.data, request->reply.size);
    struct digest digest = sha256(request->reply.data, request->reply.size);
    stpcpy(stpcpy(stpcpy(entry->etag, "\""), base64url_encode(request->arena, digest.bytes, ETAG_BYTES)),
           "\"");
    return entry;
}

static void keep(struct exchange *exchange)
{
    const struct miss *miss = exchange->state;
    struct cache *cache = miss->cache;
    struct entry *fresh = exchange->problem ? NULL : new_entry(&exchange->request, miss);
    if (fresh)
        serve(exchange, fresh);

    pthread_rwlock_wrlock(&cache->lock);
    struct entry *old = find(miss);
    if (old && exchange->problem && exchange->problem->status == ERR_UNAVAILABLE.status)
        serve(exchange, old);
    else if (old)
        evict(cache, old);
    if (fresh && cache->drops == miss->drops) {
        HASH_ADD_KEYPTR(hh, cache->entries, fresh->bytes, fresh->key_size, fresh);
        cache->bytes += size_of(fresh->key_size, fresh->reply_size);
        fresh = NULL;
    }
    while (cache->entries && cache->bytes > BYTES_MAX)
        evict(cache, cache->entries);
    pthread_rwlock_unlock(&cache->lock);
    free(fresh);
}

const struct problem *cache_reply(struct cache *cache, struct request *request)
{
    struct exchange *exchange = exchange_of(request);
    struct miss *miss = ARENA_NEW(request->arena, struct miss);
    *miss = (struct miss){cache, {.arena = request->arena}, clock_steady_ms(), 0};
    buffer_add_text(&miss->key, request->route->path);
    buffer_add(&miss->key, &request->id, sizeof request->id);
    buffer_add_text(&miss->key, exchange_query_text(exchange));

    pthread_rwlock_rdlock(&cache->lock);
    struct entry *entry = find(miss);
    int64_t age_ms = entry ? miss->began_ms - entry->read_ms : LIFETIME_MS;
    bool hit = age_ms < RENEW_AFTER_MS || (age_ms < LIFETIME_MS && atomic_exchange(&entry->renewing, true));
    if (hit)
        serve(exchange, entry);
    miss->drops = cache->drops;
    pthread_rwlock_unlock(&cache->lock);
    if (hit)
        return NULL;
    exchange->woken = keep;
    exchange->state = miss;
    return request_to_worker(request);
}
