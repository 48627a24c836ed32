/* What a quote shows to everyone alike. It is read at most twice a second per SKU and channel. */
#pragma once

#include "offer.h"

struct shown_team {
    struct id id;
    int64_t size, locked, paid, ends_at, original_price, pay_price;
};

struct showcase {
    struct listing *listing; /* NULL if the SKU is in no running offer */
    int64_t available, teams, completed_teams;
    struct list joinable; /* struct shown_team */
};

struct shown_team *shown_team_from_row(struct arena *arena, struct rows *rows);

struct showcases *showcases_new(void);
void showcases_free(struct showcases *showcases);
void showcases_forget(void *context); /* the struct showcases; what it holds is outdated */

/* For one thread only. What it loads lasts until it next drops the old ones. NULL if the db has failed. */
void showcases_drop_old(struct showcases *showcases);
const struct showcase *showcases_load(struct showcases *showcases, struct db *db, struct id sku_id,
                                      const struct prospect *prospect);

/* For any thread, without I/O. NULL if there is no fresh one; otherwise it must be given back at once. */
const struct showcase *showcases_borrow(struct showcases *showcases, struct arena *arena, struct id sku_id,
                                        const struct prospect *prospect);
void showcases_give_back(struct showcases *showcases);
