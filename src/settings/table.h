#pragma once

#include "shopd/settings/settings.h"

struct channel {
    const char *source, *channel;
};

struct all_settings {
    struct settings values;
    struct items blocked_buyers, group_buy_allowed_buyers; /* const char * */
    struct items blocked_channels;                         /* struct channel */
};

extern const struct shape SETTINGS; /* of struct all_settings */

/* What is stored: only the values that staff have set. */
struct stored {
    struct live_settings *live;
    const char *json;
    int64_t version;
};

const struct problem *settings_parse(struct arena *arena, const char *json, struct all_settings *values);
void settings_announce(void *context); /* a struct stored, after its commit */
