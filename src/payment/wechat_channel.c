#include "wechat_channel.h"

#include "shopd/core/crypto.h"
#include "shopd/core/signing.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>

enum { GCM_IV_BYTES = 12, GCM_TAG_BYTES = 16, DOWNLOAD_GAP_MS = 3000 };

#define CERTIFICATES_FRESH_MS (12 * HOUR_MS)

struct wechat_channel {
    const struct config *config;
    EVP_PKEY *private_key, *public_key;
    pthread_mutex_t downloading;
    _Atomic int64_t fresh_until_ms, next_download_ms;
    pthread_rwlock_t lock;   /* guards the certificates */
    struct map certificates; /* keys by serial, in an arena of their own */
};

struct signed_message {
    const char *serial, *timestamp, *nonce, *signature;
    const struct buffer *body;
};

const char *wechat_nonce(struct arena *arena)
{
    unsigned char bytes[16];
    random_bytes(bytes, sizeof bytes);
    return hex_encode(arena, bytes, sizeof bytes);
}

const char *wechat_channel_sign(const struct wechat_channel *channel, struct arena *arena, const char *text)
{
    return signature_base64(arena, channel->private_key, text);
}

static struct errand *send_signed(const struct wechat_channel *channel, struct arena *arena, const char *path,
                                  const char *body)
{
    const struct config *config = channel->config;
    const char *nonce = wechat_nonce(arena),
               *now = arena_format(arena, "%" PRId64, clock_now_ms() / SECOND_MS);
    const char *message = arena_format(arena, "%s\n%s\n%s\n%s\n%s\n", body ? "POST" : "GET", path, now, nonce,
                                       body ? body : "");
    struct errand *errand = ARENA_NEW(arena, struct errand);
    *errand = (struct errand){arena,
                              arena_format(arena, "%s%s", config->wechat_pay_url, path),
                              body,
                              {.arena = arena},
                              PROVIDER_CALL_MS};
    list_add(&errand->headers, "Accept: application/json");
    list_add(&errand->headers, "Content-Type: application/json");
    list_add(&errand->headers,
             arena_format(
                 arena,
                 "Authorization: WECHATPAY2-SHA256-RSA2048 mchid=\"%s\",nonce_str=\"%s\",timestamp=\"%s\","
                 "serial_no=\"%s\",signature=\"%s\"",
                 config->wechat_pay_mchid, nonce, now, config->wechat_pay_serial,
                 wechat_channel_sign(channel, arena, message)));
    if (channel->public_key)
        list_add(&errand->headers,
                 arena_format(arena, "Wechatpay-Serial: %s", config->wechat_pay_public_key_id));
    errand_run(errand, "wechat");
    return errand;
}

static struct signed_message answer_of(const struct errand *errand)
{
    const struct map *headers = &errand->answer_headers;
    return (struct signed_message){map_get_text(headers, "wechatpay-serial"),
                                   map_get_text(headers, "wechatpay-timestamp"),
                                   map_get_text(headers, "wechatpay-nonce"),
                                   map_get_text(headers, "wechatpay-signature"), &errand->answer};
}

static bool is_complete(const struct signed_message *message)
{
    return message->serial && message->nonce && message->signature && timestamp_is_fresh(message->timestamp);
}

static bool is_signed_by(EVP_PKEY *key, struct arena *arena, const struct signed_message *message)
{
    size_t size;
    const char *signature = base64_decode(arena, message->signature, &size);
    struct buffer text = {.arena = arena};
    buffer_add_text(&text, arena_format(arena, "%s\n%s\n", message->timestamp, message->nonce));
    if (message->body->size)
        buffer_add(&text, message->body->data, message->body->size);
    buffer_add_text(&text, "\n");
    return key && signature && signature_holds(key, text.data, text.size, signature, size);
}

/* AES-256-GCM, with the tag at the end. NULL unless it is whole and made with our key. */
static const char *decrypt(const struct wechat_channel *channel, struct arena *arena, const json_t *sealed)
{
    const char *text = json_text_at(sealed, "ciphertext"), *nonce = json_text_at(sealed, "nonce");
    const char *associated = json_text_at(sealed, "associated_data");
    size_t size;
    unsigned char *bytes = text ? (unsigned char *)base64_decode(arena, text, &size) : NULL;
    if (!bytes || size < GCM_TAG_BYTES || !nonce || strlen(nonce) != GCM_IV_BYTES)
        return NULL;
    size -= GCM_TAG_BYTES;
    unsigned char *plain = arena_alloc(arena, size + 1);
    int written;
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    bool is_whole =
        EVP_DecryptInit(cipher, EVP_aes_256_gcm(),
                        (const unsigned char *)channel->config->wechat_pay_api_v3_key,
                        (const unsigned char *)nonce) &&
        (!associated || EVP_DecryptUpdate(cipher, NULL, &written, (const unsigned char *)associated,
                                          (int)strlen(associated))) &&
        EVP_DecryptUpdate(cipher, plain, &written, bytes, (int)size) &&
        EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_SET_TAG, GCM_TAG_BYTES, bytes + size) &&
        EVP_DecryptFinal_ex(cipher, plain + size, &written);
    EVP_CIPHER_CTX_free(cipher);
    return is_whole ? (const char *)plain : NULL;
}

/* Only WeChat Pay can have encrypted them with our key, so they can vouch for their own delivery. */
static void download_certificates(struct wechat_channel *channel, struct arena *arena)
{
    const struct errand *errand = send_signed(channel, arena, "/v3/certificates", NULL);
    const json_t *entries = json_object_get(errand_json(errand), "data");
    struct map found = {.arena = arena_new()};
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        const char *pem = decrypt(channel, arena, json_object_get(entry, "encrypt_certificate"));
        if (pem && json_text_at(entry, "serial_no"))
            map_put_text(&found, json_text_at(entry, "serial_no"), public_key_from_pem(found.arena, pem));
    }
    struct signed_message message = answer_of(errand);
    if (is_complete(&message) && is_signed_by(map_get_text(&found, message.serial), arena, &message)) {
        pthread_rwlock_wrlock(&channel->lock);
        struct map old = channel->certificates;
        channel->certificates = found;
        pthread_rwlock_unlock(&channel->lock);
        found = old;
        channel->fresh_until_ms = clock_steady_ms() + CERTIFICATES_FRESH_MS;
    } else {
        provider_failure("wechat", errand, false,
                         entries ? "its certificates cannot be read with wechat_pay_api_v3_key" : NULL);
    }
    arena_free(found.arena);
}

static void refresh_certificates(struct wechat_channel *channel, struct arena *arena, const char *serial)
{
    pthread_rwlock_rdlock(&channel->lock);
    bool is_known = map_get_text(&channel->certificates, serial);
    pthread_rwlock_unlock(&channel->lock);
    if (is_known && clock_steady_ms() < channel->fresh_until_ms)
        return;
    if (is_known ? pthread_mutex_trylock(&channel->downloading) : pthread_mutex_lock(&channel->downloading))
        return;
    if (clock_steady_ms() >= channel->next_download_ms) {
        download_certificates(channel, arena);
        channel->next_download_ms = clock_steady_ms() + DOWNLOAD_GAP_MS;
    }
    pthread_mutex_unlock(&channel->downloading);
}

static bool is_genuine(struct wechat_channel *channel, struct arena *arena, struct signed_message message)
{
    if (!is_complete(&message))
        return false;
    if (strncmp(message.serial, "PUB_KEY_ID_", strlen("PUB_KEY_ID_")) == 0)
        return channel->public_key &&
               strcmp(message.serial, channel->config->wechat_pay_public_key_id) == 0 &&
               is_signed_by(channel->public_key, arena, &message);
    refresh_certificates(channel, arena, message.serial);
    pthread_rwlock_rdlock(&channel->lock);
    bool holds = is_signed_by(map_get_text(&channel->certificates, message.serial), arena, &message);
    pthread_rwlock_unlock(&channel->lock);
    return holds;
}

bool wechat_code_is(const char *text, const char *letters)
{
    for (; *text && *text != ':'; text++)
        if (*text != '_' && *text != *letters++)
            return false;
    return !*letters;
}

/* The status alone misleads both ways. */
static bool is_final(int64_t status, const char *code)
{
    static const char *const PASSING[] = {"SYSTEMERROR", "BANKERROR", "FREQUENCYLIMITED", "SIGNERROR"};
    for (size_t i = 0; i < COUNT_OF(PASSING); i++)
        if (wechat_code_is(code, PASSING[i]))
            return false;
    return (status / 100 == 4 && status != 429) || wechat_code_is(code, "OPENIDMISMATCH");
}

const struct problem *wechat_channel_call(struct wechat_channel *channel, struct arena *arena,
                                          const char *path, const char *body, const json_t **answer)
{
    const struct errand *errand = send_signed(channel, arena, path, body);
    *answer = errand_json(errand);
    if (errand->error || errand->status / 100 != 2) {
        const char *code = json_text_at(*answer, "code"), *message = json_text_at(*answer, "message");
        return provider_failure("wechat", errand, code && is_final(errand->status, code),
                                code && message ? arena_format(arena, "%s: %s", code, message) : code);
    }
    if (!is_genuine(channel, arena, answer_of(errand)))
        return provider_failure("wechat", errand, false, "the answer's signature does not hold");
    return NULL;
}

const struct problem *wechat_channel_open(struct wechat_channel *channel, struct request *request,
                                          const json_t **resource)
{
    struct arena *arena = request->arena;
    struct signed_message message = {request_header(request, "Wechatpay-Serial"),
                                     request_header(request, "Wechatpay-Timestamp"),
                                     request_header(request, "Wechatpay-Nonce"),
                                     request_header(request, "Wechatpay-Signature"), request->body};
    if (!is_genuine(channel, arena, message))
        return &ERR_INVALID_SIGNATURE;
    const json_t *envelope =
        json_in_arena(arena, json_loadb(message.body->data, message.body->size, 0, NULL));
    const char *plain = decrypt(channel, arena, json_object_get(envelope, "resource"));
    *resource = plain ? json_in_arena(arena, json_loads(plain, 0, NULL)) : NULL;
    return *resource
               ? NULL
               : provider_misfit(arena, &ERR_INVALID_REQUEST, "it cannot be read with wechat_pay_api_v3_key");
}

static void free_certificates(void *channel)
{
    arena_free(((struct wechat_channel *)channel)->certificates.arena);
}

static bool is_rsa(EVP_PKEY *key)
{
    return key && EVP_PKEY_is_a(key, "RSA") && EVP_PKEY_get_bits(key) >= 2048;
}

struct wechat_channel *wechat_channel_new(struct arena *arena, const struct config *config,
                                          const char **error)
{
    struct wechat_channel *channel = ARENA_NEW(arena, struct wechat_channel);
    *channel = (struct wechat_channel){
        config,
        private_key_from_pem(arena, config->wechat_pay_private_key),
        config->wechat_pay_public_key ? public_key_from_pem(arena, config->wechat_pay_public_key) : NULL,
        PTHREAD_MUTEX_INITIALIZER,
        .lock = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP,
    };
    arena_on_free(arena, free_certificates, channel);
    *error = !is_rsa(channel->private_key)
                 ? "wechat_pay_private_key must be an RSA private key in PEM, with no passphrase"
             : config->wechat_pay_public_key && !is_rsa(channel->public_key)
                 ? "wechat_pay_public_key must be an RSA public key in PEM"
                 : NULL;
    return *error ? NULL : channel;
}
