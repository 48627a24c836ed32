#include "shopd/order/address.h"

#include "shopd/order/ledger.h"
#include "statements.h"

#include <ctype.h>

enum { ADDRESSES_PER_BUYER_MAX = 50 };

static const char *check_phone(const char *text)
{
    return strpbrk(text, "0123456789") ? check_one_line(text) : "must have digits";
}

/* clang-format off */
#define PART(name, required, most) {MEMBER(struct address, name), FIELD_TEXT, required, required, most, .check = check_one_line}
#define ADDRESS_FIELDS(is_whole) \
    PART(recipient, is_whole, 100), \
    {MEMBER(struct address, phone), FIELD_TEXT, is_whole, 3, 32, .check = check_phone}, \
    PART(country, false, 64), PART(region, false, 100), PART(city, false, 100), PART(district, false, 100), \
    PART(street, is_whole, 300), PART(postal_code, false, 20)
#define DEFAULT_FIELD {MEMBER(struct address, is_default), FIELD_BOOL, .about = "True makes it the default"}
/* clang-format on */

const struct shape ADDRESS_INPUT = SHAPE(struct address, ADDRESS_FIELDS(true));
static const struct shape BOOK_ENTRY = SHAPE(struct address, ADDRESS_FIELDS(true), DEFAULT_FIELD);

const char *phone_key(struct arena *arena, const char *phone)
{
    if (!phone)
        return NULL;
    struct buffer digits = {.arena = arena};
    for (size_t i = strlen(phone); i-- > 0;)
        if (isdigit((unsigned char)phone[i]))
            buffer_add(&digits, &phone[i], 1);
    return buffer_text(&digits);
}

struct destination destination_of(struct arena *arena, const struct address *address)
{
    struct buffer json = {.arena = arena};
    emit_object(&json, NULL);
    emit_fields(&json, &ADDRESS_INPUT, address);
    emit_object_end(&json);
    return (struct destination){buffer_text(&json), phone_key(arena, address->phone)};
}

static void emit_entry(struct buffer *out, struct rows *rows)
{
    const char *details = row_text(rows, "details");
    emit_object(out, NULL);
    emit_id(out, "id", row_id(rows, "id"));
    emit_bool(out, "is_default", row_bool(rows, "is_default"));
    emit_json(out, NULL, details + 1); /* its members, and the closing brace */
}

static const struct problem *reply_entry(struct request *request, struct id id)
{
    struct rows *rows = DB_QUERY(request->db, &SQL_ADDRESS_BOOK, db_text(request->caller), db_id(id));
    if (!rows_next(rows))
        return &ERR_NOT_FOUND;
    emit_entry(&request->reply, rows);
    return NULL;
}

static const struct problem *read_address(struct request *request)
{
    return reply_entry(request, request->id);
}

static const struct problem *list_addresses(struct request *request)
{
    struct rows *rows = DB_QUERY(request->db, &SQL_ADDRESS_BOOK, db_text(request->caller), db_id(NO_ID));
    page_begin(&request->reply);
    while (rows_next(rows))
        emit_entry(&request->reply, rows);
    page_end(&request->reply, NO_ID);
    return NULL;
}

static const struct problem *store(struct request *request, const struct statement *statement, struct id id)
{
    const struct address *address = request->body;
    struct destination destination = destination_of(request->arena, address);
    DB_QUERY(request->db, statement, db_id(id), db_text(request->caller), db_text(destination.json),
             db_text(destination.phone_key), db_bool(address->is_default));
    return reply_entry(request, id);
}

static const struct problem *add_address(struct request *request)
{
    lock_buyer(request->db, request->caller);
    struct rows *book = DB_QUERY(request->db, &SQL_ADDRESS_BOOK, db_text(request->caller), db_id(NO_ID));
    if (rows_count(book) >= ADDRESSES_PER_BUYER_MAX)
        return problem_at(request->arena, &ERR_NO_ROOM, NULL, "a buyer has at most %d addresses",
                          ADDRESSES_PER_BUYER_MAX);
    return store(request, &SQL_ADDRESS_INSERT, id_new());
}

static const struct problem *replace_address(struct request *request)
{
    return store(request, &SQL_ADDRESS_UPDATE, request->id);
}

static const struct problem *delete_address(struct request *request)
{
    struct rows *deleted =
        DB_QUERY(request->db, &SQL_ADDRESS_DELETE, db_id(request->id), db_text(request->caller));
    return rows_count(deleted) ? NULL : &ERR_NOT_FOUND;
}

static const struct route ROUTES[] = {
    {"GET", "/v1/addresses", ACCESS_BUYER, "List my addresses", .work = list_addresses,
     .reply = "BookAddress[]"},
    {"POST", "/v1/addresses", ACCESS_BUYER, "Add an address", .work = add_address, .body = &BOOK_ENTRY,
     .keyed = true, .status = 201, .reply = "BookAddress", .refusals = REFUSALS(&ERR_NO_ROOM)},
    {"GET", "/v1/addresses/{id}", ACCESS_BUYER, "Read an address", .work = read_address,
     .reply = "BookAddress"},
    {"PUT", "/v1/addresses/{id}", ACCESS_BUYER, "Replace an address", .work = replace_address,
     .body = &BOOK_ENTRY, .reply = "BookAddress"},
    {"DELETE", "/v1/addresses/{id}", ACCESS_BUYER, "Delete an address", .work = delete_address,
     .status = 204},
    {0},
};

void addresses_add_routes(struct router *router)
{
    router_add(router, ROUTES, NULL);
}
