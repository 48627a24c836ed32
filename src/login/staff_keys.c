/* Staff keys. A key is random, so a plain hash of it is safe to store.
 *
 * Each daemon checks keys against a copy that it believes for a short lease, and a change is acknowledged
 * only once a lease has passed. So no daemon honours a key after its revocation was answered. */
#include "service.h"

#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"
#include "shopd/store/call.h"
#include "statements.h"

#include <pthread.h>

enum { LEASE_MS = 1500, KEYS_MAX = 500 };

struct holder {
    const char *name, *role;
};

struct staff_keys {
    pthread_rwlock_t lock; /* guards the rest */
    struct map by_hash;    /* struct holder, in an arena of its own */
    int64_t believed_until_ms;
};

static void free_copy(void *keys)
{
    arena_free(((struct staff_keys *)keys)->by_hash.arena);
}

struct staff_keys *staff_keys_new(struct arena *arena)
{
    struct staff_keys *keys = ARENA_NEW(arena, struct staff_keys);
    keys->lock = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    arena_on_free(arena, free_copy, keys);
    return keys;
}

void staff_keys_load(struct db *db, struct staff_keys *keys)
{
    int64_t began_ms = clock_steady_ms();
    struct rows *rows = db_query(db, &SQL_STAFF_KEYS_IN_FORCE, NULL, 0);
    if (db_failed(db))
        return;
    struct map by_hash = {.arena = arena_new()};
    while (rows_next(rows)) {
        struct holder *holder = ARENA_NEW(by_hash.arena, struct holder);
        *holder = (struct holder){arena_text(by_hash.arena, row_text(rows, "name")),
                                  ROLES[row_choice(rows, "role", ROLES)]};
        map_put_text(&by_hash, row_text(rows, "hash"), holder);
    }
    pthread_rwlock_wrlock(&keys->lock);
    free_copy(keys);
    keys->by_hash = by_hash;
    keys->believed_until_ms = began_ms + LEASE_MS;
    pthread_rwlock_unlock(&keys->lock);
}

const struct problem *staff_keys_identify(struct staff_keys *keys, struct request *request, const char *key)
{
    const char *hash = secret_hash(request->arena, key);
    pthread_rwlock_rdlock(&keys->lock);
    const struct holder *holder = map_get_text(&keys->by_hash, hash);
    bool is_current = clock_steady_ms() < keys->believed_until_ms;
    if (holder) {
        request->caller = arena_text(request->arena, holder->name);
        request->role = word_index(ROLES, holder->role);
    }
    pthread_rwlock_unlock(&keys->lock);
    if (!request->caller)
        return problem_at(request->arena, &ERR_UNAUTHORIZED, NULL,
                          "this is not the admin key or a staff key");
    /* Metrics are needed most while PostgreSQL is away. */
    return is_current || request->role == ROLE_METRICS ? NULL : &ERR_UNAVAILABLE;
}

/* Histories name these too. */
static const char *check_name(const char *name)
{
    static const char *const RESERVED[] = {"admin", "buyer", "system", "staff", NULL};
    return word_index(RESERVED, name) < 0 ? check_code(name) : "must not be admin, buyer, staff or system";
}

static const struct shape NEW_KEY =
    SHAPE(struct holder,
          {MEMBER(struct holder, name), FIELD_TEXT, true, 1, 64, .check = check_name,
           .about = "Shown in histories and logs"},
          {MEMBER(struct holder, role), FIELD_CHOICE, true, .choices = ROLES});

static const struct problem *create(struct db *db, void *context)
{
    struct request *request = context;
    const struct holder *holder = request->body;
    const char *key = arena_format(request->arena, "shopd_%s", random_secret(request->arena));
    if (rows_count(db_query(db, &SQL_STAFF_KEYS_IN_FORCE, NULL, 0)) >= KEYS_MAX)
        return problem_at(request->arena, &ERR_NO_ROOM, NULL, "a shop has at most %d staff keys", KEYS_MAX);
    struct rows *rows = DB_QUERY(db, &SQL_STAFF_KEY_INSERT, db_id(id_new()), db_text(holder->name),
                                 db_text(holder->role), db_text(secret_hash(request->arena, key)));
    if (!rows_next(rows))
        return &ERR_NAME_TAKEN;
    request->reply.size = 0;
    emit_object(&request->reply, NULL);
    emit_row_members(&request->reply, rows);
    emit_word(&request->reply, "key", key);
    emit_object_end(&request->reply);
    return NULL;
}

static const struct problem *revoke(struct db *db, void *context)
{
    struct request *request = context;
    request->reply.size = 0;
    return reply_row(request, DB_QUERY(db, &SQL_STAFF_KEY_REVOKE, db_id(request->id)));
}

static const struct problem *change_and_outwait_leases(struct request *request)
{
    const struct login *login = request->module;
    const struct problem *problem =
        workers_call(login->workers, request->arena, request->route->body ? create : revoke, request);
    if (!problem)
        clock_sleep_ms(LEASE_MS);
    return problem;
}

static const struct problem *change_keys(struct request *request)
{
    return request_to_crew(request, ((struct login *)request->module)->staff_crew, change_and_outwait_leases);
}

static const struct problem *list_keys(struct request *request)
{
    const struct page *page = request->query;
    return reply_page(request, page,
                      DB_QUERY(request->db, &SQL_STAFF_KEYS_LIST, db_id(page->cursor), page_fetch(page)));
}

const struct route STAFF_KEY_ROUTES[] = {
    {"POST", "/v1/admin/staff-keys", ACCESS_STAFF, "Create a staff key", .handle = change_keys,
     .body = &NEW_KEY, .status = 201, .reply = "NewStaffKey",
     .refusals = REFUSALS(&ERR_NAME_TAKEN, &ERR_NO_ROOM)},
    {"GET", "/v1/admin/staff-keys", ACCESS_STAFF, "List staff keys", .roles = ROLE(ADMIN), .work = list_keys,
     .query = &PAGE_QUERY, .reply = "StaffKey[]"},
    {"DELETE", "/v1/admin/staff-keys/{id}", ACCESS_STAFF, "Revoke a staff key", .handle = change_keys,
     .reply = "StaffKey"},
    {0},
};
