#include "key_set.h"

#include "shopd/core/crypto.h"
#include "shopd/core/signing.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/param_build.h>

enum { KEYS_MAX = 32, RSA_BITS_MIN = 2048, P256_BYTES = 32 };

struct key {
    const char *id; /* NULL matches any */
    const char *algorithm;
    EVP_PKEY *key;
};

static const char *algorithm_of(EVP_PKEY *key)
{
    char curve[32] = "";
    if (EVP_PKEY_is_a(key, "RSA"))
        return EVP_PKEY_get_bits(key) >= RSA_BITS_MIN ? "RS256" : NULL;
    EVP_PKEY_get_group_name(key, curve, sizeof curve, NULL);
    return strcmp(curve, SN_X9_62_prime256v1) == 0 ? "ES256" : NULL;
}

static void add_key(struct key_set *set, EVP_PKEY *key, const json_t *jwk)
{
    const char *algorithm = key ? algorithm_of(key) : NULL;
    if (!algorithm || set->keys.count == KEYS_MAX ||
        (json_object_get(jwk, "alg") && !json_text_is(jwk, "alg", algorithm)) ||
        (json_object_get(jwk, "use") && !json_text_is(jwk, "use", "sig")))
        return;
    struct key *entry = ARENA_NEW(set->arena, struct key);
    *entry = (struct key){json_text_at(jwk, "kid"), algorithm, key};
    list_add(&set->keys, entry);
}

static void add_member(struct buffer *bytes, const json_t *jwk, const char *name)
{
    size_t size;
    const char *text = json_text_at(jwk, name);
    const char *decoded = text ? base64url_decode(bytes->arena, text, strlen(text), &size) : NULL;
    if (decoded)
        buffer_add(bytes, decoded, size);
}

static void free_number(void *number)
{
    BN_free(number);
}

static BIGNUM *number_at(struct arena *arena, const json_t *jwk, const char *name)
{
    struct buffer bytes = {.arena = arena};
    add_member(&bytes, jwk, name);
    BIGNUM *number = BN_bin2bn((unsigned char *)bytes.data, (int)bytes.size, NULL);
    arena_on_free(arena, free_number, number);
    return number;
}

static EVP_PKEY *key_from_jwk(struct arena *arena, const json_t *jwk)
{
    bool is_rsa = json_text_is(jwk, "kty", "RSA");
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    if (is_rsa) {
        OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_RSA_N, number_at(arena, jwk, "n"));
        OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_RSA_E, number_at(arena, jwk, "e"));
    } else if (json_text_is(jwk, "crv", "P-256")) {
        struct buffer point = {.arena = arena};
        buffer_add(&point, &(char){POINT_CONVERSION_UNCOMPRESSED}, 1);
        add_member(&point, jwk, "x");
        add_member(&point, jwk, "y");
        OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0);
        OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, point.data, point.size);
    }
    OSSL_PARAM *parameters = OSSL_PARAM_BLD_to_param(builder);
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, is_rsa ? "RSA" : "EC", NULL);
    EVP_PKEY *key = NULL;
    EVP_PKEY_fromdata_init(context);
    EVP_PKEY_fromdata(context, &key, EVP_PKEY_PUBLIC_KEY, parameters);
    EVP_PKEY_CTX_free(context);
    OSSL_PARAM_free(parameters);
    OSSL_PARAM_BLD_free(builder);
    return key_in_arena(arena, key);
}

struct key_set *key_set_parse(const char *text)
{
    struct arena *arena = arena_new();
    struct key_set *set = ARENA_NEW(arena, struct key_set);
    *set = (struct key_set){arena, {.arena = arena}};
    const json_t *jwks = json_object_get(json_in_arena(arena, json_loads(text, 0, NULL)), "keys");
    for (size_t i = 0; i < json_array_size(jwks); i++)
        add_key(set, key_from_jwk(arena, json_array_get(jwks, i)), json_array_get(jwks, i));
    for (const char *block = jwks ? NULL : strstr(text, "-----BEGIN"), *next; block; block = next) {
        next = strstr(block + 1, "-----BEGIN");
        add_key(set,
                public_key_from_pem(arena, next ? arena_copy(arena, block, (size_t)(next - block)) : block),
                NULL);
    }
    if (set->keys.count)
        return set;
    arena_free(arena);
    return NULL;
}

void key_set_free(struct key_set *set)
{
    if (set)
        arena_free(set->arena);
}

/* A JWT has the two numbers side by side, and OpenSSL wants them in DER. */
static void *ecdsa_der(struct arena *arena, const unsigned char *pair, size_t *size)
{
    ECDSA_SIG *signature = ECDSA_SIG_new();
    ECDSA_SIG_set0(signature, BN_bin2bn(pair, P256_BYTES, NULL),
                   BN_bin2bn(pair + P256_BYTES, P256_BYTES, NULL));
    unsigned char *der = arena_alloc(arena, (size_t)i2d_ECDSA_SIG(signature, NULL)), *end = der;
    *size = (size_t)i2d_ECDSA_SIG(signature, &end);
    ECDSA_SIG_free(signature);
    return der;
}

enum key_verdict key_set_verify(const struct key_set *set, struct arena *arena, const json_t *header,
                                const char *token)
{
    const char *last_dot = strrchr(token, '.'), *key_id = json_text_at(header, "kid");
    size_t size;
    void *signature = base64url_decode(arena, last_dot + 1, strlen(last_dot + 1), &size);
    if (signature && json_text_is(header, "alg", "ES256"))
        signature = size == 2 * (size_t)P256_BYTES ? ecdsa_der(arena, signature, &size) : NULL;
    if (!signature)
        return KEY_REFUSES;
    enum key_verdict verdict = KEY_UNKNOWN;
    LIST_EACH (const struct key, key, &set->keys) {
        if (!json_text_is(header, "alg", key->algorithm) ||
            (key->id && key_id && strcmp(key->id, key_id) != 0))
            continue;
        if (signature_holds(key->key, token, (size_t)(last_dot - token), signature, size))
            return KEY_ACCEPTS;
        verdict = KEY_REFUSES;
    }
    return verdict;
}
