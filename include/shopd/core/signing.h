/* Public-key signatures over SHA-256: RSA with PKCS #1 v1.5 padding, and ECDSA. A key belongs to the arena
 * that it was read into, and any thread may use it. */
#pragma once

#include "shopd/core/arena.h"

#include <openssl/evp.h>

/* NULL if the text holds no such key. A public key may also be a certificate's. */
EVP_PKEY *private_key_from_pem(struct arena *arena, const char *pem);
EVP_PKEY *public_key_from_pem(struct arena *arena, const char *pem);
EVP_PKEY *key_in_arena(struct arena *arena, EVP_PKEY *key);

const char *signature_base64(struct arena *arena, EVP_PKEY *key, const char *text);
bool signature_holds(EVP_PKEY *key, const void *data, size_t size, const void *signature,
                     size_t signature_size);
