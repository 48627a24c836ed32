/* The channel and the purchase. */
#include "service.h"
#include "slot.h"

struct listing {
    struct page page;
    int64_t slot;
};

static const struct shape PURCHASE =
    SHAPE(struct purchase,
          {MEMBER(struct purchase, quantity), FIELD_INT, .min = 1, .max = QUANTITY_MAX, .fallback = "1"},
          ADDRESS_ID_FIELD(struct purchase),
          {MEMBER(struct purchase, code), FIELD_TEXT, .max = 500,
           .about = "A purchase code, where the sale has a guard"},
          {MEMBER(struct purchase, wait), FIELD_BOOL,
           .about = "Join the queue if nothing is left and units may come back"});
static const struct shape LISTING = SHAPE(struct listing, PAGE_FIELDS(struct listing),
                                          {MEMBER(struct listing, slot), FIELD_TIME,
                                           .about = "Only sales that run during the slot around this time"});
static const struct shape MENU =
    SHAPE(int64_t, {"slots", 0, FIELD_INT, .min = 1, .max = 24, .fallback = "5"});

static const struct problem *buy(struct request *request)
{
    struct flash *flash = request->module;
    struct purchase *purchase = (struct purchase *)request->body;
    purchase->sale_id = request->id;
    purchase->has_valid_code = purchase->code && code_is_valid(flash, request, purchase->code);
    /* A request with a key may be the replay of a winner's, which only PostgreSQL knows. */
    struct sale sale;
    const struct problem *refusal =
        !id_is_set(request->key.name) && board_find(flash->board, request->id, &sale)
            ? purchase_refusal(purchase, &sale, flash_moment(flash, clock_now_ms()))
            : NULL;
    return refusal ? refusal : placer_await(flash->placer, request, &purchase->placement);
}

static const struct problem *read_sale(struct request *request)
{
    struct flash *flash = request->module;
    bool is_known =
        board_emit_sale(flash->board, request->id, flash_moment(flash, clock_now_ms()), &request->reply);
    return is_known ? NULL : request_to_worker(request);
}

static const struct problem *fetch_sale(struct request *request)
{
    struct flash *flash = request->module;
    const struct sale *sale = sale_load(request->db, request->id);
    if (!sale)
        return &ERR_NOT_FOUND;
    board_put(flash->board, sale);
    emit_public_sale(&request->reply, sale, sale_terms_json(request->arena, sale), sale->product_json,
                     flash_moment(flash, clock_now_ms()));
    return NULL;
}

static const struct problem *list_sales(struct request *request)
{
    struct flash *flash = request->module;
    const struct listing *listing = request->query;
    struct slot slot = listing->slot == ABSENT
                           ? (struct slot){0, INT64_MAX}
                           : slot_around(listing->slot, flash->orders->config->flash_slot_hours);
    page_begin(&request->reply);
    page_end(&request->reply, board_emit_sales(flash->board, &listing->page, slot,
                                               flash_moment(flash, clock_now_ms()), &request->reply));
    return NULL;
}

static const struct problem *list_slots(struct request *request)
{
    struct flash *flash = request->module;
    const struct config *config = flash->orders->config;
    struct buffer *out = &request->reply;
    int64_t now_ms = clock_now_ms();
    emit_object(out, NULL);
    emit_array(out, "slots");
    struct slot slot = {.ends_at = now_ms};
    for (int64_t i = 0; i < *(const int64_t *)request->query; i++) {
        slot = slot_around(slot.ends_at, config->flash_slot_hours);
        emit_object(out, NULL);
        emit_time(out, "starts_at", slot.starts_at);
        emit_time(out, "ends_at", slot.ends_at);
        emit_word(out, "local_start", slot.local_start);
        emit_int(out, "sales", board_count_sales(flash->board, slot, now_ms));
        emit_object_end(out);
    }
    emit_array_end(out);
    emit_text(out, "time_zone", config->time_zone);
    emit_time(out, "server_time", now_ms);
    emit_object_end(out);
    return NULL;
}

const struct route FLASH_BUYER_ROUTES[] = {
    {"POST", "/v1/flash-sales/{id}/orders", ACCESS_BUYER, "Buy in a flash sale", .handle = buy,
     .observe = tally_count, .body = &PURCHASE, .keyed = true, .status = 201, .reply = "Order",
     .other_status = 202, .other_reply = "Standing",
     .refusals = REFUSALS(&ERR_INVALID_CODE, &ERR_BUYER_BLOCKED, &ERR_SALE_ENDED, &ERR_SALE_NOT_STARTED,
                          &ERR_SALE_PAUSED, &ERR_NOT_FOR_SALE, &ERR_SOLD_OUT, &ERR_LIMIT_REACHED,
                          &ERR_TOO_MANY_UNPAID)},
    {"GET", "/v1/flash-sales/{id}", ACCESS_PUBLIC, "Read a flash sale", .handle = read_sale,
     .work = fetch_sale, .reply = "FlashSaleDetail"},
    {"GET", "/v1/flash-sales", ACCESS_PUBLIC, "List running and coming flash sales", .handle = list_sales,
     .query = &LISTING, .reply = "FlashSale[]"},
    {"GET", "/v1/flash-sales/slots", ACCESS_PUBLIC, "List the current and next time slots",
     .handle = list_slots, .query = &MENU, .reply = "SlotMenu"},
    {0},
};
