#include "service.h"

#include "identity_provider.h"
#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"
#include "shopd/login/token.h"
#include "wechat_api.h"
#include "wechat_message.h"

enum { STAFF_THREADS_MAX = 16, WECHAT_THREADS_MAX = 128 };

static const struct problem *identify(void *context, struct request *request, const char *credential)
{
    const struct login *login = context;
    if (request->route->access != ACCESS_STAFF)
        return token_verify(request->arena, login->config, login->provider, credential, clock_now_ms(),
                            &request->caller);
    if (!secrets_equal(credential, login->config->admin_key))
        return staff_keys_identify(login->staff_keys, request, credential);
    request->caller = "admin";
    request->role = ROLE_ADMIN;
    return NULL;
}

struct doorkeeper login_doorkeeper(struct login *login)
{
    return (struct doorkeeper){identify, login};
}

const struct problem *reply_login(struct request *request, const char *user_id)
{
    const struct config *config = ((const struct login *)request->module)->config;
    int64_t expires_at = clock_now_ms() / SECOND_MS * SECOND_MS + config->login_hours * HOUR_MS;
    emit_object(&request->reply, NULL);
    emit_word(&request->reply, "token", token_issue(request->arena, config->jwt_secret, user_id, expires_at));
    emit_text(&request->reply, "user_id", user_id);
    emit_time(&request->reply, "expires_at", expires_at);
    emit_object_end(&request->reply);
    return NULL;
}

const char *secret_hash(struct arena *arena, const char *secret)
{
    return base64url_encode(arena, sha256(secret, strlen(secret)).bytes, sizeof(struct digest));
}

static const struct shape BUYER =
    SHAPE(const char *, {"user_id", 0, FIELD_TEXT, true, 1, SUBJECT_BYTES_MAX, .check = check_subject});

static const struct problem *mint_token(struct request *request)
{
    return reply_login(request, *(const char *const *)request->body);
}

static const struct problem *admit_guest(struct request *request)
{
    if (!((const struct login *)request->module)->config->guest_login)
        return problem_at(request->arena, &ERR_NOT_FOUND, NULL, "guest_login is off");
    return reply_login(request, arena_format(request->arena, "~guest:%s", id_format(id_new()).text));
}

static const struct problem *describe_caller(struct request *request)
{
    emit_object(&request->reply, NULL);
    emit_text(&request->reply, request_buyer(request) ? "user_id" : "name", request->caller);
    if (!request_buyer(request))
        emit_word(&request->reply, "role", ROLES[request->role]);
    emit_object_end(&request->reply);
    return NULL;
}

static const struct route ROUTES[] = {
    {"GET", "/v1/login", ACCESS_BUYER, "Read who I am", .handle = describe_caller, .reply = "Buyer"},
    {"POST", "/v1/login/guest", ACCESS_PUBLIC, "Log in as a new guest", .handle = admit_guest, .status = 201,
     .reply = "Login"},
    {"GET", "/v1/admin/login", ACCESS_STAFF, "Read the name and role of my key", .roles = ~0U,
     .handle = describe_caller, .reply = "Staff"},
    {"POST", "/v1/admin/login/tokens", ACCESS_STAFF, "Mint a token for one of your own users",
     .handle = mint_token, .body = &BUYER, .status = 201, .reply = "Login"},
    {0},
};

void login_add_routes(struct router *router, struct login *login)
{
    router_add(router, ROUTES, login);
    router_add(router, WECHAT_QR_ROUTES, login);
    router_add(router, WECHAT_CODE_ROUTES, login);
    router_add(router, STAFF_KEY_ROUTES, login);
}

struct login *login_new(struct arena *arena, const struct config *config, const char **error)
{
    struct login *login = ARENA_NEW(arena, struct login);
    *login =
        (struct login){config, .staff_keys = staff_keys_new(arena), .wechat = wechat_api_new(arena, config)};
    if (config->wechat_aes_key && !wechat_message_key(arena, config)) {
        *error = "wechat_aes_key must be the EncodingAESKey: 43 letters and digits";
        return NULL;
    }
    if (config->idp_issuer && !(login->provider = identity_provider_new(arena, config, error)))
        return NULL;
    return login;
}

void login_load(struct db *db, struct login *login)
{
    staff_keys_load(db, login->staff_keys);
}

void login_start(struct login *login, struct lane *workers)
{
    login->workers = workers;
    login->staff_crew = crew_start("staff keys", STAFF_THREADS_MAX);
    login->wechat_crew = crew_start("login", WECHAT_THREADS_MAX);
    if (login->provider)
        identity_provider_start(login->provider);
}

void login_stop(struct login *login)
{
    crew_stop(login->staff_crew);
    crew_stop(login->wechat_crew);
    if (login->provider)
        identity_provider_stop(login->provider);
}
