/* What WeChat Pay and Stripe send: an HTTP status, a signature header and a body, a line each. As a
 * notification it is refused. Then it is taken as genuine, as a notification and as the answer to each call.
 */
#include "../../src/payment/provider.h"
#include "fuzz.h"
#include "shopd/core/crypto.h"
#include "shopd/core/log.h"
#include "shopd/core/signing.h"

#include <inttypes.h>
#include <openssl/pem.h>
#include <stdlib.h>

enum { TAG_BYTES = 16, CALLS_MAX = 3 };

#define NONCE "0123456789ab"

static struct config config = {
    .currency = "CNY",
    .public_url = "https://shop.example",
    .stripe_secret_key = "sk_test_1",
    .stripe_publishable_key = "pk_test_1",
    .stripe_webhook_secret = "whsec_1",
    .stripe_url = "",
    .wechat_pay_mchid = "1900000001",
    .wechat_pay_appid = "wx1",
    .wechat_pay_serial = "1",
    .wechat_pay_api_v3_key = "0123456789abcdef0123456789abcdef",
    .wechat_pay_public_key_id = "PUB_KEY_ID_1",
    .wechat_pay_url = "",
};

static struct {
    struct map headers;
    struct buffer body;
    int64_t status, calls;
    bool is_genuine;
} message;

/* In place of the connection, the network, and RSA, which would take nearly all of the time. */

const char *header_of(struct request *request, const char *name) REPLACES(request_header);
void answer(struct errand *errand, const char *provider) REPLACES(errand_run);
const char *sign(struct arena *arena, EVP_PKEY *key, const char *text) REPLACES(signature_base64);
bool is_signed(EVP_PKEY *key, const void *data, size_t size, const void *signature, size_t signature_size)
    REPLACES(signature_holds);

const char *header_of(struct request *request, const char *name)
{
    char *lower = arena_text(request->arena, name);
    for (char *letter = lower; *letter; letter++)
        *letter |= 'a' - 'A';
    return map_get_text(&message.headers, lower);
}

void answer(struct errand *errand, const char *provider)
{
    (void)provider;
    errand->status = message.status;
    errand->error = ++message.calls > CALLS_MAX ? "a list that never ends" : NULL;
    errand->answer = message.body;
    errand->answer_headers = message.headers;
}

const char *sign(struct arena *arena, EVP_PKEY *key, const char *text)
{
    (void)arena, (void)key, (void)text;
    return "c2lnbmVk";
}

bool is_signed(EVP_PKEY *key, const void *data, size_t size, const void *signature, size_t signature_size)
{
    (void)key, (void)data, (void)size, (void)signature, (void)signature_size;
    return message.is_genuine;
}

static void make_rsa_keys(struct arena *arena)
{
    EVP_PKEY *key = key_in_arena(arena, EVP_RSA_gen(2048));
    BIO *pem = BIO_new(BIO_s_mem());
    REQUIRE(PEM_write_bio_PUBKEY(pem, key) && PEM_write_bio_PrivateKey(pem, key, NULL, NULL, 0, NULL, NULL));
    char *text;
    size_t size = (size_t)BIO_get_mem_data(pem, &text);
    config.wechat_pay_public_key = arena_copy(arena, text, size);
    config.wechat_pay_private_key = strstr(config.wechat_pay_public_key, "-----BEGIN PRIVATE");
    BIO_free(pem);
}

/* As the resource of a notification from WeChat Pay. */
static struct buffer sealed(struct arena *arena, const struct buffer *plain)
{
    unsigned char *bytes = arena_alloc(arena, plain->size + TAG_BYTES);
    int written;
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    REQUIRE(EVP_EncryptInit(cipher, EVP_aes_256_gcm(), (const void *)config.wechat_pay_api_v3_key,
                            (const void *)NONCE) &&
            EVP_EncryptUpdate(cipher, bytes, &written, (const void *)plain->data, (int)plain->size) &&
            EVP_EncryptFinal_ex(cipher, bytes, &written) &&
            EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_GET_TAG, TAG_BYTES, bytes + plain->size));
    EVP_CIPHER_CTX_free(cipher);
    struct buffer envelope = {.arena = arena};
    buffer_add_text(&envelope,
                    arena_format(arena, "{\"resource\":{\"nonce\":\"" NONCE "\",\"ciphertext\":\"%s\"}}",
                                 base64_encode(arena, bytes, plain->size + TAG_BYTES)));
    return envelope;
}

static void set_signatures(struct arena *arena, const char *now, const char *stripe, const char *wechat)
{
    message.headers = (struct map){.arena = arena};
    map_put_text(&message.headers, "stripe-signature", arena_format(arena, "t=%s,%s", now, stripe));
    map_put_text(&message.headers, "wechatpay-signature", (void *)wechat);
    map_put_text(&message.headers, "wechatpay-timestamp", (void *)now);
    map_put_text(&message.headers, "wechatpay-nonce", NONCE);
    map_put_text(&message.headers, "wechatpay-serial", (void *)config.wechat_pay_public_key_id);
}

static const char *stripe_signature(struct arena *arena, const char *now)
{
    struct buffer text = {.arena = arena};
    buffer_add_text(&text, arena_format(arena, "%s.", now));
    buffer_add(&text, message.body.data, message.body.size);
    const char *secret = config.stripe_webhook_secret;
    struct digest mac = hmac_sha256(secret, strlen(secret), text.data, text.size);
    return arena_format(arena, "v1=%s", hex_encode(arena, &mac, sizeof mac));
}

/* Money is reported only from a message that names this shop's merchant or currency. */
static void require_sound_payment(const struct provider *provider, const struct payment_report *report)
{
    if (report->status != ATTEMPT_PAID)
        return;
    const char *mark = strcmp(provider->name, "wechat") == 0 ? config.wechat_pay_mchid : "cny";
    REQUIRE(strstr(message.body.data, mark) || strchr(message.body.data, '\\'));
    REQUIRE(report->paid_at >= 0);
}

static const struct problem *notify(struct provider *provider, struct arena *arena, struct buffer body)
{
    struct notice notice = {0};
    const struct problem *problem =
        provider->read_notice(provider, &(struct request){arena, .body = &body}, &notice);
    if (problem)
        require_sound_refusal(arena, problem);
    else
        require_sound_payment(provider, &notice.payment);
    return problem;
}

static bool succeeds(struct arena *arena, const struct problem *problem)
{
    message.calls = 0;
    if (problem)
        require_valid_reply(arena, problem);
    return !problem;
}

static void call(struct provider *provider, struct arena *arena)
{
    const char *number = "0190000000007000800000000000abcd";
    struct attempt attempt = {id_from_digits(number), .amount = 100, .method = provider->methods->name,
                              .reference = "pi_1"};
    struct attempt created = attempt;
    struct payout payout = {number, "pi_1", "re_1", 100, 100, .was_sent = true};
    struct payment_report payment;
    struct refund_report refund;
    if (succeeds(arena, provider->create(provider, arena, &created, &(struct purchase_details){"Teapot"})))
        REQUIRE(json_is_object(json_in_arena(arena, json_loads(created.client_json, 0, NULL))));
    if (succeeds(arena, provider->query(provider, arena, &attempt, &payment))) {
        REQUIRE(id_equal(payment.attempt_id, attempt.id));
        require_sound_payment(provider, &payment);
    }
    REQUIRE(!succeeds(arena, provider->close(provider, arena, &attempt)) || message.status / 100 == 2);
    if (succeeds(arena, provider->refund(provider, arena, &payout, &refund)))
        REQUIRE(refund.stage != REFUND_DONE || message.status / 100 == 2);
    succeeds(arena, provider->query_refund(provider, arena, &payout, &refund));
}

void fuzz(struct arena *arena, char *text, size_t size)
{
    static struct provider *wechat, *stripe;
    if (!wechat) {
        const char *error = NULL;
        log_set_level(LOG_ERROR);
        make_rsa_keys(lasting_arena());
        wechat = wechat_pay_new(lasting_arena(), &config, &error);
        stripe = stripe_new(lasting_arena(), &config, &error);
        REQUIRE(wechat && stripe);
    }
    char *body = text;
    message.status = strtol(next_line(&body), NULL, 10) % 1000;
    const char *signature = next_line(&body),
               *now = arena_format(arena, "%" PRId64, clock_now_ms() / SECOND_MS);
    message.body = (struct buffer){.arena = arena};
    buffer_add(&message.body, body, size - (size_t)(body - text));
    buffer_text(&message.body);

    message.is_genuine = false;
    set_signatures(arena, now, signature, signature);
    REQUIRE(notify(wechat, arena, message.body) && notify(stripe, arena, message.body));

    message.is_genuine = true;
    set_signatures(arena, now, stripe_signature(arena, now), "c2lnbmVk");
    notify(stripe, arena, message.body);
    notify(wechat, arena, message.body);
    notify(wechat, arena, sealed(arena, &message.body));
    call(stripe, arena);
    call(wechat, arena);
}
