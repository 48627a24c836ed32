/* The body fields that refunds and requests for them share. */
#pragma once

#include "shopd/order/money.h"

struct input {
    struct id id; /* of the order, in bulk */
    struct refund_terms terms;
    const char *reason;
};

/* clang-format off */
#define TERM(name) #name, offsetof(struct input, terms.name)
#define AMOUNT_FIELD(otherwise) {TERM(amount), FIELD_INT, false, 1, AMOUNT_MAX, .about = "By default, " otherwise}
#define NOTE_FIELD {TERM(note), FIELD_TEXT, false, 1, 500, .about = "Shown to the buyer"}
#define RESTOCK_FIELD \
    {TERM(restock), FIELD_LIST, .max = ORDER_LINES_MAX, .shape = &LINE_INPUT, .about = "Units to sell again"}
/* clang-format on */
