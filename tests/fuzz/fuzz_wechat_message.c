/* What WeChat pushes to an official account: the input as XML, as a ciphertext, and as what one decrypts to.
 */
#include "../../src/login/wechat_message.h"
#include "fuzz.h"
#include "shopd/core/crypto.h"

#include <openssl/evp.h>

enum { PADDED_TO = 32, HEAD_BYTES = 20 };

static const struct config CONFIG = {.wechat_appid = "wx1",
                                     .wechat_aes_key = "abcdefghijklmnopqrstuvwxyz0123456789ABCDEFG"};

static void read_xml(struct arena *arena, const char *xml, size_t size)
{
    struct map fields = wechat_message_fields(arena, xml, size);
    const char *openid = map_get_text(&fields, "FromUserName");
    REQUIRE(!openid || json_in_arena(arena, json_string(openid))); /* UTF-8, as PostgreSQL needs */
}

static const char *encrypt(struct arena *arena, const char *plain, size_t size)
{
    const unsigned char *key = wechat_message_key(arena, &CONFIG);
    unsigned char *bytes = arena_alloc(arena, size);
    int written;
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    REQUIRE(EVP_EncryptInit(cipher, EVP_aes_256_cbc(), key, key) &&
            EVP_EncryptUpdate(cipher, bytes, &written, (const unsigned char *)plain, (int)size));
    EVP_CIPHER_CTX_free(cipher);
    return base64_encode(arena, bytes, size);
}

void fuzz(struct arena *arena, char *text, size_t size)
{
    size_t xml_size;
    read_xml(arena, text, size);
    REQUIRE(!wechat_message_decrypt(arena, &CONFIG, text, &xml_size));
    size -= size % PADDED_TO;
    const char *xml = wechat_message_decrypt(arena, &CONFIG, encrypt(arena, text, size), &xml_size);
    if (!xml)
        return;
    REQUIRE(HEAD_BYTES + xml_size < size && memcmp(xml, text + HEAD_BYTES, xml_size) == 0);
    read_xml(arena, xml, xml_size);
}
