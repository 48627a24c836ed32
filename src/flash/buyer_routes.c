#include "service.h"

static const struct shape PURCHASE =
    SHAPE(struct purchase,
          {MEMBER(struct purchase, quantity), FIELD_INT, .min = 1, .max = QUANTITY_MAX, .fallback = "1"},
          ADDRESS_ID_FIELD(struct purchase));

static const struct problem *buy(struct request *request)
{
    struct flash *flash = request->module;
    struct purchase *purchase = (struct purchase *)request->body;
    purchase->sale_id = request->id;
    /* A request with a key may be the replay of a winner's, which only PostgreSQL knows. */
    const struct problem *refusal =
        id_is_set(request->key.name) ? NULL : board_refusal(flash->board, request->id, purchase->quantity);
    return refusal ? refusal : placer_await(flash->placer, request, &purchase->placement);
}

static const struct problem *read_sale(struct request *request)
{
    struct flash *flash = request->module;
    return board_emit_sale(flash->board, request->id, &request->reply) ? NULL : request_to_worker(request);
}

static const struct problem *fetch_sale(struct request *request)
{
    struct flash *flash = request->module;
    const struct sale *sale = sale_load(request->db, request->id);
    if (!sale)
        return &ERR_NOT_FOUND;
    board_put(flash->board, sale);
    emit_object(&request->reply, NULL);
    emit_sale_terms(&request->reply, sale);
    emit_sale_state(&request->reply, sale, clock_now_ms());
    emit_object_end(&request->reply);
    return NULL;
}

static const struct problem *list_sales(struct request *request)
{
    struct flash *flash = request->module;
    const struct page *page = request->query;
    page_begin(&request->reply);
    page_end(&request->reply, board_emit_sales(flash->board, page->cursor, page->limit, &request->reply));
    return NULL;
}

const struct route FLASH_BUYER_ROUTES[] = {
    {"POST", "/v1/flash-sales/{id}/orders", ACCESS_BUYER, "Buy in a flash sale", .handle = buy,
     .body = &PURCHASE, .keyed = true, .status = 201, .reply = "Order",
     .refusals = REFUSALS(&ERR_SALE_ENDED, &ERR_SALE_NOT_STARTED, &ERR_NOT_FOR_SALE, &ERR_SOLD_OUT,
                          &ERR_LIMIT_REACHED)},
    {"GET", "/v1/flash-sales/{id}", ACCESS_PUBLIC, "Read a flash sale", .handle = read_sale,
     .work = fetch_sale, .reply = "FlashSale"},
    {"GET", "/v1/flash-sales", ACCESS_PUBLIC, "List running and coming flash sales", .handle = list_sales,
     .query = &PAGE_QUERY, .reply = "FlashSale[]"},
    {0},
};
