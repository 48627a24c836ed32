#include "identity_provider.h"

#include "key_set.h"
#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"
#include "shopd/core/log.h"
#include "shopd/core/thread.h"
#include "shopd/http/courier.h"

#include <stdatomic.h>

enum { FETCH_WAIT_MS = 5000, FETCH_GAP_MS = 3000, KEYS_FRESH_MS = 300000, REMEMBERED_TOKENS = 1 << 16 };

struct identity_provider {
    const char *url;
    struct ticker *fetcher;
    atomic_bool is_wanted, is_failing, stopping;
    _Atomic int64_t fetched_ms;
    pthread_rwlock_t lock; /* guards the keys and the salt */
    struct key_set *keys;
    uint64_t salt; /* secret, and new with each set, so that a withdrawn key's tokens are forgotten */
    _Atomic uint64_t verified[REMEMBERED_TOKENS]; /* salted hashes of tokens whose signature held */
};

static void adopt(struct identity_provider *provider, struct key_set *keys)
{
    pthread_rwlock_wrlock(&provider->lock);
    key_set_free(provider->keys);
    provider->keys = keys;
    random_bytes(&provider->salt, sizeof provider->salt);
    pthread_rwlock_unlock(&provider->lock);
}

static void fetch_if_due(void *context)
{
    struct identity_provider *provider = context;
    int64_t age_ms = clock_steady_ms() - provider->fetched_ms;
    if (provider->stopping || (!provider->is_wanted && !provider->is_failing && age_ms < KEYS_FRESH_MS))
        return;
    struct errand errand = {arena_new(), provider->url, .timeout_ms = FETCH_WAIT_MS};
    errand_run(&errand, "jwks");
    struct key_set *keys =
        !errand.error && errand.status == 200 ? key_set_parse(buffer_text(&errand.answer)) : NULL;
    if (keys)
        adopt(provider, keys);
    else
        LOG(LOG_WARNING, "idp_jwks_url gave no RS256 or ES256 key", "reason", errand.error);
    provider->is_failing = !keys;
    provider->fetched_ms = clock_steady_ms();
    provider->is_wanted = false;
    arena_free(errand.arena);
}

static const struct problem *miss_key(struct identity_provider *provider, struct arena *arena)
{
    if (provider->url && clock_steady_ms() - provider->fetched_ms > FETCH_GAP_MS &&
        !atomic_exchange(&provider->is_wanted, true))
        ticker_wake(provider->fetcher);
    if (provider->is_wanted || provider->is_failing)
        return problem_at(arena, &ERR_UNAVAILABLE, NULL, "the identity provider's keys are being fetched");
    return problem_at(arena, &ERR_UNAUTHORIZED, NULL, "the identity provider has no such key");
}

static enum key_verdict verify_once(struct identity_provider *provider, struct arena *arena,
                                    const json_t *header, const char *token)
{
    struct buffer salted = {.arena = arena};
    buffer_add(&salted, &provider->salt, sizeof provider->salt);
    buffer_add_text(&salted, token);
    uint64_t hash[2];
    memcpy(hash, sha256(salted.data, salted.size).bytes, sizeof hash);
    _Atomic uint64_t *slot = &provider->verified[hash[0] % REMEMBERED_TOKENS];
    if (*slot == hash[1])
        return KEY_ACCEPTS;
    enum key_verdict verdict = key_set_verify(provider->keys, arena, header, token);
    if (verdict == KEY_ACCEPTS)
        *slot = hash[1];
    return verdict;
}

const struct problem *identity_provider_check(struct identity_provider *provider, struct arena *arena,
                                              const json_t *header, const char *token)
{
    if (!json_text_is(header, "alg", "RS256") && !json_text_is(header, "alg", "ES256"))
        return problem_at(arena, &ERR_UNAUTHORIZED, NULL,
                          "the token is not signed with HS256, RS256 or ES256");
    pthread_rwlock_rdlock(&provider->lock);
    enum key_verdict verdict = provider->keys ? verify_once(provider, arena, header, token) : KEY_UNKNOWN;
    pthread_rwlock_unlock(&provider->lock);
    if (verdict == KEY_REFUSES)
        return problem_at(arena, &ERR_UNAUTHORIZED, NULL, "the token is not signed by the identity provider");
    return verdict == KEY_UNKNOWN ? miss_key(provider, arena) : NULL;
}

static void free_keys(void *provider)
{
    key_set_free(((struct identity_provider *)provider)->keys);
}

struct identity_provider *identity_provider_new(struct arena *arena, const struct config *config,
                                                const char **error)
{
    struct identity_provider *provider = ARENA_NEW(arena, struct identity_provider);
    provider->url = config->idp_jwks_url;
    provider->is_wanted = provider->url;
    provider->lock = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    arena_on_free(arena, free_keys, provider);
    if (config->idp_keys)
        adopt(provider, key_set_parse(config->idp_keys));
    *error = !config->idp_keys == !provider->url ? "idp_issuer needs idp_jwks_url or idp_keys, and not both"
             : config->idp_keys && !provider->keys
                 ? "idp_keys holds no RSA key of 2048 bits or more, and no P-256 key"
                 : NULL;
    return *error ? NULL : provider;
}

void identity_provider_start(struct identity_provider *provider)
{
    if (provider->url)
        provider->fetcher = ticker_start("jwks", FETCH_GAP_MS, fetch_if_due, provider);
}

void identity_provider_stop(struct identity_provider *provider)
{
    provider->stopping = true;
    if (provider->url)
        ticker_stop(provider->fetcher);
}
