/* What buyers and staff can do to an order, money aside. */
#include "routes.h"

#include "shopd/order/address.h"
#include "shopd/order/change.h"
#include "shopd/order/lifecycle.h"
#include "statements.h"

enum { EXTENSIONS_PER_ROUND = 1000 };

struct input {
    struct id id; /* in bulk */
    struct id address_id, flash_sale_id, group_buy_id;
    const char *note, *carrier, *tracking_number;
    int64_t until;
};

/* clang-format off */
#define INPUT(name) MEMBER(struct input, name)
#define REASON_FIELD {INPUT(note), FIELD_TEXT, false, 1, 500, .about = "Shown to the buyer"}
#define PARCEL_FIELDS \
    {INPUT(carrier), FIELD_TEXT, true, 1, 100, .check = check_one_line}, \
    {INPUT(tracking_number), FIELD_TEXT, true, 1, 100, .check = check_code}
#define UNTIL_FIELD {INPUT(until), FIELD_TIME, true, .about = "The new deadline; a later one stays as it is"}
/* clang-format on */

static const struct shape REASON = SHAPE(struct input, REASON_FIELD);
static const struct shape PARCEL = SHAPE(struct input, PARCEL_FIELDS);
static const struct shape NOTE = SHAPE(struct input, {INPUT(note), FIELD_TEXT, true, 1, 2000});
static const struct shape ADDRESS_CHOICE = SHAPE(struct input, {INPUT(address_id), FIELD_ID, true});
static const struct shape EXTENSION = SHAPE(struct input, UNTIL_FIELD);
static const struct shape PROMOTION_EXTENSION =
    SHAPE(struct input, {INPUT(flash_sale_id), FIELD_ID, .about = "This or the next"},
          {INPUT(group_buy_id), FIELD_ID}, UNTIL_FIELD);

static const struct shape ONE_ID = SHAPE(struct input, {INPUT(id), FIELD_ID, true});
static const struct shape ONE_REASON = SHAPE(struct input, {INPUT(id), FIELD_ID, true}, REASON_FIELD);
static const struct shape ONE_PARCEL = SHAPE(struct input, {INPUT(id), FIELD_ID, true}, PARCEL_FIELDS);
static const struct shape IDS = BULK_SHAPE(ONE_ID), REASONS = BULK_SHAPE(ONE_REASON),
                          PARCELS = BULK_SHAPE(ONE_PARCEL);

static const struct problem *act(struct ledger *ledger, struct change *change)
{
    return order_act(ledger, change->order, change->type->action, change->actor, NULL);
}

static const struct problem *cancel(struct ledger *ledger, struct change *change)
{
    const struct input *input = change->input;
    return order_cancel(ledger, change->order, change->buyer ? "buyer" : "staff", input->note, change->actor);
}

/* Shipping a shipped order again corrects its tracking. */
static const struct problem *ship(struct ledger *ledger, struct change *change)
{
    const struct input *input = change->input;
    struct order *order = change->order;
    struct buffer details = {.arena = ledger->arena};
    emit_fields(&details, &PARCEL, input);
    if (order->status == STATUS_SHIPPED && (strcmp(order->carrier, input->carrier) != 0 ||
                                            strcmp(order->tracking_number, input->tracking_number) != 0))
        ledger_record(ledger, order, "order.tracking_changed", change->actor, buffer_text(&details));
    const struct problem *problem =
        order_act(ledger, order, ACTION_SHIP, change->actor, buffer_text(&details));
    if (!problem) {
        order->carrier = input->carrier;
        order->tracking_number = input->tracking_number;
    }
    return problem;
}

static const struct problem *add_note(struct ledger *ledger, struct change *change)
{
    const struct input *input = change->input;
    ledger_record_text(ledger, change->order, "order.noted", change->actor, "note", input->note);
    return NULL;
}

/* A buyer may change it until the order is packed, as the label is printed then. Staff may until it ships. */
static const struct problem *set_address(struct ledger *ledger, struct change *change,
                                         struct destination address)
{
    struct order *order = change->order;
    if (order->status > (change->buyer ? STATUS_PAID : STATUS_READY_TO_SHIP))
        return order_refusal(ledger, order);
    if (order->address.json && strcmp(order->address.json, address.json) == 0)
        return NULL;
    order->address = address;
    ledger_record(ledger, order, "order.address_changed", change->actor, NULL);
    return NULL;
}

static void *look_up_addresses(struct ledger *ledger, struct list *changes)
{
    struct address_lookup *lookup = address_lookup_new(ledger->db);
    LIST_EACH (const struct change, change, changes)
        address_lookup_want(lookup, change->buyer, ((const struct input *)change->input)->address_id);
    address_lookup_ask(lookup);
    return lookup;
}

static const struct problem *choose_address(struct ledger *ledger, struct change *change)
{
    const struct input *input = change->input;
    struct destination address = {0};
    const struct problem *problem =
        address_lookup_get(change->prepared, change->buyer, input->address_id, &address);
    return problem ? problem : set_address(ledger, change, address);
}

static const struct problem *correct_address(struct ledger *ledger, struct change *change)
{
    return set_address(ledger, change, destination_of(ledger->arena, change->input));
}

static const struct problem *extend(struct ledger *ledger, struct change *change)
{
    const struct input *input = change->input;
    struct order *order = change->order;
    const struct problem *problem = check_extension(ledger->arena, input->until);
    if (problem)
        return problem;
    if (order->status != STATUS_PENDING_PAYMENT && order->status != STATUS_PENDING_CONFIRMATION)
        return order_refusal(ledger, order);
    int64_t until = order_has_team(order) ? smaller(input->until, order->latest_deadline) : input->until;
    if (until <= order->due_at)
        return NULL;
    order->due_at = until;
    if (!order_is_cash_on_delivery(order))
        order->pay_deadline = until;
    struct buffer details = {.arena = ledger->arena};
    emit_time(&details, "until", until);
    ledger_record(ledger, order, "order.extended", change->actor, buffer_text(&details));
    return NULL;
}

static const struct change_type CANCEL = {cancel, .moves_stock = true},
                                CONFIRM = {act, .action = ACTION_CONFIRM},
                                PACK = {act, .action = ACTION_PACK}, SHIP = {ship},
                                RECEIVE = {act, .action = ACTION_RECEIVE, .moves_stock = true},
                                ADD_NOTE = {add_note, .is_repeatable = true}, EXTEND = {extend},
                                CORRECT_ADDRESS = {correct_address},
                                CHOOSE_ADDRESS = {choose_address, look_up_addresses, .is_repeatable = true};

static const struct problem *extend_promotion(struct request *request)
{
    const struct input *input = request->body;
    const struct problem *problem = check_extension(request->arena, input->until);
    if (problem)
        return problem;
    if (id_is_set(input->flash_sale_id) == id_is_set(input->group_buy_id))
        return request_invalid(request, "flash_sale_id", "or group_buy_id is needed, and not both");
    struct list changes = {.arena = db_arena(request->db)};
    struct rows *rows =
        DB_QUERY(request->db, &SQL_ORDERS_TO_EXTEND, db_id(input->flash_sale_id), db_id(input->group_buy_id),
                 db_time(input->until), db_int(EXTENSIONS_PER_ROUND));
    while (rows_next(rows)) {
        struct change *change = ARENA_NEW(changes.arena, struct change);
        *change = change_for(request, &EXTEND);
        change->order_id = row_id(rows, "id");
        list_add(&changes, change);
        if (changes.count == EXTENSIONS_PER_ROUND)
            request->next_cursor = change->order_id;
    }
    changes_apply(request->module, request->db, &changes);
    request->next_count = request->count;
    LIST_EACH (const struct change, change, &changes)
        request->next_count += !change->job.problem;
    emit_object(&request->reply, NULL);
    emit_int(&request->reply, "extended", request->next_count);
    emit_object_end(&request->reply);
    return NULL;
}

#define BY_BUYERS(type) .handle = change_in_batch, .data = &(type), .reply = "Order"
#define BY_STAFF(type) .work = change_on_worker, .data = &(type), .reply = "Order"
#define IN_BULK(type) .work = change_in_bulk, .data = &(type), .reply = "BulkResult"
#define WRONG_STATUS REFUSALS(&ERR_INVALID_TRANSITION)

const struct route ORDER_CHANGING_ROUTES[] = {
    {"POST", "/v1/orders/{id}/cancel", ACCESS_BUYER, "Cancel my order", BY_BUYERS(CANCEL), .body = &REASON,
     .refusals = WRONG_STATUS},
    {"POST", "/v1/orders/{id}/receive", ACCESS_BUYER, "Confirm that my order arrived", BY_BUYERS(RECEIVE),
     .refusals = WRONG_STATUS},
    {"PUT", "/v1/orders/{id}/address", ACCESS_BUYER, "Choose the address of my order",
     BY_BUYERS(CHOOSE_ADDRESS), .body = &ADDRESS_CHOICE,
     .refusals = REFUSALS(&ERR_INVALID_TRANSITION, &ERR_NO_ROOM)},
    {"POST", "/v1/admin/orders/{id}/confirm", ACCESS_STAFF, "Confirm a cash on delivery order",
     .roles = ROLE(FULFILMENT) | ROLE(SUPPORT), BY_STAFF(CONFIRM), .refusals = WRONG_STATUS},
    {"POST", "/v1/admin/orders/{id}/pack", ACCESS_STAFF, "Pack an order", .roles = ROLE(FULFILMENT),
     BY_STAFF(PACK), .refusals = REFUSALS(&ERR_INVALID_TRANSITION, &ERR_NOT_SHIPPABLE)},
    {"POST", "/v1/admin/orders/{id}/ship", ACCESS_STAFF, "Ship an order", .roles = ROLE(FULFILMENT),
     BY_STAFF(SHIP), .body = &PARCEL, .refusals = REFUSALS(&ERR_INVALID_TRANSITION, &ERR_NOT_SHIPPABLE)},
    {"POST", "/v1/admin/orders/{id}/receive", ACCESS_STAFF, "Note that an order arrived",
     .roles = ROLE(FULFILMENT) | ROLE(SUPPORT), BY_STAFF(RECEIVE), .refusals = WRONG_STATUS},
    {"POST", "/v1/admin/orders/{id}/cancel", ACCESS_STAFF, "Cancel an unpaid order", .roles = ROLE(SUPPORT),
     BY_STAFF(CANCEL), .body = &REASON, .refusals = WRONG_STATUS},
    {"POST", "/v1/admin/orders/{id}/notes", ACCESS_STAFF, "Add a note for staff",
     .roles = ROLE(FULFILMENT) | ROLE(SUPPORT), BY_STAFF(ADD_NOTE), .body = &NOTE, .keyed = true,
     .refusals = REFUSALS(&ERR_NO_ROOM)},
    {"PUT", "/v1/admin/orders/{id}/address", ACCESS_STAFF, "Correct the address of an order",
     .roles = ROLE(SUPPORT), BY_STAFF(CORRECT_ADDRESS), .body = &ADDRESS_INPUT, .refusals = WRONG_STATUS},
    {"POST", "/v1/admin/orders/{id}/extend", ACCESS_STAFF, "Extend the deadline of an order",
     .roles = ROLE(SUPPORT), BY_STAFF(EXTEND), .body = &EXTENSION, .refusals = WRONG_STATUS},
    {"POST", "/v1/admin/orders/extend", ACCESS_STAFF,
     "Extend the deadlines of all unpaid orders in a promotion", .work = extend_promotion,
     .body = &PROMOTION_EXTENSION, .reply = "ExtensionResult"},
    {"POST", "/v1/admin/orders/pack", ACCESS_STAFF, "Pack many orders", .roles = ROLE(FULFILMENT),
     IN_BULK(PACK), .body = &IDS},
    {"POST", "/v1/admin/orders/ship", ACCESS_STAFF, "Ship many orders", .roles = ROLE(FULFILMENT),
     IN_BULK(SHIP), .body = &PARCELS},
    {"POST", "/v1/admin/orders/cancel", ACCESS_STAFF, "Cancel many orders", .roles = ROLE(SUPPORT),
     IN_BULK(CANCEL), .body = &REASONS},
    {0},
};
