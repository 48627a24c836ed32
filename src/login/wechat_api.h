/* Calls to WeChat's API. They block. A failure is ERR_LOGIN_REFUSED if a login code is at fault, and
 * otherwise ERR_PROVIDER_AWAY. */
#pragma once

#include "shopd/core/config.h"

struct wechat_api *wechat_api_new(struct arena *arena, const struct config *config); /* lives in the arena */

/* A GET. `query` is form-encoded. */
const struct problem *wechat_api_get(const struct wechat_api *api, struct arena *arena, const char *path,
                                     const char *query, const json_t **answer);

/* With the official account's access token, which is cached. A POST if there is a body. */
const struct problem *wechat_api_call(struct wechat_api *api, struct arena *arena, const char *path,
                                      const char *query, const char *body, const json_t **answer);

const char *wechat_unionid(const json_t *answer); /* NULL if it has none */
