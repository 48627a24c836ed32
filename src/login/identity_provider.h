/* The signatures of an outside identity provider. Keys from a JWKS URL are fetched in the background: every
 * five minutes, and when a token names a key that is not known. The last good ones stand while the URL
 * fails. */
#pragma once

#include "shopd/core/config.h"

/* Lives in the arena. NULL, with the reason in `error`, if the settings give no usable keys. */
struct identity_provider *identity_provider_new(struct arena *arena, const struct config *config,
                                                const char **error);
void identity_provider_start(struct identity_provider *provider);
void identity_provider_stop(struct identity_provider *provider);

/* Never blocks: while the token's key may be on its way, the problem is ERR_UNAVAILABLE. */
const struct problem *identity_provider_check(struct identity_provider *provider, struct arena *arena,
                                              const json_t *header, const char *token);
