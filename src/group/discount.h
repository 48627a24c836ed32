#pragma once

#include "shopd/core/fields.h"

struct discount {
    const char *kind;
    int64_t amount, minimum, percent, price; /* those that the kind does not use are ABSENT */
};

extern const struct shape DISCOUNT;

/* That the discount has exactly the numbers of its kind. */
const struct problem *discount_check(struct arena *arena, const struct discount *discount);

const char *discount_to_json(struct arena *arena, const struct discount *discount);
struct discount discount_from_json(struct arena *arena, const char *json);

/* From 1 to the original price. */
int64_t discount_apply(const struct discount *discount, int64_t original_price);
