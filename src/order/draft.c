/* From a draft to a placed order. */
#include "shopd/order/ledger.h"

struct goods goods_from_row(struct arena *arena, struct rows *rows)
{
    struct goods goods;
    goods.sku_id = row_id(rows, "sku_id");
    goods.code = arena_text(arena, row_text(rows, "code"));
    goods.title = arena_text(arena, row_text(rows, "title"));
    goods.options_json = arena_text(arena, row_text(rows, "options"));
    goods.unit_price = row_int(rows, "price");
    return goods;
}

struct order *ledger_draft(struct ledger *ledger, enum order_kind kind, const char *user_id)
{
    struct order *draft = ARENA_NEW(ledger->arena, struct order);
    draft->kind = kind;
    draft->user_id = user_id;
    draft->cancelled_at = draft->stored_due_at = ABSENT;
    draft->refunds.arena = draft->lines.arena = draft->new_history.arena = ledger->arena;
    return draft;
}

int64_t ledger_add_line(struct ledger *ledger, struct order *draft, const struct goods *goods,
                        int64_t quantity)
{
    draft->units += quantity;
    draft->total += goods->unit_price * quantity;
    LIST_EACH (struct line, line, &draft->lines)
        if (line->goods == goods)
            return line->quantity += quantity;
    struct line *line = ARENA_NEW(ledger->arena, struct line);
    *line = (struct line){goods->sku_id, quantity, goods};
    list_add(&draft->lines, line);
    return quantity;
}

static const char *snapshot_lines(struct arena *arena, const struct list *lines)
{
    struct buffer out = {.arena = arena};
    emit_array(&out, NULL);
    LIST_EACH (const struct line, line, lines) {
        emit_object(&out, NULL);
        emit_id(&out, "sku_id", line->sku_id);
        emit_text(&out, "code", line->goods->code);
        emit_text(&out, "title", line->goods->title);
        emit_json(&out, "options", line->goods->options_json);
        emit_int(&out, "quantity", line->quantity);
        emit_int(&out, "unit_price", line->goods->unit_price);
        emit_object_end(&out);
    }
    emit_array_end(&out);
    return buffer_text(&out);
}

/* In a sale, a batch's orders mostly have the same single line. */
static void snapshot_or_share_lines(struct ledger *ledger, struct order *draft)
{
    const struct line *line = draft->lines.items[0];
    uintptr_t key[] = {(uintptr_t)line->goods, (uintptr_t)line->quantity};
    bool is_single = draft->lines.count == 1;
    const struct order *first = is_single ? map_get(&ledger->first_with_lines, key, sizeof key) : NULL;
    draft->lines_json = first ? first->lines_json : snapshot_lines(ledger->arena, &draft->lines);
    draft->lines_of = first ? first->id : NO_ID;
    if (is_single && !first)
        map_put(&ledger->first_with_lines, key, sizeof key, draft);
}

void ledger_place(struct ledger *ledger, struct order *draft, int64_t window_ms)
{
    draft->id = ledger_new_id(ledger);
    draft->created_at = ledger_now(ledger);
    draft->due_at = draft->created_at + window_ms;
    draft->pay_deadline = draft->status == STATUS_PENDING_PAYMENT ? draft->due_at : ABSENT;
    snapshot_or_share_lines(ledger, draft);
    ledger_move_units(ledger, draft, MOVE_ORDERED);
    list_add(&ledger->placed, draft);
    TABLE_ADD(&ledger->events, db_id(draft->id), db_int(0));
}
