#pragma once

#include "shopd/store/db.h"

/* Applies the migrations that the database lacks, and fixes the shop's currency at the first start. Safe when
 * several daemons start together. A database that this build must not use gives a problem with a detail. */
const struct problem *migrate(struct db *db, const char *currency);
