/* What is on offer to everyone, for a storefront's list. The quote has the terms for one buyer. */
#include "service.h"

#include "shopd/http/cache.h"
#include "statements.h"

enum { PAGE_COST = 10 };

static void emit_offered_sku(struct request *request, struct rows *rows)
{
    struct buffer *out = &request->reply;
    struct discount discount = discount_from_json(request->arena, row_text(rows, "discount"));
    bool is_for_all = !id_is_set(row_id(rows, "discount_audience_id"));
    int64_t price = row_int(rows, "price");
    emit_object(out, NULL);
    emit_id(out, "group_buy_id", row_id(rows, "group_buy_id"));
    emit_id(out, "sku_id", row_id(rows, "id"));
    emit_id(out, "product_id", row_id(rows, "product_id"));
    emit_text(out, "title", row_text(rows, "title"));
    emit_json(out, "options", row_text(rows, "options"));
    emit_text(out, "image", row_text(rows, "image"));
    emit_int(out, "original_price", price);
    emit_int(out, "pay_price", is_for_all ? discount_apply(&discount, price) : price);
    emit_int(out, "team_size", row_int(rows, "team_size"));
    emit_time(out, "ends_at", row_time(rows, "ends_at"));
    emit_object_end(out);
}

static const struct problem *list_offered_skus(struct request *request)
{
    const struct group *group = request->module;
    const struct page *page = request->query;
    bool is_on = settings_now(group->orders->settings).group_buys_enabled;
    struct rows *rows =
        DB_QUERY(request->db, &SQL_OFFER_SHELF, db_id(page->cursor), is_on ? page_fetch(page) : db_int(0));
    return reply_page_with(request, page, rows, emit_offered_sku);
}

static const struct problem *from_cache(struct request *request)
{
    request->cost = PAGE_COST;
    return cache_reply(((struct group *)request->module)->shelf, request);
}

const struct route SHELF_ROUTES[] = {
    {"GET", "/v1/group-buys", ACCESS_PUBLIC, "List the SKUs that anyone can buy as a team",
     .handle = from_cache, .work = list_offered_skus, .cached = true, .query = &PAGE_QUERY,
     .reply = "OfferedSku[]"},
    {0},
};
