/* WeChat Pay: Native (a QR code), JSAPI (inside WeChat or a mini-program) and H5 (other phone browsers). */
#include "wechat_channel.h"

#include <inttypes.h>

enum method_index { NATIVE, JSAPI, H5, MINI_PROGRAM, METHOD_COUNT };

#define PREPAY_LIFE_MS (2 * HOUR_MS)
#define H5_SHOWN_MS (4 * MINUTE_MS) /* an h5_url lasts five */

struct wechat_pay {
    struct provider provider;
    const struct config *config;
    struct wechat_channel *channel;
    const char *notify_url;
    struct method methods[METHOD_COUNT + 1];
};

static const struct wechat_pay *wechat_of(struct provider *provider)
{
    return CONTAINER_OF(provider, struct wechat_pay, provider);
}

static const struct problem *post(struct provider *provider, struct arena *arena, const char *path,
                                  json_t *body, const json_t **answer)
{
    return wechat_channel_call(wechat_of(provider)->channel, arena, path,
                               json_canonical(arena, json_in_arena(arena, body)), answer);
}

/* In Beijing time, as all of its examples are. */
static const char *expiry_text(struct arena *arena, int64_t time_ms)
{
    char text[TIME_TEXT_LENGTH];
    time_format(time_ms + 8 * HOUR_MS, text);
    return arena_format(arena, "%.19s+08:00", text);
}

static const char *jsapi_parameters(const struct wechat_pay *wechat, struct arena *arena, const char *appid,
                                    const char *prepay_id)
{
    const char *now = arena_format(arena, "%" PRId64, clock_now_ms() / SECOND_MS),
               *nonce = wechat_nonce(arena);
    const char *package = arena_format(arena, "prepay_id=%s", prepay_id);
    const char *signature = wechat_channel_sign(
        wechat->channel, arena, arena_format(arena, "%s\n%s\n%s\n%s\n", appid, now, nonce, package));
    return json_canonical(
        arena,
        json_in_arena(arena, json_pack("{ss ss ss ss ss ss}", "appId", appid, "timeStamp", now, "nonceStr",
                                       nonce, "package", package, "signType", "RSA", "paySign", signature)));
}

static const struct problem *create(struct provider *provider, struct arena *arena, struct attempt *attempt,
                                    const struct purchase_details *details)
{
    static const char *const PATHS[] = {"native", "jsapi", "h5", "jsapi"};
    static const char *const RESULTS[] = {"code_url", "prepay_id", "h5_url", "prepay_id"};
    const struct wechat_pay *wechat = wechat_of(provider);
    enum method_index method = NATIVE;
    while (strcmp(wechat->methods[method].name, attempt->method) != 0)
        method++;
    const char *appid =
        method == MINI_PROGRAM ? wechat->config->wechat_mini_appid : wechat->config->wechat_pay_appid;
    json_t *body =
        json_pack("{ss ss ss ss ss ss s{sI ss}}", "appid", appid, "mchid", wechat->config->wechat_pay_mchid,
                  "description", details->title, "out_trade_no", id_digits(attempt->id).text, "time_expire",
                  expiry_text(arena, attempt->expires_at), "notify_url", wechat->notify_url, "amount",
                  "total", (json_int_t)attempt->amount, "currency", "CNY");
    if (details->openid)
        json_object_set_new(body, "payer", json_pack("{ss}", "openid", details->openid));
    if (method == H5)
        json_object_set_new(
            body, "scene_info",
            json_pack("{ss s{ss}}", "payer_client_ip", details->client_address, "h5_info", "type", "Wap"));
    const json_t *answer;
    const struct problem *problem =
        post(provider, arena, arena_format(arena, "/v3/pay/transactions/%s", PATHS[method]), body, &answer);
    if (problem)
        return problem;
    const char *result = json_text_at(answer, RESULTS[method]);
    if (!result)
        return provider_misfit(arena, &ERR_PROVIDER_AWAY, "the answer has nothing to pay with");
    attempt->client_json =
        details->openid
            ? jsapi_parameters(wechat, arena, appid, result)
            : json_canonical(arena, json_in_arena(arena, json_pack("{ss}", RESULTS[method], result)));
    return NULL;
}

/* Returns what is wrong with it, or NULL. The amount is `total`, as coupons lower `payer_total`. */
static const char *read_transaction(const struct config *config, const json_t *transaction,
                                    struct payment_report *report)
{
    const json_t *amount = json_object_get(transaction, "amount");
    const char *number = json_text_at(transaction, "out_trade_no"),
               *time = json_text_at(transaction, "success_time");
    bool is_paid = json_text_is(transaction, "trade_state", "SUCCESS") ||
                   json_text_is(transaction, "trade_state", "REFUND");
    *report = (struct payment_report){
        number && strlen(number) == ID_DIGITS ? id_from_digits(number) : NO_ID,
        is_paid                                              ? ATTEMPT_PAID
        : json_text_is(transaction, "trade_state", "CLOSED") ? ATTEMPT_CLOSED
                                                             : ATTEMPT_OPEN,
        json_text_at(transaction, "transaction_id"),
        json_int_at(amount, "total"),
    };
    if (!json_text_is(transaction, "mchid", config->wechat_pay_mchid))
        return "the payment is for another merchant";
    if (!is_paid)
        return NULL;
    if (!json_text_is(transaction, "appid", config->wechat_pay_appid) &&
        !json_text_is(transaction, "appid", config->wechat_mini_appid))
        return "the payment is for another app";
    if (json_object_get(amount, "currency") && !json_text_is(amount, "currency", "CNY"))
        return "the payment is in another currency";
    return time && time_parse(time, &report->paid_at) ? NULL : "the payment has no time";
}

static const char *path_of(struct arena *arena, const struct attempt *attempt, const char *rest)
{
    return arena_format(arena, "/v3/pay/transactions/out-trade-no/%s%s", id_digits(attempt->id).text, rest);
}

static const struct problem *query(struct provider *provider, struct arena *arena,
                                   const struct attempt *attempt, struct payment_report *report)
{
    const struct wechat_pay *wechat = wechat_of(provider);
    const char *path =
        path_of(arena, attempt, arena_format(arena, "?mchid=%s", wechat->config->wechat_pay_mchid));
    const json_t *transaction;
    const struct problem *problem = wechat_channel_call(wechat->channel, arena, path, NULL, &transaction);
    if (problem)
        return problem;
    const char *fault = read_transaction(wechat->config, transaction, report);
    if (!fault && !id_equal(report->attempt_id, attempt->id))
        fault = "the answer is about another payment";
    return fault ? provider_misfit(arena, &ERR_PROVIDER_AWAY, fault) : NULL;
}

static const struct problem *close_attempt(struct provider *provider, struct arena *arena,
                                           const struct attempt *attempt)
{
    const json_t *answer;
    return post(provider, arena, path_of(arena, attempt, "/close"),
                json_pack("{ss}", "mchid", wechat_of(provider)->config->wechat_pay_mchid), &answer);
}

/* Answers and notifications name the status differently. */
static struct refund_report read_refund(const json_t *refund, const char *status_name)
{
    struct refund_report report = {json_text_at(refund, "out_refund_no"), json_text_at(refund, "refund_id")};
    if (json_text_is(refund, status_name, "SUCCESS")) {
        report.stage = REFUND_DONE;
    } else if (json_text_is(refund, status_name, "CLOSED")) {
        report.stage = REFUND_VOID;
        report.failure = "CLOSED: WeChat Pay closed the refund";
    } else if (json_text_is(refund, status_name, "ABNORMAL")) {
        report.stage = REFUND_STUCK;
        report.failure = "ABNORMAL: the buyer's account did not take it; settle it in the merchant portal";
    }
    return report;
}

static const struct problem *query_refund(struct provider *provider, struct arena *arena,
                                          const struct payout *payout, struct refund_report *report)
{
    const json_t *answer;
    const char *path = arena_format(arena, "/v3/refund/domestic/refunds/%s", payout->number);
    const struct problem *problem =
        wechat_channel_call(wechat_of(provider)->channel, arena, path, NULL, &answer);
    *report = read_refund(answer, "status");
    return problem;
}

static const struct problem *refund(struct provider *provider, struct arena *arena,
                                    const struct payout *payout, struct refund_report *report)
{
    if (payout->was_sent) {
        const struct problem *unknown = query_refund(provider, arena, payout, report);
        if (!unknown || !wechat_code_is(unknown->detail, "RESOURCENOTEXISTS"))
            return provider_in_doubt(arena, unknown);
    }
    json_t *body =
        json_pack("{ss ss ss s{sI sI ss}}", "transaction_id", payout->payment_reference, "out_refund_no",
                  payout->number, "notify_url", wechat_of(provider)->notify_url, "amount", "refund",
                  (json_int_t)payout->amount, "total", (json_int_t)payout->payment_amount, "currency", "CNY");
    const json_t *answer;
    const struct problem *problem = post(provider, arena, "/v3/refund/domestic/refunds", body, &answer);
    *report = read_refund(answer, "status");
    return problem;
}

static const struct problem *read_notice(struct provider *provider, struct request *request,
                                         struct notice *notice)
{
    const struct wechat_pay *wechat = wechat_of(provider);
    const json_t *resource;
    const struct problem *problem = wechat_channel_open(wechat->channel, request, &resource);
    if (problem)
        return problem;
    const char *fault = NULL;
    if (!json_object_get(resource, "out_refund_no"))
        fault = read_transaction(wechat->config, resource, &notice->payment);
    else if (json_text_is(resource, "mchid", wechat->config->wechat_pay_mchid))
        notice->refund = read_refund(resource, "refund_status");
    else
        fault = "the refund is for another merchant";
    return fault ? provider_misfit(request->arena, &ERR_INVALID_REQUEST, fault) : NULL;
}

struct provider *wechat_pay_new(struct arena *arena, const struct config *config, const char **error)
{
    if (!config->wechat_pay_mchid)
        return NULL;
    *error = strcmp(config->currency, "CNY") != 0
                 ? "wechat_pay_mchid is set, but WeChat Pay needs currency = CNY"
             : strncmp(config->public_url, "https:", 6) != 0
                 ? "public_url must be https for WeChat Pay's notifications"
                 : NULL;
    struct wechat_channel *channel = *error ? NULL : wechat_channel_new(arena, config, error);
    if (!channel)
        return NULL;
    struct wechat_pay *wechat = ARENA_NEW(arena, struct wechat_pay);
    *wechat = (struct wechat_pay){
        {"wechat", wechat->methods, PREPAY_LIFE_MS, 100, MINUTE_MS + PROVIDER_CALL_MS, create, query,
         close_attempt, refund, query_refund, read_notice},
        config,
        channel,
        arena_format(arena, "%s/v1/payments/wechat/notifications", config->public_url),
        {
            [NATIVE] = {"native", PREPAY_LIFE_MS},
            [JSAPI] = {"jsapi", PREPAY_LIFE_MS, config->wechat_pay_appid},
            [H5] = {"h5", H5_SHOWN_MS},
            [MINI_PROGRAM] = {config->wechat_mini_appid ? "mini_program" : NULL, PREPAY_LIFE_MS,
                              config->wechat_mini_appid},
        },
    };
    return &wechat->provider;
}
