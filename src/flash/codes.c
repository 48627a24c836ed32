/* A purchase code is its expiry and a MAC over that, the sale and the buyer, so checking it needs no I/O. */
#include "service.h"

#include "shopd/core/crypto.h"
#include "shopd/core/log.h"
#include "shopd/http/courier.h"

#include <endian.h>

enum { CAPTCHA_WAIT_MS = 5000 };

struct code {
    uint64_t expires_at; /* big-endian */
    unsigned char mac[16];
};

static const struct shape ANSWER =
    SHAPE(const char *, {"captcha", 0, FIELD_TEXT, .min = 1, .max = 8192,
                         .about = "The widget's answer, where the guard is captcha"});

/* The label keeps this MAC apart from a token's, which is made with the same key. */
static const char *code_until(const struct flash *flash, struct request *request, int64_t expires_at)
{
    struct code code = {htobe64((uint64_t)expires_at), {0}};
    struct buffer message = {.arena = request->arena};
    buffer_add(&message, "purchase code", sizeof "purchase code");
    buffer_add(&message, &code.expires_at, sizeof code.expires_at);
    buffer_add(&message, &request->id, sizeof request->id);
    buffer_add_text(&message, request->caller);
    const char *key = flash->orders->config->jwt_secret;
    memcpy(code.mac, hmac_sha256(key, strlen(key), message.data, message.size).bytes, sizeof code.mac);
    return base64url_encode(request->arena, &code, sizeof code);
}

bool code_is_valid(const struct flash *flash, struct request *request, const char *code)
{
    struct code decoded;
    size_t size;
    const char *bytes = base64url_decode(request->arena, code, strlen(code), &size);
    if (!bytes || size != sizeof decoded)
        return false;
    memcpy(&decoded, bytes, sizeof decoded);
    int64_t expires_at = (int64_t)be64toh(decoded.expires_at);
    return expires_at > clock_now_ms() && secrets_equal(code, code_until(flash, request, expires_at));
}

static const struct problem *reply_code(struct request *request)
{
    const struct flash *flash = request->module;
    int64_t expires_at =
        clock_now_ms() + settings_now(flash->orders->settings).purchase_code_seconds * SECOND_MS;
    emit_object(&request->reply, NULL);
    emit_word(&request->reply, "code", code_until(flash, request, expires_at));
    emit_time(&request->reply, "expires_at", expires_at);
    emit_object_end(&request->reply);
    return NULL;
}

static const struct problem *judge_captcha(struct request *request)
{
    const struct config *config = ((const struct flash *)request->module)->orders->config;
    const char *answer = *(const char *const *)request->body;
    struct errand errand = {request->arena, config->captcha_verify_url,
                            FORM(request->arena, "secret", config->captcha_secret, "response", answer),
                            .timeout_ms = CAPTCHA_WAIT_MS};
    errand_run(&errand, "captcha");
    json_t *success = json_object_get(errand_json(&errand), "success");
    if (errand.status >= 500 || !json_is_boolean(success)) {
        LOG(LOG_WARNING, "the captcha service gave no verdict", "reason", errand.error);
        return problem_at(request->arena, &ERR_UNAVAILABLE, NULL, "the captcha service does not answer");
    }
    return json_is_true(success) && errand.status == 200 ? reply_code(request) : &ERR_INVALID_CAPTCHA;
}

static const struct problem *check_captcha(struct request *request)
{
    const struct flash *flash = request->module;
    const struct config *config = flash->orders->config;
    const char *answer = *(const char *const *)request->body;
    if (!answer)
        return &ERR_INVALID_CAPTCHA;
    if (!config->captcha_verify_url)
        return problem_at(request->arena, &ERR_UNAVAILABLE, NULL, "captcha_verify_url is not set");
    return request_to_crew(request, flash->captcha_crew, judge_captcha);
}

static const struct problem *issue_for(struct request *request, const struct sale *sale)
{
    const struct flash *flash = request->module;
    if (settings_lists(flash->orders->settings, LIST_BLOCKED_BUYERS, request->caller))
        return &ERR_BUYER_BLOCKED;
    const struct problem *refusal = sale_window_refusal(sale, clock_now_ms());
    return refusal ? refusal : sale->guard == GUARD_CAPTCHA ? check_captcha(request) : reply_code(request);
}

static const struct problem *issue_code(struct request *request)
{
    const struct flash *flash = request->module;
    struct sale sale;
    return board_find(flash->board, request->id, &sale) ? issue_for(request, &sale)
                                                        : request_to_worker(request);
}

static const struct problem *issue_for_loaded(struct request *request)
{
    return issue_for(request, request->carried);
}

static const struct problem *load_sale(struct request *request)
{
    const struct sale *sale = sale_load(request->db, request->id);
    if (!sale)
        return &ERR_NOT_FOUND;
    board_put(((struct flash *)request->module)->board, sale);
    struct sale *terms = ARENA_NEW(request->arena, struct sale);
    *terms = (struct sale){
        .starts_at = sale->starts_at, .ends_at = sale->ends_at, .guard = sale->guard, .closed = sale->closed};
    return request_then(request, issue_for_loaded, terms);
}

const struct route FLASH_CODE_ROUTES[] = {
    {"POST", "/v1/flash-sales/{id}/codes", ACCESS_BUYER, "Get a purchase code", .handle = issue_code,
     .work = load_sale, .body = &ANSWER, .status = 201, .reply = "PurchaseCode",
     .refusals = REFUSALS(&ERR_BUYER_BLOCKED, &ERR_INVALID_CAPTCHA, &ERR_SALE_ENDED, &ERR_SALE_NOT_STARTED)},
    {0},
};
