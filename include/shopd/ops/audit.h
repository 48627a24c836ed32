#pragma once

#include "shopd/store/db.h"

/* Checks in one snapshot that stock, seats and money balance. Adds a line of JSON per difference, up to a
 * hundred for each check. Inside db_run, before any other query. */
void audit_run(struct db *db, struct list *differences);
