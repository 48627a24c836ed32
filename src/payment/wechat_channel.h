/* The signed channel to WeChat Pay API v3.
 *
 * Its messages are verified with the configured public key or with a platform certificate, whichever they
 * name. Certificates are downloaded when one is needed, and again twice a day. All of this is thread-safe,
 * and may block. */
#pragma once

#include "provider.h"

/* Lives in the arena. NULL, with the reason in `error`, if a key cannot be read. */
struct wechat_channel *wechat_channel_new(struct arena *arena, const struct config *config,
                                          const char **error);

/* A POST if there is a body. `answer` is NULL for a 204. Problems are as for a provider's calls. */
const struct problem *wechat_channel_call(struct wechat_channel *channel, struct arena *arena,
                                          const char *path, const char *body, const json_t **answer);

/* Whether an error's code, or a problem's detail, has these letters. Codes vary in their underscores. */
bool wechat_code_is(const char *text, const char *letters);

/* Verifies a notification and decrypts its resource. */
const struct problem *wechat_channel_open(struct wechat_channel *channel, struct request *request,
                                          const json_t **resource);

const char *wechat_channel_sign(const struct wechat_channel *channel, struct arena *arena, const char *text);
const char *wechat_nonce(struct arena *arena);
