/* Login by a one-time code: from web OAuth inside WeChat, or from wx.login in a mini-program. */
#include "service.h"

#include "shopd/http/courier.h"
#include "shopd/store/call.h"
#include "wechat_api.h"

#include <ctype.h>

enum { CODE_COST = 10 };

struct authorization {
    const char *return_to, *state;
};

static const char *check_own_path(const char *text)
{
    return *text == '/' && !strpbrk(text, " \\") ? check_one_line(text)
                                                 : "must be a path on this shop, such as /teams/1";
}

static const char *check_state(const char *text)
{
    while (isalnum((unsigned char)*text))
        text++;
    return *text ? "must have only letters and digits" : NULL;
}

static const struct shape AUTHORIZATION =
    SHAPE(struct authorization,
          {MEMBER(struct authorization, return_to), FIELD_TEXT, true, 1, 1000, .check = check_own_path,
           .about = "Under public_url; it gets code and state"},
          {MEMBER(struct authorization, state), FIELD_TEXT, true, 8, 128, .check = check_state,
           .about = "Random. Keep it, and use the code only if it comes back"});
static const struct shape CODE = SHAPE(const char *, {"code", 0, FIELD_TEXT, true, 1, 512});

/* WeChat insists on this order of parameters. The silent scope gives no unionid, so it will not do with a
 * second app. */
static const struct problem *give_authorization_url(struct request *request)
{
    const struct config *config = ((const struct login *)request->module)->config;
    const struct authorization *asked = request->query;
    struct arena *arena = request->arena;
    if (!config->wechat_appid)
        return &ERR_NOT_FOUND;
    const char *query =
        FORM(arena, "appid", config->wechat_appid, "redirect_uri",
             arena_format(arena, "%s%s", config->public_url, asked->return_to), "response_type", "code",
             "scope", config->wechat_mini_appid ? "snsapi_userinfo" : "snsapi_base", "state", asked->state);
    emit_object(&request->reply, NULL);
    emit_text(
        &request->reply, "url",
        arena_format(arena, "https://open.weixin.qq.com/connect/oauth2/authorize?%s#wechat_redirect", query));
    emit_object_end(&request->reply);
    return NULL;
}

struct exchange_terms {
    const char *appid, *secret, *path, *code_name;
    struct wechat_identity identity;
};

static const struct problem *admit(struct db *db, void *context)
{
    struct request *request = context;
    request->reply.size = 0;
    return reply_login(request,
                       wechat_buyer(db, &((const struct exchange_terms *)request->carried)->identity));
}

static const struct problem *exchange_code(struct request *request)
{
    const struct login *login = request->module;
    struct exchange_terms *terms = request->carried;
    const char *query = FORM(request->arena, "appid", terms->appid, "secret", terms->secret, terms->code_name,
                             *(const char *const *)request->body, "grant_type", "authorization_code");
    const json_t *answer;
    const struct problem *problem =
        wechat_api_get(login->wechat, request->arena, terms->path, query, &answer);
    if (problem)
        return problem;
    terms->identity =
        (struct wechat_identity){terms->appid, json_text_at(answer, "openid"), wechat_unionid(answer)};
    if (!terms->identity.openid || !*terms->identity.openid)
        return &ERR_PROVIDER_AWAY;
    if (json_int_at(answer, "is_snapshotuser") == 1)
        return problem_at(request->arena, &ERR_LOGIN_REFUSED, NULL,
                          "this is WeChat's preview of the page; open it in full");
    return workers_call(login->workers, request->arena, admit, request);
}

static const struct problem *go_to_exchange(struct request *request, struct exchange_terms terms)
{
    if (!terms.appid)
        return &ERR_NOT_FOUND;
    request->carried = arena_copy(request->arena, &terms, sizeof terms);
    request->cost = CODE_COST;
    return request_to_crew(request, ((const struct login *)request->module)->wechat_crew, exchange_code);
}

static const struct problem *log_in_on_the_web(struct request *request)
{
    const struct config *config = ((const struct login *)request->module)->config;
    return go_to_exchange(request, (struct exchange_terms){config->wechat_appid, config->wechat_secret,
                                                           "/sns/oauth2/access_token", "code"});
}

static const struct problem *log_in_from_mini_program(struct request *request)
{
    const struct config *config = ((const struct login *)request->module)->config;
    return go_to_exchange(request,
                          (struct exchange_terms){config->wechat_mini_appid, config->wechat_mini_secret,
                                                  "/sns/jscode2session", "js_code"});
}

#define BY_CODE \
    .body = &CODE, .status = 201, .reply = "Login", \
    .refusals = REFUSALS(&ERR_LOGIN_REFUSED, &ERR_PROVIDER_AWAY)

const struct route WECHAT_CODE_ROUTES[] = {
    {"GET", "/v1/login/wechat/web", ACCESS_PUBLIC, "Get the address of the web login of WeChat",
     .handle = give_authorization_url, .query = &AUTHORIZATION, .reply = "LoginAddress"},
    {"POST", "/v1/login/wechat/web", ACCESS_PUBLIC, "Log in with a code from the web login of WeChat",
     .handle = log_in_on_the_web, BY_CODE},
    {"POST", "/v1/login/wechat/mini-program", ACCESS_PUBLIC, "Log in with a code from a mini program",
     .handle = log_in_from_mini_program, BY_CODE},
    {0},
};
