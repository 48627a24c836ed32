#include "service.h"

#include <pthread.h>

enum { SLOTS = 1024, TRUSTED_MS = 500 };

struct sighting {
    struct team team;
    int64_t seen_ms;
};

/* A newer team simply takes an older one's slot. */
struct recent_teams {
    pthread_mutex_t lock;
    struct sighting slots[SLOTS];
};

struct recent_teams *recent_teams_new(void)
{
    struct recent_teams *recent = allocate(sizeof *recent);
    pthread_mutex_init(&recent->lock, NULL);
    return recent;
}

static struct sighting *slot_of(struct recent_teams *recent, struct id id)
{
    return &recent->slots[(id.bytes[14] << 8 | id.bytes[15]) % SLOTS];
}

void recent_teams_note(struct recent_teams *recent, const struct team *team)
{
    struct sighting sighting = {*team, clock_steady_ms()};
    pthread_mutex_lock(&recent->lock);
    *slot_of(recent, team->id) = sighting;
    pthread_mutex_unlock(&recent->lock);
}

const struct problem *recent_teams_refusal(struct recent_teams *recent, struct id offer_id, struct id team_id)
{
    pthread_mutex_lock(&recent->lock);
    struct sighting sighting = *slot_of(recent, team_id);
    pthread_mutex_unlock(&recent->lock);
    bool is_known = id_equal(sighting.team.id, team_id) && id_equal(sighting.team.offer_id, offer_id) &&
                    clock_steady_ms() - sighting.seen_ms < TRUSTED_MS;
    return is_known ? team_refusal(&sighting.team, clock_now_ms()) : NULL;
}
