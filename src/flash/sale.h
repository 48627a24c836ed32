/* A sale's terms and state, and the rules that follow from them alone. */
#pragma once

#include "shopd/order/ledger.h"

enum guard { GUARD_NONE, GUARD_CODE, GUARD_CAPTCHA };
extern const char *const GUARDS[];

struct sale {
    struct id id, product_id;
    struct goods goods; /* at the sale's price */
    int64_t original_price;
    int64_t starts_at, ends_at, per_user_limit, payment_window_seconds, queue_seconds;
    enum guard guard;
    bool paused;
    bool is_for_sale; /* its SKU and product are active */
    int64_t terms_version;
    const char *image, *product_json; /* only from `sale_details` */

    struct counts counts; /* of its pool */
    bool closed;
    int64_t stock_version;
};

/* What a sale's state depends on besides the sale. */
struct moment {
    int64_t now_ms;
    bool switched_on; /* the shop's kill switch */
};

/* From `sale_columns`, without the stock, and from `sale_details`. Texts are copied into the arena. */
struct sale *sale_from_row(struct arena *arena, struct rows *rows);
struct sale *sale_with_details_from_row(struct arena *arena, struct rows *rows);
struct sale *sale_load(struct db *db, struct id id); /* with details; NULL if there is none */

void sale_take_stock(struct sale *sale, const struct pool *pool);

/* Why the sale is not running, and why nobody can buy `quantity` units now; or NULL. */
const struct problem *sale_window_refusal(const struct sale *sale, int64_t now_ms);
const struct problem *sale_refusal(const struct sale *sale, struct moment moment, int64_t quantity);

/* The most that anyone could still get, if every unpaid order lapsed. */
int64_t sale_units_in_play(const struct counts *counts);

void sale_place(struct ledger *ledger, const struct sale *sale, struct order *draft, int64_t quantity);

/* JSON members: those that change only with `terms_version`, and those that change by the moment. */
void emit_sale_terms(struct buffer *out, const struct sale *sale);
void emit_sale_state(struct buffer *out, const struct sale *sale, struct moment moment);

/* A sale as buyers see it, from its terms as sale_terms_json gave them. `product_json` is NULL in a list. */
const char *sale_terms_json(struct arena *arena, const struct sale *sale);
void emit_public_sale(struct buffer *out, const struct sale *sale, const char *terms_json,
                      const char *product_json, struct moment moment);
