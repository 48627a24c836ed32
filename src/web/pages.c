/* Which document each path gets. A page's own router tells its paths apart. */
#include "parts.h"

static const struct problem *reply_document(struct request *request, const char *name, const char *policy)
{
    request_add_header(request, "Content-Security-Policy", policy);
    /* WeChat's H5 payment checks the origin. */
    request_add_header(request, "Referrer-Policy", "strict-origin");
    if (reply_file(request, name))
        return problem_at(request->arena, &ERR_NOT_FOUND, NULL,
                          "this shopd was built without its pages, which need Node and npm");
    return NULL;
}

static const struct problem *serve_storefront(struct request *request)
{
    const struct config *config = request->module;
    if (!config->storefront)
        return &ERR_NOT_FOUND;
    return reply_document(request, "store.html", storefront_policy(request->arena, config));
}

static const struct problem *serve_console(struct request *request)
{
    return reply_document(request, "console.html", CONSOLE_POLICY);
}

static const struct problem *serve_reference(struct request *request)
{
    return reply_document(request, "docs.html", OWN_FILES_POLICY);
}

/* A document is served only at its own paths, where it gets its own policy. */
static const struct problem *serve_asset(struct request *request)
{
    const char *name = request_path(request) + strlen("/assets/");
    request_add_header(request, "Content-Security-Policy", OWN_FILES_POLICY);
    return strstr(name, ".html") ? &ERR_NOT_FOUND : reply_file(request, name);
}

/* clang-format off */
#define PAGE(path, serve) {"GET", path, ACCESS_PUBLIC, .undocumented = true, .handle = (serve)}
const struct route PAGE_ROUTES[] = {
    PAGE("/assets/*", serve_asset),
    PAGE("/", serve_storefront),
    PAGE("/products/*", serve_storefront),
    PAGE("/flash*", serve_storefront),
    PAGE("/teams*", serve_storefront),
    PAGE("/cart", serve_storefront),
    PAGE("/orders*", serve_storefront),
    PAGE("/account*", serve_storefront),
    PAGE("/admin", serve_console),
    PAGE("/admin/*", serve_console),
    PAGE("/docs", serve_reference),
    PAGE("/docs/", serve_reference),
    {0},
};
/* clang-format on */
