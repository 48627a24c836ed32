/* Files of the bundle. The build has already compressed them and taken their digests. */
#include "parts.h"

#include "shopd/core/assets.h"

#include <stdlib.h>

enum { NOT_MODIFIED = 304 };

static const char *media_type_of(const char *name)
{
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".woff2", "font/woff2"},
    };
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < COUNT_OF(TYPES); i++)
        if (strcmp(extension, TYPES[i][0]) == 0)
            return TYPES[i][1];
    return NULL;
}

static bool accepts_gzip(struct request *request)
{
    const char *header = request_header(request, "Accept-Encoding");
    struct list codings = {.arena = request->arena};
    list_add_words(&codings, header ? header : "", ",");
    LIST_EACH (const char, coding, &codings) {
        const char *weight = strchr(coding, '=');
        if (strcasestr(coding, "gzip"))
            return !weight || strtod(weight + 1, NULL) > 0;
    }
    return false;
}

const struct problem *reply_file(struct request *request, const char *name)
{
    const struct asset *file = asset_find(arena_format(request->arena, "build/web/%s", name));
    if (!file || !(request->media_type = media_type_of(name)))
        return &ERR_NOT_FOUND;
    const struct asset *compressed = asset_find(arena_format(request->arena, "%s.gz", file->path));
    if (compressed)
        request_add_header(request, "Vary", "Accept-Encoding");
    if (compressed && accepts_gzip(request)) {
        request_add_header(request, "Content-Encoding", "gzip");
        file = compressed;
    }
    request_add_header(request, "ETag", file->etag);
    request_add_header(request, "Cache-Control", "no-cache");
    request_add_header(request, "X-Content-Type-Options", "nosniff");

    const char *known = request_header(request, "If-None-Match");
    if (known && strstr(known, file->etag))
        request->status = NOT_MODIFIED;
    /* Lent, not copied, so that slow readers of a large file hold no memory. */
    request->reply = (struct buffer){.arena = request->arena, .data = (char *)file->text, .size = file->size};
    return NULL;
}
