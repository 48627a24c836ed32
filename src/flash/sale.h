/* A sale's terms and state, and the rules that follow from them alone. */
#pragma once

#include "shopd/order/ledger.h"

struct sale {
    struct id id, product_id;
    struct goods goods; /* at the sale's price */
    int64_t original_price;
    int64_t starts_at, ends_at, per_user_limit, payment_window_seconds;
    bool is_for_sale; /* its SKU and product are active */
    int64_t terms_version;

    struct counts counts; /* of its pool */
    bool closed;
    int64_t stock_version;
};

/* From the columns of `sale_view`. Texts are copied into the arena. */
struct sale *sale_from_row(struct arena *arena, struct rows *rows);
struct sale *sale_load(struct db *db, struct id id); /* NULL if there is none */

void sale_take_stock(struct sale *sale, const struct pool *pool);

/* Why nobody can buy `quantity` units now, or NULL. */
const struct problem *sale_refusal(const struct sale *sale, int64_t now_ms, int64_t quantity);

/* JSON members: those that change only with `terms_version`, and those that change by the moment. */
void emit_sale_terms(struct buffer *out, const struct sale *sale);
void emit_sale_state(struct buffer *out, const struct sale *sale, int64_t now_ms);
