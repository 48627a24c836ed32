/* Buyer tokens, which are JWTs. Each source has its own key and its own user ids, so none can speak for
 * another:
 *
 *   the merchant's login   HS256 with jwt_secret                `sub`, which never starts with ~
 *   shopd's own logins     HS256 with a key derived from that   ~wechat:..., ~guest:...
 *   an identity provider   RS256 or ES256                       ~idp.NAME:`sub` */
#pragma once

#include "shopd/core/config.h"

enum { SUBJECT_BYTES_MAX = 128 };

struct identity_provider;

/* What keeps a text from being a merchant's user id, or NULL. */
const char *check_subject(const char *user_id);

/* For a merchant's user id, or one of shopd's own. */
const char *token_issue(struct arena *arena, const char *secret, const char *user_id, int64_t expires_at_ms);

/* `provider` may be NULL. */
const struct problem *token_verify(struct arena *arena, const struct config *config,
                                   struct identity_provider *provider, const char *token, int64_t now_ms,
                                   const char **user_id);
