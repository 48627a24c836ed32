/* Who is calling: buyers by their tokens (see token.h), staff by their keys. And the ways to get either. */
#pragma once

#include "shopd/http/server.h"

/* Lives in the arena. NULL, with the reason in `error`, if the settings cannot be used. */
struct login *login_new(struct arena *arena, const struct config *config, const char **error);
void login_start(struct login *login, struct lane *workers);
void login_add_routes(struct router *router, struct login *login);
void login_stop(struct login *login);

struct doorkeeper login_doorkeeper(struct login *login);

/* Reads the staff keys. They are believed for a moment only, so it must be called several times a second. */
void login_load(struct db *db, struct login *login);
void login_prune(struct db *db); /* deletes expired tickets */

/* The buyer's openid in a WeChat app, or NULL if they have not logged in through it. */
const char *login_openid(struct db *db, const char *user_id, const char *appid);
