/* Stripe PaymentIntents. Ours are known by their metadata, as the account may take other payments too. */
#include "provider.h"

#include "shopd/core/crypto.h"

#include <ctype.h>
#include <inttypes.h>

#define API_VERSION "2026-12-16.endive"

struct stripe {
    struct provider provider;
    const struct config *config;
    const char *currency; /* in lower case */
};

static const struct stripe *stripe_of(struct provider *provider)
{
    return CONTAINER_OF(provider, struct stripe, provider);
}

bool stripe_is_live(const struct config *config)
{
    return config->stripe_secret_key && !strstr(config->stripe_secret_key, "_test_");
}

/* A POST if there is a form. */
static const struct problem *call(struct provider *provider, struct arena *arena, const char *path,
                                  const char *form, const char *idempotency_key, const json_t **answer)
{
    const struct config *config = stripe_of(provider)->config;
    struct errand errand = {arena,
                            arena_format(arena, "%s%s", config->stripe_url, path),
                            form,
                            {.arena = arena},
                            PROVIDER_CALL_MS};
    list_add(&errand.headers, arena_format(arena, "Authorization: Bearer %s", config->stripe_secret_key));
    list_add(&errand.headers, "Stripe-Version: " API_VERSION);
    if (idempotency_key)
        list_add(&errand.headers, arena_format(arena, "Idempotency-Key: shopd-%s", idempotency_key));
    errand_run(&errand, "stripe");
    *answer = errand_json(&errand);
    if (errand.status == 200 && *answer)
        return NULL;
    const json_t *error = json_object_get(*answer, "error");
    const char *should_retry = map_get_text(&errand.answer_headers, "stripe-should-retry");
    bool is_final = error && (errand.status == 400 || errand.status == 402 || errand.status == 404) &&
                    !(should_retry && strcmp(should_retry, "true") == 0);
    /* Not its message, which may quote a key. */
    return provider_failure(provider->name, &errand, is_final,
                            json_text_at(error, json_text_at(error, "code") ? "code" : "type"));
}

static const char *number_text(struct arena *arena, int64_t number)
{
    return arena_format(arena, "%" PRId64, number);
}

static const char *marked(const json_t *object, const char *key)
{
    return json_text_at(json_object_get(object, "metadata"), key);
}

static const struct problem *create(struct provider *provider, struct arena *arena, struct attempt *attempt,
                                    const struct purchase_details *details)
{
    const struct stripe *stripe = stripe_of(provider);
    struct id_text number = id_digits(attempt->id);
    const json_t *intent;
    const struct problem *problem = call(
        provider, arena, "/v1/payment_intents",
        FORM(arena, "amount", number_text(arena, attempt->amount), "currency", stripe->currency,
             "description", details->title, "automatic_payment_methods[enabled]", "true",
             "metadata[shopd_attempt]", number.text, "metadata[order_id]", id_format(attempt->order_id).text),
        number.text, &intent);
    if (problem)
        return problem;
    if (!(attempt->reference = json_text_at(intent, "id")) || !json_text_at(intent, "client_secret"))
        return provider_misfit(arena, &ERR_PROVIDER_AWAY, "the intent has no id or client_secret");
    struct buffer client = {.arena = arena};
    emit_object(&client, NULL);
    emit_text(&client, "client_secret", json_text_at(intent, "client_secret"));
    emit_text(&client, "publishable_key", stripe->config->stripe_publishable_key);
    emit_object_end(&client);
    attempt->client_json = buffer_text(&client);
    return NULL;
}

/* An intent has no time of payment, so that is when `witness` was created. Returns what is wrong, or NULL. */
static const char *read_intent(const struct stripe *stripe, const json_t *intent, const json_t *witness,
                               struct payment_report *report)
{
    int64_t seconds = json_int_at(witness, "created"), now_ms = clock_now_ms();
    *report = (struct payment_report){
        id_from_digits(marked(intent, "shopd_attempt")),
        json_text_is(intent, "status", "succeeded")  ? ATTEMPT_PAID
        : json_text_is(intent, "status", "canceled") ? ATTEMPT_CLOSED
                                                     : ATTEMPT_OPEN,
        json_text_at(intent, "id"),
        json_int_at(intent, "amount_received"),
        seconds > 0 && seconds <= now_ms / SECOND_MS ? seconds * SECOND_MS : now_ms,
    };
    return json_text_is(intent, "currency", stripe->currency) ? NULL : "the payment is in another currency";
}

static const struct problem *query(struct provider *provider, struct arena *arena,
                                   const struct attempt *attempt, struct payment_report *report)
{
    const json_t *intent;
    const char *path =
        arena_format(arena, "/v1/payment_intents/%s?expand%%5B0%%5D=latest_charge", attempt->reference);
    const struct problem *problem = call(provider, arena, path, NULL, NULL, &intent);
    if (problem)
        return problem;
    const char *fault =
        read_intent(stripe_of(provider), intent, json_object_get(intent, "latest_charge"), report);
    report->attempt_id = attempt->id; /* its metadata can be edited in the dashboard */
    return fault ? provider_misfit(arena, &ERR_PROVIDER_AWAY, fault) : NULL;
}

/* With no idempotency key, which would replay a 500 for a day; cancelling twice does no harm. */
static const struct problem *cancel(struct provider *provider, struct arena *arena,
                                    const struct attempt *attempt)
{
    const json_t *intent;
    const char *path = arena_format(arena, "/v1/payment_intents/%s/cancel", attempt->reference);
    const struct problem *problem =
        call(provider, arena, path, "cancellation_reason=abandoned", NULL, &intent);
    return problem || json_text_is(intent, "status", "canceled") ? problem : &ERR_PROVIDER_AWAY;
}

static struct refund_report read_refund(const json_t *refund, const char *number)
{
    bool is_void = json_text_is(refund, "status", "failed") || json_text_is(refund, "status", "canceled");
    return (struct refund_report){
        number,
        json_text_at(refund, "id"),
        is_void ? json_text_at(refund, json_text_at(refund, "failure_reason") ? "failure_reason" : "status")
                : NULL,
        is_void                                       ? REFUND_VOID
        : json_text_is(refund, "status", "succeeded") ? REFUND_DONE
                                                      : REFUND_UNDER_WAY,
    };
}

/* An idempotency key is forgotten after a day, so with it alone a late second try would pay twice. */
static const struct problem *find_earlier(struct provider *provider, struct arena *arena,
                                          const struct payout *payout, const json_t **found)
{
    for (const char *last = NULL;;) {
        const json_t *page;
        const char *filter =
            FORM(arena, "payment_intent", payout->payment_reference, "limit", "100", "starting_after", last);
        const struct problem *problem =
            call(provider, arena, arena_format(arena, "/v1/refunds?%s", filter), NULL, NULL, &page);
        if (problem)
            return problem;
        const json_t *refunds = json_object_get(page, "data");
        last = NULL;
        for (size_t i = 0; i < json_array_size(refunds); i++) {
            last = json_text_at(json_array_get(refunds, i), "id");
            if (json_text_is(json_object_get(json_array_get(refunds, i), "metadata"), "shopd_refund",
                             payout->number))
                *found = json_array_get(refunds, i);
        }
        if (*found || !last || !json_is_true(json_object_get(page, "has_more")))
            return NULL;
    }
}

static const struct problem *refund(struct provider *provider, struct arena *arena,
                                    const struct payout *payout, struct refund_report *report)
{
    const json_t *made = NULL;
    const struct problem *problem = payout->was_sent ? find_earlier(provider, arena, payout, &made) : NULL;
    if (problem)
        return provider_in_doubt(arena, problem);
    if (!made)
        problem = call(provider, arena, "/v1/refunds",
                       FORM(arena, "payment_intent", payout->payment_reference, "amount",
                            number_text(arena, payout->amount), "metadata[shopd_refund]", payout->number),
                       payout->number, &made);
    if (problem && problem->status != ERR_PROVIDER_REFUSED.status)
        return problem;
    /* A refusal would be replayed under this number, so it spends the number. */
    *report = problem ? (struct refund_report){payout->number, NULL, problem->detail, REFUND_VOID}
                      : read_refund(made, payout->number);
    return NULL;
}

static const struct problem *query_refund(struct provider *provider, struct arena *arena,
                                          const struct payout *payout, struct refund_report *report)
{
    const json_t *found;
    const struct problem *problem =
        call(provider, arena, arena_format(arena, "/v1/refunds/%s", payout->reference), NULL, NULL, &found);
    *report = read_refund(found, payout->number);
    return problem;
}

/* The header is "t=SECONDS,v1=HEX", with a v1 for each secret while one is being rolled. */
static bool is_signed(const char *secret, struct request *request)
{
    const struct buffer *body = request->body;
    const char *header = request_header(request, "Stripe-Signature"), *timestamp = NULL;
    struct list parts = {.arena = request->arena};
    list_add_words(&parts, header ? header : "", ", ");
    LIST_EACH (const char, part, &parts)
        if (strncmp(part, "t=", 2) == 0)
            timestamp = part + 2;
    if (!timestamp_is_fresh(timestamp))
        return false;
    struct buffer message = {.arena = request->arena};
    buffer_add_text(&message, arena_format(request->arena, "%s.", timestamp));
    buffer_add(&message, body->data, body->size);
    struct digest mac = hmac_sha256(secret, strlen(secret), message.data, message.size);
    const char *expected =
        arena_format(request->arena, "v1=%s", hex_encode(request->arena, &mac, sizeof mac));
    LIST_EACH (const char, part, &parts)
        if (secrets_equal(part, expected))
            return true;
    return false;
}

static const struct problem *read_notice(struct provider *provider, struct request *request,
                                         struct notice *notice)
{
    const struct stripe *stripe = stripe_of(provider);
    const struct buffer *body = request->body;
    if (!is_signed(stripe->config->stripe_webhook_secret, request))
        return &ERR_INVALID_SIGNATURE;
    const json_t *event = json_in_arena(request->arena, json_loadb(body->data, body->size, 0, NULL));
    const json_t *object = json_object_get(json_object_get(event, "data"), "object");
    bool is_live = stripe_is_live(stripe->config);
    if (!object)
        return &ERR_INVALID_JSON;
    if (json_text_at(event, "account") || json_is_true(json_object_get(event, "livemode")) != is_live)
        return NULL; /* a connected account's, or the other mode's */
    if (json_text_is(object, "object", "refund"))
        notice->refund = read_refund(object, marked(object, "shopd_refund"));
    if (!json_text_is(object, "object", "payment_intent") || !marked(object, "shopd_attempt"))
        return NULL;
    const char *fault = read_intent(stripe, object, event, &notice->payment);
    notice->payment.may_be_earlier = true;
    return fault ? provider_misfit(request->arena, &ERR_INVALID_REQUEST, fault) : NULL;
}

struct provider *stripe_new(struct arena *arena, const struct config *config, const char **error)
{
    static const struct method METHODS[] = {{"payment_intent", 31 * DAY_MS}, {0}};
    /* Stripe does not count these in their ISO 4217 minor units. */
    static const char *const ODD_CURRENCIES[] = {"HUF", "ISK", "MGA", "TWD", "UGX", NULL};
    if (!config->stripe_secret_key)
        return NULL;
    *error = word_index(ODD_CURRENCIES, config->currency) >= 0
                 ? "stripe_secret_key is set, but Stripe has special rules for this currency"
             : strncmp(config->stripe_publishable_key, "pk_", 3) != 0
                 ? "stripe_publishable_key is shown to buyers, and must start with pk_"
                 : NULL;
    if (*error)
        return NULL;
    char *currency = arena_text(arena, config->currency);
    for (char *letter = currency; *letter; letter++)
        *letter = (char)tolower(*letter);
    struct stripe *stripe = ARENA_NEW(arena, struct stripe);
    *stripe = (struct stripe){
        {"stripe", METHODS, 31 * DAY_MS, 20, 0, create, query, cancel, refund, query_refund, read_notice},
        config,
        currency};
    return &stripe->provider;
}
