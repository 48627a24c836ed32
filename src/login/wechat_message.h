/* Messages that WeChat pushes to an official account, in safe mode. Plain mode signs no body. */
#pragma once

#include "shopd/core/config.h"

/* NULL if wechat_aes_key is not a key. */
const unsigned char *wechat_message_key(struct arena *arena, const struct config *config);

/* `encrypted` is NULL for the URL's verification. */
bool wechat_message_is_signed(struct arena *arena, const struct config *config, const char *signature,
                              const char *timestamp, const char *nonce, const char *encrypted);

/* NULL unless it is whole and for our appid. */
const char *wechat_message_decrypt(struct arena *arena, const struct config *config, const char *encrypted,
                                   size_t *size);

/* The texts of the root's children, by name. Empty if it is not XML, or has a DOCTYPE. */
struct map wechat_message_fields(struct arena *arena, const char *xml, size_t size);
