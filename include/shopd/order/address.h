/* Buyers' address books, and the copies that orders take from them. */
#pragma once

#include "shopd/http/router.h"
#include "shopd/order/order.h"

struct address {
    const char *recipient, *phone, *country, *region, *city, *district, *street, *postal_code;
    bool is_default;
};

extern const struct shape ADDRESS_INPUT; /* without is_default */

struct destination destination_of(struct arena *arena, const struct address *address);

/* A phone number's digits, last first, so that an index finds it with or without its prefixes. */
const char *phone_key(struct arena *arena, const char *phone);

/* Look-ups for a batch: say what is wanted, ask, then get. NO_ID stands for the buyer's default. */
struct address_lookup *address_lookup_new(struct db *db);
void address_lookup_want(struct address_lookup *lookup, const char *user_id, struct id address_id);
void address_lookup_ask(struct address_lookup *lookup);

/* Refuses an id that is not in this buyer's book. Having no default leaves `destination` empty. */
const struct problem *address_lookup_get(struct address_lookup *lookup, const char *user_id,
                                         struct id address_id, struct destination *destination);

void addresses_add_routes(struct router *router);
