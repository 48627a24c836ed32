/* Login by scanning the official account's QR code. The ticket's id is the code's scene, which WeChat sends
 * back with the openid of whoever scans it. Only the page that asked for the ticket has the secret that
 * redeems it. */
#include "service.h"

#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"
#include "shopd/http/courier.h"
#include "shopd/store/call.h"
#include "statements.h"
#include "wechat_api.h"
#include "wechat_message.h"

enum {
    TICKET_SECONDS = 300,
    TICKET_COST = 200, /* WeChat has a daily quota of codes */
    MESSAGE_BYTES_MAX = 64 * 1024,
};

#define NEW_FOLLOWER "qrscene_"

struct ticket {
    struct request *request;
    struct id id;
    const char *secret;
    int64_t expires_at;
    struct wechat_identity identity;
};

struct push {
    const char *signature, *msg_signature, *timestamp, *nonce, *echostr;
};

/* clang-format off */
#define PUSHED(name) {MEMBER(struct push, name), FIELD_TEXT, .max = 256}
/* clang-format on */

static const struct shape VERIFICATION =
    SHAPE(struct push, PUSHED(signature), PUSHED(timestamp), PUSHED(nonce), PUSHED(echostr));
static const struct shape PUSH = SHAPE(struct push, PUSHED(msg_signature), PUSHED(timestamp), PUSHED(nonce));
static const struct shape SECRET = SHAPE(const char *, {"secret", 0, FIELD_TEXT, true, 1, 256});

static const struct problem *store_ticket(struct db *db, void *context)
{
    const struct ticket *ticket = context;
    DB_QUERY(db, &SQL_LOGIN_TICKET_INSERT, db_id(ticket->id),
             db_text(secret_hash(db_arena(db), ticket->secret)), db_time(ticket->expires_at));
    return NULL;
}

static const struct problem *make_ticket(struct request *request)
{
    const struct login *login = request->module;
    struct arena *arena = request->arena;
    struct ticket ticket = {request, id_new(), random_secret(arena),
                            clock_now_ms() + TICKET_SECONDS * SECOND_MS};
    json_t *body = json_pack("{si ss s{s{ss}}}", "expire_seconds", TICKET_SECONDS, "action_name",
                             "QR_STR_SCENE", "action_info", "scene", "scene_str", id_format(ticket.id).text);
    const json_t *code;
    const struct problem *problem = wechat_api_call(login->wechat, arena, "/cgi-bin/qrcode/create", "",
                                                    json_canonical(arena, json_in_arena(arena, body)), &code);
    if (problem || !json_text_at(code, "url"))
        return problem ? problem : &ERR_PROVIDER_AWAY;
    emit_object(&request->reply, NULL);
    emit_id(&request->reply, "id", ticket.id);
    emit_word(&request->reply, "secret", ticket.secret);
    emit_text(&request->reply, "qr_content", json_text_at(code, "url"));
    emit_time(&request->reply, "expires_at", ticket.expires_at);
    emit_object_end(&request->reply);
    return workers_call(login->workers, arena, store_ticket, &ticket);
}

static const struct problem *ask_for_ticket(struct request *request)
{
    const struct login *login = request->module;
    request->cost = TICKET_COST;
    return login->config->wechat_appid ? request_to_crew(request, login->wechat_crew, make_ticket)
                                       : &ERR_NOT_FOUND;
}

static const struct problem *spend_ticket(struct db *db, void *context)
{
    const struct ticket *ticket = context;
    if (!rows_count(DB_QUERY(db, &SQL_LOGIN_TICKET_SPEND, db_id(ticket->id))))
        return &ERR_NOT_FOUND;
    ticket->request->reply.size = 0;
    return reply_login(ticket->request, wechat_buyer(db, &ticket->identity));
}

/* An event has no unionid, so it is asked for. It is essential only where there is a second app to link. */
static const struct problem *redeem(struct request *request)
{
    const struct login *login = request->module;
    struct ticket ticket = {request, request->id,
                            .identity = {login->config->wechat_appid, request->carried}};
    const json_t *user = NULL;
    const struct problem *problem =
        wechat_api_call(login->wechat, request->arena, "/cgi-bin/user/info",
                        FORM(request->arena, "openid", ticket.identity.openid), NULL, &user);
    if (problem && login->config->wechat_mini_appid)
        return problem;
    ticket.identity.unionid = wechat_unionid(user);
    return workers_call(login->workers, request->arena, spend_ticket, &ticket);
}

static const struct problem *go_to_redeem(struct request *request)
{
    return request_to_crew(request, ((const struct login *)request->module)->wechat_crew, redeem);
}

static const struct problem *poll_ticket(struct request *request)
{
    const char *hash = secret_hash(request->arena, *(const char *const *)request->body);
    struct rows *rows = DB_QUERY(request->db, &SQL_LOGIN_TICKET_READ, db_id(request->id), db_text(hash));
    if (!rows_next(rows) || !((const struct login *)request->module)->config->wechat_appid)
        return &ERR_NOT_FOUND;
    if (row_text(rows, "openid"))
        return request_then(request, go_to_redeem, arena_text(request->arena, row_text(rows, "openid")));
    request->status = request->route->other_status;
    buffer_add_text(&request->reply, "{\"state\":\"waiting\"}");
    return NULL;
}

static const struct problem *verify_url(struct request *request)
{
    const struct config *config = ((const struct login *)request->module)->config;
    const struct push *push = request->query;
    if (!config->wechat_appid)
        return &ERR_NOT_FOUND;
    if (!push->echostr || !wechat_message_is_signed(request->arena, config, push->signature, push->timestamp,
                                                    push->nonce, NULL))
        return &ERR_INVALID_SIGNATURE;
    /* The signature does not cover echostr. */
    request_add_header(request, "X-Content-Type-Options", "nosniff");
    buffer_add_text(&request->reply, push->echostr);
    return NULL;
}

/* NO_ID for any other message, an ordinary follow included. */
static struct id scanned_ticket(const struct map *message)
{
    const char *event = map_get_text(message, "Event"), *scene = map_get_text(message, "EventKey");
    struct id id;
    if (!event || !scene || !map_get_text(message, "FromUserName"))
        return NO_ID;
    if (strcmp(event, "subscribe") == 0 && strncmp(scene, NEW_FOLLOWER, strlen(NEW_FOLLOWER)) == 0)
        scene += strlen(NEW_FOLLOWER);
    else if (strcmp(event, "SCAN") != 0)
        return NO_ID;
    return id_parse(scene, strlen(scene), &id) ? id : NO_ID;
}

static const struct problem *receive_event(struct request *request)
{
    const struct config *config = ((const struct login *)request->module)->config;
    const struct push *push = request->query;
    const struct buffer *body = request->body;
    struct arena *arena = request->arena;
    if (!config->wechat_appid)
        return &ERR_NOT_FOUND;
    if (body->size > MESSAGE_BYTES_MAX)
        return problem_at(arena, &ERR_TOO_LARGE, NULL, "the limit is %d KiB", MESSAGE_BYTES_MAX / 1024);
    struct map fields = wechat_message_fields(arena, body->data, body->size);
    const char *encrypted = map_get_text(&fields, "Encrypt");
    if (!encrypted || !*encrypted)
        return problem_at(arena, &ERR_INVALID_SIGNATURE, NULL, "only safe mode is accepted");
    size_t size;
    const char *xml =
        wechat_message_is_signed(arena, config, push->msg_signature, push->timestamp, push->nonce, encrypted)
            ? wechat_message_decrypt(arena, config, encrypted, &size)
            : NULL;
    if (!xml)
        return &ERR_INVALID_SIGNATURE;
    fields = wechat_message_fields(arena, xml, size);
    struct ticket *ticket = request->carried = ARENA_NEW(arena, struct ticket);
    *ticket = (struct ticket){.id = scanned_ticket(&fields),
                              .identity.openid = map_get_text(&fields, "FromUserName")};
    return id_is_set(ticket->id) ? request_to_worker(request) : NULL;
}

/* The first scan stands, so a repeat changes nothing. */
static const struct problem *bind_ticket(struct request *request)
{
    const struct ticket *ticket = request->carried;
    DB_QUERY(request->db, &SQL_LOGIN_TICKET_BIND, db_id(ticket->id), db_text(ticket->identity.openid));
    return NULL;
}

void login_prune(struct db *db)
{
    db_query(db, &SQL_LOGIN_TICKETS_PRUNE, NULL, 0);
}

const struct route WECHAT_QR_ROUTES[] = {
    {"POST", "/v1/login/wechat/tickets", ACCESS_PUBLIC, "Get a QR code to log in with WeChat",
     .handle = ask_for_ticket, .status = 201, .reply = "LoginTicket",
     .refusals = REFUSALS(&ERR_PROVIDER_AWAY)},
    {"POST", "/v1/login/wechat/tickets/{id}/token", ACCESS_PUBLIC, "Poll a QR login", .work = poll_ticket,
     .body = &SECRET, .status = 201, .reply = "Login", .other_status = 202, .other_reply = "LoginWaiting",
     .refusals = REFUSALS(&ERR_PROVIDER_AWAY)},
    {"GET", "/v1/login/wechat/events", ACCESS_PUBLIC, "Answer the URL verification of WeChat",
     .handle = verify_url, .query = &VERIFICATION, .reply_type = "text/plain",
     .refusals = REFUSALS(&ERR_INVALID_SIGNATURE)},
    {"POST", "/v1/login/wechat/events", ACCESS_PUBLIC, "Take an event from WeChat", .handle = receive_event,
     .work = bind_ticket, .query = &PUSH, .upload = "text/xml", .refusals = REFUSALS(&ERR_INVALID_SIGNATURE)},
    {0},
};
