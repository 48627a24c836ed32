#pragma once

#include "shopd/core/config.h"

enum { CONFIG_VALUE_BYTES_MAX = 64 * 1024 };

extern const struct shape CONFIG_SETTINGS;

/* If any key of the first list is set, all of the second must be. */
struct config_need {
    const char *const *if_any, *const *then_all;
};

extern const struct config_need CONFIG_NEEDS[]; /* ends with NULL lists */
