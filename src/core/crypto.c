#include "shopd/core/crypto.h"

#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Looking an algorithm up, keying it and calling the generator each cost more than hashing a token, so
 * every thread keeps its own ready. */
struct toolkit {
    EVP_MD *sha256;
    EVP_MAC_CTX *hmac;
    unsigned char hmac_key[256];
    size_t hmac_key_size;
    unsigned char random[1024];
    size_t random_left;
};

static pthread_key_t toolkit_key;

static void free_toolkit(void *value)
{
    struct toolkit *kit = value;
    EVP_MD_free(kit->sha256);
    EVP_MAC_CTX_free(kit->hmac);
    free(kit);
}

static void create_toolkit_key(void)
{
    REQUIRE(pthread_key_create(&toolkit_key, free_toolkit) == 0);
}

static struct toolkit *toolkit(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_toolkit_key);
    struct toolkit *kit = pthread_getspecific(toolkit_key);
    if (kit)
        return kit;
    kit = allocate(sizeof *kit);
    EVP_MAC *hmac = EVP_MAC_fetch(NULL, "HMAC", NULL);
    kit->hmac = EVP_MAC_CTX_new(hmac);
    EVP_MAC_free(hmac);
    kit->sha256 = EVP_MD_fetch(NULL, "SHA256", NULL);
    OSSL_PARAM use_sha256[] = {OSSL_PARAM_utf8_string(OSSL_MAC_PARAM_DIGEST, "SHA256", 6), OSSL_PARAM_END};
    REQUIRE(kit->sha256 && kit->hmac && EVP_MAC_CTX_set_params(kit->hmac, use_sha256));
    pthread_setspecific(toolkit_key, kit);
    return kit;
}

void random_bytes(void *out, size_t size)
{
    struct toolkit *kit = toolkit();
    REQUIRE(size <= sizeof kit->random);
    if (kit->random_left < size) {
        REQUIRE(RAND_bytes(kit->random, sizeof kit->random) == 1);
        kit->random_left = sizeof kit->random;
    }
    kit->random_left -= size;
    memcpy(out, kit->random + kit->random_left, size);
}

struct digest sha256(const void *data, size_t size)
{
    struct digest digest;
    REQUIRE(EVP_Digest(data, size, digest.bytes, NULL, toolkit()->sha256, NULL));
    return digest;
}

struct digest hmac_sha256(const void *key, size_t key_size, const void *data, size_t size)
{
    struct toolkit *kit = toolkit();
    REQUIRE(key_size > 0);
    bool same_key = key_size == kit->hmac_key_size && CRYPTO_memcmp(key, kit->hmac_key, key_size) == 0;
    if (!same_key) {
        kit->hmac_key_size = key_size <= sizeof kit->hmac_key ? key_size : 0;
        memcpy(kit->hmac_key, key, kit->hmac_key_size);
    }
    struct digest mac;
    REQUIRE(EVP_MAC_init(kit->hmac, same_key ? NULL : key, same_key ? 0 : key_size, NULL) &&
            EVP_MAC_update(kit->hmac, data, size) &&
            EVP_MAC_final(kit->hmac, mac.bytes, NULL, sizeof mac.bytes));
    return mac;
}

bool secrets_equal(const char *given, const char *secret)
{
    size_t length = strlen(secret);
    return strlen(given) == length && CRYPTO_memcmp(given, secret, length) == 0;
}

char *random_secret(struct arena *arena)
{
    unsigned char bytes[24];
    random_bytes(bytes, sizeof bytes);
    return base64url_encode(arena, bytes, sizeof bytes);
}

char *hex_encode(struct arena *arena, const void *data, size_t size)
{
    char *text = arena_alloc(arena, 2 * size + 1);
    for (size_t i = 0; i < size; i++)
        snprintf(text + 2 * i, 3, "%02x", ((const unsigned char *)data)[i]);
    return text;
}

char *base64_encode(struct arena *arena, const void *data, size_t size)
{
    unsigned char *text = arena_alloc_raw(arena, (size + 2) / 3 * 4 + 1);
    EVP_EncodeBlock(text, data, (int)size);
    return (char *)text;
}

static void replace(char *text, char from, char to)
{
    while ((text = strchr(text, from)))
        *text = to;
}

char *base64url_encode(struct arena *arena, const void *data, size_t size)
{
    char *text = base64_encode(arena, data, size);
    text[strcspn(text, "=")] = '\0';
    replace(text, '+', '-');
    replace(text, '/', '_');
    return text;
}

char *base64_decode(struct arena *arena, const char *text, size_t *size)
{
    size_t length = strlen(text);
    char *data = arena_alloc_raw(arena, length / 4 * 3 + 1);
    if (length % 4 || strpbrk(text, " \t\r\n") ||
        EVP_DecodeBlock((unsigned char *)data, (const unsigned char *)text, (int)length) < 0)
        return NULL;
    *size = strcspn(text, "=") * 3 / 4;
    data[*size] = '\0';
    return data;
}

char *base64url_decode(struct arena *arena, const char *text, size_t length, size_t *size)
{
    size_t padded_length = (length + 3) / 4 * 4;
    char *padded = arena_alloc(arena, padded_length + 1);
    memcpy(padded, text, length);
    if (length % 4 == 1 || strpbrk(padded, "+/="))
        return NULL;
    memset(padded + length, '=', padded_length - length);
    replace(padded, '-', '+');
    replace(padded, '_', '/');
    return base64_decode(arena, padded, size);
}
