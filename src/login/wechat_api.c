#include "wechat_api.h"

#include "shopd/core/clock.h"
#include "shopd/core/log.h"
#include "shopd/http/courier.h"

#include <inttypes.h>
#include <pthread.h>

enum {
    CALL_MS = 5000,
    RENEW_AHEAD_SECONDS = 240, /* WeChat gives a new token in the old one's last five minutes */
    TOKEN_SECONDS_MAX = 7200,
    REST_AFTER_FAILURE_MS = 1000,
    TOKEN_BYTES_MAX = 2048,
};

enum errcode {
    TOKEN_REPLACED = 40001,
    TOKEN_WRONG = 40014,
    TOKEN_EXPIRED = 42001,
    CODE_WRONG = 40029,
    CODE_USED = 40163,
    CODE_EXPIRED = 42003,
    USER_BARRED = 40226,
};

struct wechat_api {
    const struct config *config;
    pthread_mutex_t lock; /* guards the rest, and is held while a token is fetched */
    int64_t renew_at_ms;
    char token[TOKEN_BYTES_MAX];
};

struct wechat_api *wechat_api_new(struct arena *arena, const struct config *config)
{
    struct wechat_api *api = ARENA_NEW(arena, struct wechat_api);
    *api = (struct wechat_api){config, PTHREAD_MUTEX_INITIALIZER};
    return api;
}

/* Failures come with HTTP 200 too. Neither the URL nor errmsg is logged, as they can hold a secret. */
static const struct problem *exchange(const struct wechat_api *api, struct arena *arena, const char *path,
                                      const char *query, const char *body, const json_t **answer)
{
    struct errand errand = {
        arena,
        arena_format(arena, "%s%s%s%s", api->config->wechat_url, path, *query ? "?" : "", query),
        body,
        {.arena = arena},
        CALL_MS};
    if (body)
        list_add(&errand.headers, "Content-Type: application/json");
    errand_run(&errand, "wechat_login");
    *answer = errand_json(&errand);
    int64_t code = json_int_at(*answer, "errcode");
    if (*answer && errand.status == 200 && (code == ABSENT || code == 0))
        return NULL;
    const char *reason = errand.error
                             ? errand.error
                             : arena_format(arena, "%s %" PRId64, code == ABSENT ? "HTTP" : "errcode",
                                            code == ABSENT ? errand.status : code);
    if (code == CODE_WRONG || code == CODE_USED || code == CODE_EXPIRED || code == USER_BARRED)
        return problem_at(arena, &ERR_LOGIN_REFUSED, NULL, "%s", reason);
    LOG(LOG_WARNING, "a call to WeChat failed", "path", path, "reason", reason);
    return problem_at(arena, &ERR_PROVIDER_AWAY, NULL, "%s", reason);
}

const struct problem *wechat_api_get(const struct wechat_api *api, struct arena *arena, const char *path,
                                     const char *query, const json_t **answer)
{
    return exchange(api, arena, path, query, NULL, answer);
}

/* The stable token is the same for every daemon, so they need not share it. */
static void renew_token(struct wechat_api *api, struct arena *arena)
{
    json_t *body =
        json_in_arena(arena, json_pack("{ss ss ss}", "grant_type", "client_credential", "appid",
                                       api->config->wechat_appid, "secret", api->config->wechat_secret));
    const json_t *answer;
    const char *token =
        exchange(api, arena, "/cgi-bin/stable_token", "", json_canonical(arena, body), &answer)
            ? NULL
            : json_text_at(answer, "access_token");
    int64_t life_ms = 0;
    if (token && strlen(token) < sizeof api->token) {
        memcpy(api->token, token, strlen(token) + 1);
        life_ms =
            (smaller(larger(json_int_at(answer, "expires_in"), 0), TOKEN_SECONDS_MAX) - RENEW_AHEAD_SECONDS) *
            SECOND_MS;
    }
    api->renew_at_ms = clock_steady_ms() + larger(life_ms, REST_AFTER_FAILURE_MS);
}

/* Empty if there is none to be had. */
static const char *access_token(struct wechat_api *api, struct arena *arena, const char *rejected)
{
    pthread_mutex_lock(&api->lock);
    if (rejected && strcmp(rejected, api->token) == 0) {
        api->token[0] = '\0';
        api->renew_at_ms = 0;
    }
    if (clock_steady_ms() >= api->renew_at_ms)
        renew_token(api, arena);
    const char *token = arena_text(arena, api->token);
    pthread_mutex_unlock(&api->lock);
    return token;
}

const struct problem *wechat_api_call(struct wechat_api *api, struct arena *arena, const char *path,
                                      const char *query, const char *body, const json_t **answer)
{
    for (const char *rejected = NULL;;) {
        const char *token = access_token(api, arena, rejected);
        if (!*token)
            return problem_at(arena, &ERR_PROVIDER_AWAY, NULL, "WeChat gave no access token");
        const struct problem *problem = exchange(
            api, arena, path,
            arena_format(arena, "%s%s%s", FORM(arena, "access_token", token), *query ? "&" : "", query), body,
            answer);
        int64_t code = json_int_at(*answer, "errcode");
        if (rejected || (code != TOKEN_REPLACED && code != TOKEN_WRONG && code != TOKEN_EXPIRED))
            return problem;
        rejected = token;
    }
}

const char *wechat_unionid(const json_t *answer)
{
    const char *unionid = json_text_at(answer, "unionid");
    return unionid && *unionid ? unionid : NULL; /* an empty one would make strangers one person */
}
