#include "service.h"

#include "shopd/http/cache.h"
#include "statements.h"

#include <stdlib.h>

static void fire_end(void *context, struct id team_id)
{
    (void)team_id;
    coalesced_task_request(&((struct group *)context)->ender);
}

struct group *group_start(struct orders *orders, struct redis *redis, struct lane *workers)
{
    struct group *group = allocate(sizeof *group);
    group->orders = orders;
    group->redis = redis;
    group->recent = recent_teams_new();
    group->promotion = settlement_hooks(group);
    group->end = (struct deadline_kind){"team", &SQL_TEAMS_DUE, fire_end, group};
    coalesced_task_init(&group->ender, workers, settlement_end_due_teams, group);
    group->showcases = showcases_new();
    group->shelf = cache_new();
    group->placer = placer_start(orders, &GROUP_SOURCE, group);
    list_add(&orders->promotions, &group->promotion);
    orders->seating = &TEAM_SEATING;
    delay_add_kind(orders->delay, &group->end);
    return group;
}

void group_add_routes(struct router *router, struct group *group)
{
    router_add(router, QUOTE_ROUTES, group);
    router_add(router, SHELF_ROUTES, group);
    router_add(router, TEAM_ROUTES, group);
    router_add(router, OFFER_ROUTES, group);
}

void group_stop(struct group *group)
{
    placer_stop(group->placer);
}

void group_free(struct group *group)
{
    showcases_free(group->showcases);
    cache_free(group->shelf);
    free(group->recent);
    free(group);
}
