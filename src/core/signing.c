#include "shopd/core/signing.h"

#include "shopd/core/crypto.h"

#include <openssl/pem.h>
#include <string.h>

static void free_key(void *key)
{
    EVP_PKEY_free(key);
}

EVP_PKEY *key_in_arena(struct arena *arena, EVP_PKEY *key)
{
    arena_on_free(arena, free_key, key);
    return key;
}

EVP_PKEY *private_key_from_pem(struct arena *arena, const char *pem)
{
    BIO *text = BIO_new_mem_buf(pem, -1);
    EVP_PKEY *key = PEM_read_bio_PrivateKey(text, NULL, NULL, ""); /* or it would ask for a passphrase */
    BIO_free(text);
    return key_in_arena(arena, key);
}

EVP_PKEY *public_key_from_pem(struct arena *arena, const char *pem)
{
    BIO *text = BIO_new_mem_buf(pem, -1);
    X509 *certificate = PEM_read_bio_X509(text, NULL, NULL, "");
    BIO_reset(text);
    EVP_PKEY *key = certificate ? X509_get_pubkey(certificate) : PEM_read_bio_PUBKEY(text, NULL, NULL, "");
    X509_free(certificate);
    BIO_free(text);
    return key_in_arena(arena, key);
}

const char *signature_base64(struct arena *arena, EVP_PKEY *key, const char *text)
{
    size_t size = (size_t)EVP_PKEY_get_size(key);
    unsigned char *signature = arena_alloc(arena, size);
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    REQUIRE(EVP_DigestSignInit(context, NULL, EVP_sha256(), NULL, key) == 1 &&
            EVP_DigestSign(context, signature, &size, (const unsigned char *)text, strlen(text)) == 1);
    EVP_MD_CTX_free(context);
    return base64_encode(arena, signature, size);
}

bool signature_holds(EVP_PKEY *key, const void *data, size_t size, const void *signature,
                     size_t signature_size)
{
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    bool holds = EVP_DigestVerifyInit(context, NULL, EVP_sha256(), NULL, key) == 1 &&
                 EVP_DigestVerify(context, signature, signature_size, data, size) == 1;
    EVP_MD_CTX_free(context);
    return holds;
}
