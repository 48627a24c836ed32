/* An offer, and who may take it on what terms. Quotes and orders ask the same functions. */
#pragma once

#include "discount.h"
#include "shopd/audience/audience.h"
#include "shopd/order/orders.h"

enum offer_status { OFFER_ACTIVE, OFFER_PAUSED, OFFER_ENDED };
enum gate { GATE_SEE, GATE_JOIN, GATE_DISCOUNT, GATE_COUNT };

struct offer {
    struct id id;
    enum offer_status status;
    int64_t starts_at, ends_at, team_size, team_window_seconds, per_user_limit, payment_window_seconds;
    int64_t unit_cap;             /* or ABSENT */
    const char *source, *channel; /* NULL for any */
    struct discount discount;
    struct audience audiences[GATE_COUNT];
    bool completes_short_teams;
};

/* One of its SKUs, and the seats that forming teams still expect of that SKU and of the offer. */
struct listing {
    struct offer offer;
    struct goods goods;          /* at the original price */
    bool is_for_sale, is_listed; /* a SKU that was taken out of the offer still has its running teams */
    int64_t seats_open_in_sku, seats_open_in_offer, units_in_offer;
};

/* From the columns of `listing_view`. Texts are copied into the arena. */
struct listing *listing_from_row(struct arena *arena, struct rows *rows);

/* Someone who looks at an offer. */
struct prospect {
    const char *user_id; /* NULL without a token, which is in no audience */
    const char *source, *channel;
    struct membership memberships[GATE_COUNT];
    int64_t seats_held; /* in this offer */
};

/* clang-format off */
#define CHANNEL_FIELDS(type) \
    {"source", offsetof(type, prospect.source), FIELD_TEXT, false, 1, CHANNEL_NAME_MAX, .about = "The app that the buyer is in"}, \
    {"channel", offsetof(type, prospect.channel), FIELD_TEXT, false, 1, CHANNEL_NAME_MAX, .about = "The placement within it"}
/* clang-format on */

/* Adds to `questions` what has to be known about the prospect's audiences. */
void prospect_ask(struct prospect *prospect, const struct offer *offer, struct list *questions);

/* What the shop's settings have against any group order of this prospect, or NULL. */
const struct problem *prospect_refusal(const struct prospect *prospect, struct live_settings *settings);

/* A paused or ended offer stops new teams only. */
const struct problem *offer_refusal(const struct listing *listing, const struct prospect *prospect,
                                    int64_t now_ms, bool opens_team);

/* Whether a team of `size` can count on stock for all its seats, beside those that other teams expect. */
const struct problem *offer_room_refusal(const struct listing *listing, int64_t available, int64_t size);

int64_t price_for(const struct prospect *prospect, int64_t original_price, int64_t discounted_price);
