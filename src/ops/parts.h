/* What the files of this module share. */
#pragma once

#include "shopd/http/router.h"

/* audit.c: the two halves of audit_run. */
void audit_open_snapshot(struct db *db);
void audit_check(struct db *db, struct list *differences);

/* auditor.c */
void auditor_add_routes(struct router *router, struct lane *workers);

/* description.c */
void description_add_routes(struct router *router);

/* monitoring.c */
extern const struct route MONITORING_ROUTES[];
void monitoring_start(void);
db_work monitoring_measure_backlogs;
