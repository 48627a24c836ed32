#include "shopd/core/assets.h"

#include <fnmatch.h>
#include <string.h>

const struct asset *asset_next(const char *pattern, const struct asset *previous)
{
    for (const struct asset *asset = previous ? previous + 1 : ASSETS; asset->path; asset++)
        if (fnmatch(pattern, asset->path, 0) == 0)
            return asset;
    return NULL;
}

const struct asset *asset_find(const char *path)
{
    for (const struct asset *asset = ASSETS; asset->path; asset++)
        if (strcmp(path, asset->path) == 0)
            return asset;
    return NULL;
}

const char *asset_text(const char *path)
{
    const struct asset *asset = asset_find(path);
    REQUIRE(asset);
    return asset->text;
}
