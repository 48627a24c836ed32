/* Buyer tokens: JWTs signed with HS256. */
#pragma once

#include "shopd/core/arena.h"

enum { USER_ID_BYTES_MAX = 128 };

/* What keeps `user_id` from being a merchant's user id, or NULL. */
const char *user_id_fault(const char *user_id);

const char *token_issue(struct arena *arena, const char *secret, const char *user_id, int64_t expires_at_ms);

/* Sets the user id and returns NULL, or returns why the token is refused. */
const char *token_verify(struct arena *arena, const char *secret, const char *token, int64_t now_ms,
                         const char **user_id);
