/* Files embedded at build time, under their paths in the source tree. */
#pragma once

#include "shopd/core/base.h"

struct asset {
    const char *path;
    const char *text; /* NUL-terminated, beyond its size */
    size_t size;
    const char *etag; /* a digest in quotes */
};

extern const struct asset ASSETS[]; /* the migrations are in order; ends with a NULL path */

const struct asset *asset_find(const char *path); /* or NULL */
const char *asset_text(const char *path);

/* The next asset after `previous` (NULL for the first) whose path matches a shell pattern. */
const struct asset *asset_next(const char *pattern, const struct asset *previous);
