#include "wechat_message.h"

#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"

#include <endian.h>
#include <expat.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <stdlib.h>

enum { KEY_BYTES = 32, PADDED_TO = 32, RANDOM_BYTES = 16, HEAD_BYTES = RANDOM_BYTES + 4 };

const unsigned char *wechat_message_key(struct arena *arena, const struct config *config)
{
    size_t size;
    const char *key = base64_decode(arena, arena_format(arena, "%s=", config->wechat_aes_key), &size);
    return key && size == KEY_BYTES ? (const unsigned char *)key : NULL;
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool wechat_message_is_signed(struct arena *arena, const struct config *config, const char *signature,
                              const char *timestamp, const char *nonce, const char *encrypted)
{
    if (!signature || !nonce || !timestamp_is_fresh(timestamp))
        return false;
    const char *parts[] = {config->wechat_token, timestamp, nonce, encrypted ? encrypted : ""};
    qsort(parts, COUNT_OF(parts), sizeof *parts, compare_texts);
    const char *joined = arena_format(arena, "%s%s%s%s", parts[0], parts[1], parts[2], parts[3]);
    unsigned char digest[SHA_DIGEST_LENGTH];
    SHA1((const unsigned char *)joined, strlen(joined), digest);
    return secrets_equal(signature, hex_encode(arena, digest, sizeof digest));
}

/* Inside are random bytes, a length, the message, the appid, and padding to 32 bytes, which OpenSSL cannot
 * strip. */
const char *wechat_message_decrypt(struct arena *arena, const struct config *config, const char *encrypted,
                                   size_t *size)
{
    size_t total;
    unsigned char *bytes = (unsigned char *)base64_decode(arena, encrypted, &total);
    if (!bytes || !total || total % PADDED_TO)
        return NULL;
    const unsigned char *key = wechat_message_key(arena, config);
    int written;
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    REQUIRE(EVP_DecryptInit(cipher, EVP_aes_256_cbc(), key, key) &&
            EVP_CIPHER_CTX_set_padding(cipher, false) &&
            EVP_DecryptUpdate(cipher, bytes, &written, bytes, (int)total));
    EVP_CIPHER_CTX_free(cipher);
    uint32_t length;
    memcpy(&length, bytes + RANDOM_BYTES, sizeof length);
    *size = be32toh(length);
    size_t padding = bytes[total - 1], appid_size = strlen(config->wechat_appid);
    bool is_ours = padding >= 1 && padding <= PADDED_TO &&
                   HEAD_BYTES + *size + appid_size + padding == total &&
                   memcmp(bytes + HEAD_BYTES + *size, config->wechat_appid, appid_size) == 0;
    return is_ours ? (const char *)bytes + HEAD_BYTES : NULL;
}

struct reading {
    XML_Parser parser;
    struct map fields;
    struct buffer text;
    int depth;
};

static void open_element(void *context, const char *name, const char **attributes)
{
    (void)name, (void)attributes;
    struct reading *reading = context;
    reading->depth++;
    reading->text.size = 0;
}

static void add_text(void *context, const char *text, int size)
{
    buffer_add(&((struct reading *)context)->text, text, (size_t)size);
}

static void close_element(void *context, const char *name)
{
    struct reading *reading = context;
    if (--reading->depth == 1)
        map_put_text(&reading->fields, name, arena_text(reading->fields.arena, buffer_text(&reading->text)));
}

static void refuse_doctype(void *context, const char *name, const char *system, const char *public,
                           int has_subset)
{
    (void)name, (void)system, (void)public, (void)has_subset;
    XML_StopParser(((struct reading *)context)->parser, false);
}

struct map wechat_message_fields(struct arena *arena, const char *xml, size_t size)
{
    struct reading reading = {XML_ParserCreate("UTF-8"), {.arena = arena}, {.arena = arena}};
    REQUIRE(reading.parser);
    XML_SetUserData(reading.parser, &reading);
    XML_SetElementHandler(reading.parser, open_element, close_element);
    XML_SetCharacterDataHandler(reading.parser, add_text);
    XML_SetStartDoctypeDeclHandler(reading.parser, refuse_doctype);
    bool is_whole = XML_Parse(reading.parser, xml, (int)size, true) == XML_STATUS_OK;
    XML_ParserFree(reading.parser);
    return is_whole ? reading.fields : (struct map){.arena = arena};
}
