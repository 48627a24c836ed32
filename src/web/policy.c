/* What each page may load. No page runs inline script or style, and only the storefront reaches outside for
 * more than product images. */
#include "parts.h"

#include "shopd/core/url.h"

#define COMMON \
    "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; font-src 'self'"
#define OWN_CODE "; script-src 'self'; style-src 'self'; connect-src 'self'"
#define PRODUCT_IMAGES "; img-src 'self' https: http:"

const char *const OWN_FILES_POLICY = COMMON OWN_CODE "; img-src 'self' data:";
const char *const CONSOLE_POLICY = COMMON OWN_CODE PRODUCT_IMAGES;

/* Each list of sources starts with a space. */
static const char *captcha_sources(struct arena *arena, const char *script_url)
{
    struct url url;
    if (!script_url || !url_parse(arena, script_url, &url))
        return "";
    if (strcmp(url.host, "js.hcaptcha.com") == 0)
        return " https://hcaptcha.com https://*.hcaptcha.com"; /* its frames come from other hosts */
    return arena_format(arena, " %s://%s%s%s", url.scheme, url.host, url.port ? ":" : "",
                        url.port ? url.port : "");
}

const char *storefront_policy(struct arena *arena, const struct config *config)
{
    const char *captcha = captcha_sources(arena, config->captcha_script_url);
    bool has_stripe = config->stripe_secret_key;
    const char *code = arena_format(arena, "%s%s", captcha,
                                    has_stripe ? " https://js.stripe.com https://*.js.stripe.com" : "");
    return arena_format(arena,
                        COMMON PRODUCT_IMAGES
                        "; script-src 'self'%s; style-src 'self'%s; connect-src 'self'%s%s"
                        "; frame-src%s%s",
                        code, captcha, captcha, has_stripe ? " https://api.stripe.com" : "",
                        *code ? code : " 'none'", has_stripe ? " https://hooks.stripe.com" : "");
}
