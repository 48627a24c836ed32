/* Where a buyer stands in a sale. Everyone may poll this each second, so polls are batched like purchases,
 * and a queue is numbered at most twice a second however many ask. */
#include "service.h"

#include "statements.h"

enum { NUMBERING_MS = 500 };

struct numbering {
    struct map positions; /* int64_t, by user id */
    int64_t length;
};

static int64_t position_in_queue(struct flash *flash, struct db *db, const struct request *poll)
{
    if (clock_steady_ms() - flash->numbered_ms > NUMBERING_MS) {
        arena_free(flash->numberings.arena);
        flash->numberings = (struct map){.arena = arena_new()};
        flash->numbered_ms = clock_steady_ms();
    }
    struct arena *arena = flash->numberings.arena;
    struct numbering *numbering = map_get(&flash->numberings, &poll->id, sizeof poll->id);
    if (!numbering) {
        struct rows *rows = DB_QUERY(db, &SQL_QUEUE_ORDER, db_id(poll->id));
        int64_t *numbers = ARENA_ARRAY(arena, int64_t, rows_count(rows));
        numbering = ARENA_NEW(arena, struct numbering);
        numbering->positions.arena = arena;
        for (; rows_next(rows); numbers++) {
            *numbers = ++numbering->length;
            map_put_text(&numbering->positions, row_text(rows, "user_id"), numbers);
        }
        if (!db_failed(db))
            map_put(&flash->numberings, &poll->id, sizeof poll->id, numbering);
    }
    const int64_t *position = map_get_text(&numbering->positions, poll->caller);
    return position ? *position : numbering->length + 1;
}

static struct standing standing_from_row(struct rows *row)
{
    struct standing standing = {"none", row_id(row, "order_id"), ABSENT, ABSENT};
    const char *status = row_text(row, "order_status");
    int64_t queued_until = row_time(row, "expires_at");
    bool is_cancelled = status && strcmp(status, ORDER_STATUSES[STATUS_CANCELLED]) == 0;
    if (status && strcmp(status, ORDER_STATUSES[STATUS_PENDING_PAYMENT]) == 0)
        standing.state = "pending_payment";
    else if (queued_until > row_time(row, "now"))
        standing = (struct standing){"queued", NO_ID, ABSENT, queued_until};
    else if (status && !is_cancelled)
        standing.state = "paid";
    else if (queued_until > row_time(row, "ordered_at"))
        standing = (struct standing){"queue_timed_out", NO_ID, ABSENT, ABSENT};
    else if (status)
        standing.state = "cancelled";
    return standing;
}

struct overlooked {
    struct flash *flash;
    struct id sale_id;
};

static void review_overlooked(void *context)
{
    const struct overlooked *overlooked = context;
    flash_review(overlooked->flash, overlooked->sale_id);
}

/* A waiter who was passed over for being away may find units left when they come back. */
static void review_if_units_wait(struct flash *flash, struct db *db, struct map *reviewed, struct id sale_id,
                                 int64_t quantity)
{
    struct sale sale;
    if (!board_find(flash->board, sale_id, &sale) ||
        sale_refusal(&sale, flash_moment(flash, clock_now_ms()), quantity) ||
        map_get(reviewed, &sale_id, sizeof sale_id))
        return;
    struct overlooked *overlooked = ARENA_NEW(reviewed->arena, struct overlooked);
    *overlooked = (struct overlooked){flash, sale_id};
    map_put(reviewed, &sale_id, sizeof sale_id, overlooked);
    db_after_commit(db, review_overlooked, overlooked);
}

static void answer_polls(struct db *db, struct list *polls, void *module)
{
    struct flash *flash = module;
    struct table asked = {.arena = db_arena(db)}, present = {.arena = db_arena(db)};
    struct map reviewed = {.arena = db_arena(db)};
    int64_t note_after_ms = queue_poll_grain_ms(flash);
    LIST_EACH (const struct request, poll, polls)
        TABLE_ADD(&asked, db_id(poll->id), db_text(poll->caller));
    struct rows *rows = db_query_table(db, &SQL_STANDINGS, &asked);
    LIST_EACH (struct request, poll, polls) {
        if (!rows_next(rows) || !row_bool(rows, "sale_exists")) {
            poll->refusal = &ERR_NOT_FOUND;
            continue;
        }
        struct standing standing = standing_from_row(rows);
        if (standing.queued_until != ABSENT)
            standing.position = position_in_queue(flash, db, poll);
        emit_standing(&poll->reply, &standing);
        int64_t now_ms = row_time(rows, "now");
        if (row_time(rows, "expires_at") > now_ms && now_ms - row_time(rows, "polled_at") > note_after_ms) {
            TABLE_ADD(&present, db_id(poll->id), db_text(poll->caller));
            review_if_units_wait(flash, db, &reviewed, poll->id, row_int(rows, "quantity"));
        }
    }
    db_query_table(db, &SQL_QUEUE_NOTE_POLLS, &present);
}

void emit_standing(struct buffer *out, const struct standing *standing)
{
    emit_object(out, NULL);
    emit_word(out, "state", standing->state);
    emit_id(out, "order_id", standing->order_id);
    emit_int(out, "position", standing->position);
    emit_time(out, "queued_until", standing->queued_until);
    emit_time(out, "server_time", clock_now_ms());
    emit_object_end(out);
}

static const struct problem *leave_queue(struct request *request)
{
    struct table leaving = {.arena = request->arena};
    TABLE_ADD(&leaving, db_id(request->id), db_text(request->caller));
    db_query_table(request->db, &SQL_QUEUE_REMOVE, &leaving);
    return NULL;
}

const struct route FLASH_STANDING_ROUTES[] = {
    {"GET", "/v1/flash-sales/{id}/me", ACCESS_BUYER, "Read where I stand in a flash sale",
     .look_up = answer_polls, .reply = "Standing"},
    {"DELETE", "/v1/flash-sales/{id}/me", ACCESS_BUYER, "Leave the queue of a flash sale",
     .work = leave_queue, .status = 204},
    {0},
};
