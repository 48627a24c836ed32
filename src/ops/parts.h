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

/* health.c */
struct health {
    _Atomic int64_t ready_until_ms;
};
extern const struct route HEALTH_ROUTES[], WAITING_ROUTES[];
void health_start(struct health *health);
void health_note_probe(struct health *health, bool was_answered);

/* monitoring.c */
extern const struct route MONITORING_ROUTES[];
void monitoring_start(void);
db_work monitoring_measure_backlogs;
