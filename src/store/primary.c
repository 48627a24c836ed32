#include "primary.h"

#include "shopd/core/clock.h"
#include "shopd/core/log.h"

#include <netdb.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum {
    SILENCE_MS = 1000,    /* a refusal comes sooner, and libpq's shortest timeout later */
    NEXT_SEARCH_MS = 500, /* if nobody else has begun one by then, even a caller in a hurry does */
};

struct place {
    char host[NI_MAXHOST], port[NI_MAXSERV];
};

static struct {
    pthread_mutex_t lock;
    struct place place; /* empty until it is first found */
    bool is_in_doubt, is_silent;
    int64_t found_ms, missed_ms; /* when a search last ended either way, on the steady clock */
    int searches;                /* under way */
} primary = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* To the one `place`, or if that is empty to the first of the URL's hosts that takes writes. */
static PGconn *connect_to(const char *url, const struct place *place)
{
    /* The URL comes after our defaults, so it overrides them, and before what it may not override. */
    const char *settings[][2] = {
        {"connect_timeout", "2"},  {"application_name", "shopd"},
        {"keepalives_idle", "10"}, {"target_session_attrs", "read-write"},
        {"dbname", url},           {"client_encoding", "UTF8"},
        {"host", place->host},     {"port", place->port},
    };
    const char *keys[COUNT_OF(settings) + 1] = {0}, *values[COUNT_OF(settings) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        keys[i] = settings[i][0];
        values[i] = settings[i][1];
    }
    return PQconnectdbParams(keys, values, true);
}

static bool leads_to(const PGconn *postgres, const struct place *place)
{
    return strcmp(PQhost(postgres), place->host) == 0 && strcmp(PQport(postgres), place->port) == 0;
}

static void note_found(const PGconn *postgres)
{
    if (*primary.place.host && !leads_to(postgres, &primary.place))
        LOG(LOG_INFO, "PostgreSQL has a new primary", "host", PQhost(postgres), "port", PQport(postgres));
    snprintf(primary.place.host, sizeof primary.place.host, "%s", PQhost(postgres));
    snprintf(primary.place.port, sizeof primary.place.port, "%s", PQport(postgres));
    primary.found_ms = clock_steady_ms();
    primary.is_in_doubt = primary.is_silent = false;
}

static void note_missed(int64_t began_ms)
{
    if (primary.found_ms > began_ms)
        return; /* another search has done better meanwhile */
    primary.missed_ms = clock_steady_ms();
    primary.is_in_doubt = true;
    primary.is_silent = primary.missed_ms - began_ms >= SILENCE_MS;
}

PGconn *primary_connect(const char *url, bool is_in_a_hurry)
{
    const struct place anywhere = {0};
    int64_t began_ms = clock_steady_ms();
    pthread_mutex_lock(&primary.lock);
    bool gives_up = is_in_a_hurry && primary.is_silent &&
                    (primary.searches || began_ms < primary.missed_ms + NEXT_SEARCH_MS);
    struct place place = primary.is_in_doubt ? anywhere : primary.place;
    primary.searches += !gives_up;
    pthread_mutex_unlock(&primary.lock);
    if (gives_up)
        return NULL;

    PGconn *postgres = connect_to(url, &place);
    if (PQstatus(postgres) != CONNECTION_OK && *place.host && clock_steady_ms() - began_ms < SILENCE_MS) {
        PQfinish(postgres);
        postgres = connect_to(url, &anywhere);
    }
    pthread_mutex_lock(&primary.lock);
    primary.searches--;
    if (PQstatus(postgres) == CONNECTION_OK)
        note_found(postgres);
    else
        note_missed(began_ms);
    pthread_mutex_unlock(&primary.lock);
    return postgres;
}

void primary_doubt(void)
{
    pthread_mutex_lock(&primary.lock);
    primary.is_in_doubt = true;
    pthread_mutex_unlock(&primary.lock);
}

bool primary_has_left(const PGconn *postgres)
{
    pthread_mutex_lock(&primary.lock);
    bool has_left = !leads_to(postgres, &primary.place);
    pthread_mutex_unlock(&primary.lock);
    return has_left;
}
