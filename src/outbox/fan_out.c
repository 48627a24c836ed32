/* Turns each endpoint's next events into deliveries, a round's worth at a time. */
#include "service.h"

#include "statements.h"

#include <fnmatch.h>

enum {
    EVENTS_PER_ROUND = 2000,
    /* While orders pour in, they come first, and deliveries catch up afterwards. */
    BURST_EVENTS = 1000,
    EVENTS_PER_ROUND_IN_BURST = 50,
};

static bool is_wanted(const json_t *patterns, const char *type)
{
    for (size_t i = 0; i < json_array_size(patterns); i++)
        if (fnmatch(json_string_value(json_array_get(patterns, i)), type, 0) == 0)
            return true;
    return false;
}

/* Adds the endpoint's next team events, or its next other events. Returns its new position among those. */
static int64_t follow_feed(struct db *db, const char *currency, struct rows *endpoint, bool of_teams,
                           int64_t limit, struct table *deliveries)
{
    struct id id = row_id(endpoint, "id");
    const json_t *patterns = json_parse_own(deliveries->arena, row_text(endpoint, "events"));
    int64_t position = row_int(endpoint, of_teams ? "team_position" : "position");
    const struct list *events =
        feed_read(db, of_teams ? &SQL_TEAM_EVENTS_READ : &SQL_EVENTS_READ, currency, position, limit);
    LIST_EACH (const struct event, event, events) {
        position = event->position;
        if (event->is_of_team == of_teams &&
            (id_is_set(event->webhook_id) ? id_equal(event->webhook_id, id)
                                          : is_wanted(patterns, event->type)))
            TABLE_ADD(deliveries, db_id(id_new()), db_id(id), db_text(event->id), db_text(event->json));
    }
    return position;
}

/* A burst is told by the feed's growth, since other daemons and pollers give events their positions too. */
const struct problem *fan_out_events(struct db *db, void *context)
{
    struct fan_out *fan_out = context;
    struct rows *census = db_query(db, &SQL_WEBHOOKS_CENSUS, NULL, 0);
    if (!rows_next(census))
        return NULL;
    int64_t growth = row_int(census, "newest") - fan_out->newest_position;
    int64_t limit = growth > BURST_EVENTS ? EVENTS_PER_ROUND_IN_BURST : EVENTS_PER_ROUND;
    fan_out->newest_position += growth;
    fan_out->has_endpoints = row_int(census, "active");
    if (!row_int(census, "behind"))
        return NULL;
    struct table deliveries = {.arena = db_arena(db)};
    for (struct rows *endpoint = db_query(db, &SQL_WEBHOOKS_BEHIND, NULL, 0); rows_next(endpoint);) {
        int64_t team_position =
            follow_feed(db, fan_out->currency, endpoint, true, EVENTS_PER_ROUND, &deliveries);
        int64_t position = follow_feed(db, fan_out->currency, endpoint, false, limit, &deliveries);
        DB_QUERY(db, &SQL_WEBHOOKS_ADVANCE, db_id(row_id(endpoint, "id")), db_int(position),
                 db_int(team_position));
    }
    db_query_table(db, &SQL_DELIVERIES_INSERT, &deliveries);
    return NULL;
}
