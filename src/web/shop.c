/* What a frontend needs to know of the configuration. None of it is secret. */
#include "parts.h"

#include "shopd/core/clock.h"
#include "shopd/sheet/number.h"

static void emit_if(struct buffer *out, bool is_on, const char *word)
{
    if (is_on)
        emit_word(out, NULL, word);
}

static void emit_captcha(struct buffer *out, const struct config *config)
{
    if (!config->captcha_site_key) {
        emit_text(out, "captcha", NULL);
        return;
    }
    emit_object(out, "captcha");
    emit_text(out, "site_key", config->captcha_site_key);
    emit_text(out, "script_url", config->captcha_script_url);
    emit_object_end(out);
}

static const struct problem *describe_shop(struct request *request)
{
    const struct config *config = request->module;
    struct buffer *out = &request->reply;
    emit_object(out, NULL);
    emit_text(out, "name", config->shop_name);
    emit_word(out, "currency", config->currency);
    emit_int(out, "currency_decimals", currency_decimals(config->currency));
    emit_text(out, "time_zone", config->time_zone);
    emit_bool(out, "storefront", config->storefront);

    emit_array(out, "payment_providers");
    emit_if(out, config->wechat_pay_mchid, "wechat");
    emit_if(out, config->stripe_secret_key, "stripe");
    emit_if(out, config->sandbox_payments, "sandbox");
    emit_array_end(out);

    emit_array(out, "logins");
    emit_if(out, config->wechat_appid, "wechat");
    emit_if(out, config->wechat_mini_appid, "wechat_mini_program");
    emit_if(out, config->guest_login, "guest");
    emit_array_end(out);
    emit_text(out, "merchant_login_url", config->merchant_login_url);

    emit_captcha(out, config);
    emit_time(out, "server_time", clock_now_ms());
    emit_object_end(out);
    request_add_header(request, "Cache-Control", "no-store"); /* countdowns are set by it */
    return NULL;
}

const struct route SHOP_ROUTES[] = {
    {"GET", "/v1/shop", ACCESS_PUBLIC, "Read what a frontend needs to know of the shop",
     .handle = describe_shop, .reply = "Shop"},
    {0},
};
