/* Idempotency keys. A worker's reply is stored in the transaction that it reports. */
#include "exchange.h"

#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"
#include "statements.h"

enum { KEY_BYTES_MAX = 255 };
#define KEEP_MS (2 * DAY_MS)

static void add_part(struct buffer *parts, const char *text)
{
    buffer_add(parts, text, strlen(text) + 1);
}

const struct problem *idempotency_read_key(struct exchange *exchange, const char *content, size_t size)
{
    struct request *request = &exchange->request;
    const char *key = request_header(request, "Idempotency-Key");
    size_t length = strlen(key);
    if (length >= 2 && key[0] == '"' && key[length - 1] == '"') {
        key++;
        length -= 2;
    }
    if (length == 0 || length > KEY_BYTES_MAX)
        return request_invalid(request, "Idempotency-Key", "must have 1 to 255 bytes");

    struct buffer parts = {.arena = request->arena};
    add_part(&parts, request->route->access == ACCESS_STAFF ? "staff" : "buyer");
    add_part(&parts, request->caller);
    buffer_add(&parts, key, length);
    struct digest digest = sha256(parts.data, parts.size);
    memcpy(request->key.name.bytes, digest.bytes, sizeof request->key.name.bytes);

    parts.size = 0;
    add_part(&parts, request->route->path);
    buffer_add(&parts, request->id.bytes, sizeof request->id.bytes);
    buffer_add(&parts, content, size);
    digest = sha256(parts.data, parts.size);
    for (int i = 0; i < 7; i++) /* 56 bits: never negative, so never ABSENT */
        request->key.content = request->key.content << 8 | digest.bytes[i];
    return NULL;
}

const struct problem *idempotency_run(struct request *request, handler *work)
{
    struct db *db = request->db;
    struct db_value name = db_id(request->key.name);
    DB_QUERY(db, &SQL_REPLAY_LOCK, name);
    struct rows *earlier = DB_QUERY(db, &SQL_REPLAY_FIND, name);
    if (rows_next(earlier)) {
        if (row_int(earlier, "content") != request->key.content)
            return &ERR_KEY_REUSED;
        request->status = (int)row_int(earlier, "status");
        buffer_add_text(&request->reply, row_text(earlier, "reply"));
        return NULL;
    }
    const struct problem *problem = work(request);
    if (!problem)
        DB_QUERY(db, &SQL_REPLAY_INSERT, name, db_int(request->key.content), db_int(request->status),
                 db_text(buffer_text(&request->reply)));
    return problem;
}

void idempotency_prune(struct db *db)
{
    DB_QUERY(db, &SQL_REPLAY_PRUNE, db_time(clock_now_ms() - KEEP_MS));
}
