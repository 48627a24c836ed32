#include "shopd/sheet/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { DIGITS_MAX = 15, TEXT_MAX = 64, GROUP_DIGITS = 3 };

int currency_decimals(const char *currency)
{
    if (strstr("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF", currency))
        return 0;
    return strstr("BHD IQD JOD KWD LYD OMR TND", currency) ? 3 : 2;
}

const char *number_without_currency(struct arena *arena, const char *text, const char *currency)
{
    static const char *const SIGNS[][2] = {
        {"CNY JPY", "¥"}, {"CNY JPY", "￥"}, {"CNY", "元"},
        {"JPY", "円"},    {"EUR", "€"},      {"GBP", "£"},
        {"INR", "₹"},     {"KRW", "₩"},      {"USD AUD CAD HKD MXN NZD SGD TWD", "$"}};
    size_t length = strlen(text);
    for (size_t i = 0; i <= COUNT_OF(SIGNS); i++) {
        const char *sign = i == COUNT_OF(SIGNS) ? currency : SIGNS[i][1];
        size_t sign_length = strlen(sign);
        if ((sign != currency && !strstr(SIGNS[i][0], currency)) || sign_length >= length)
            continue;
        bool leads = memcmp(text, sign, sign_length) == 0;
        if (leads || strcmp(text + length - sign_length, sign) == 0) {
            length -= sign_length;
            const char *rest = text_trim(leads ? text + sign_length : text, &length);
            return arena_copy(arena, rest, length);
        }
    }
    return text;
}

/* Keeps digits, full-width ones too, points and commas, and turns the marks that only ever group digits into
 * spaces. */
static bool simplify(const char *text, char out[TEXT_MAX])
{
    static const char *const GROUP_MARKS[] = {" ", "'", "\u2019", "\u00a0", "\u202f", "\u2009"};
    size_t length = 0;
    for (text += *text == '+'; *text; length++) {
        if (length == TEXT_MAX - 1)
            return false;
        if (isdigit((unsigned char)*text) || *text == '.' || *text == ',') {
            out[length] = *text++;
            continue;
        }
        if (strncmp(text, "０", 3) >= 0 && strncmp(text, "９", 3) <= 0) {
            out[length] = (char)('0' + text[2] - "０"[2]);
            text += 3;
            continue;
        }
        size_t i = 0;
        while (strncmp(text, GROUP_MARKS[i], strlen(GROUP_MARKS[i])) != 0)
            if (++i == COUNT_OF(GROUP_MARKS))
                return false;
        text += strlen(GROUP_MARKS[i]);
        out[length] = ' ';
    }
    out[length] = '\0';
    return strpbrk(out, "0123456789");
}

static char mark_shown_by(const char *simple)
{
    const char *point = strrchr(simple, '.'), *comma = strrchr(simple, ',');
    if (!point && !comma)
        return 0;
    const char *last = !comma || (point && point > comma) ? point : comma;
    if (strchr(simple, *last) != last)
        return *last == '.' ? ',' : '.'; /* it is repeated, so it groups */
    size_t digits_before = strspn(simple, "0123456789");
    bool could_group = simple + digits_before == last && digits_before >= 1 &&
                       digits_before <= GROUP_DIGITS && *simple != '0' && strlen(last + 1) == GROUP_DIGITS;
    return (char)(could_group ? 0 : *last);
}

char number_decimal_mark(const char *text)
{
    char simple[TEXT_MAX];
    return (char)(simplify(text, simple) ? mark_shown_by(simple) : 0);
}

/* One kind of mark, with three digits after the last and two or three (as in India) between the others. */
static bool is_well_grouped(const char *whole)
{
    size_t digits = strspn(whole, "0123456789");
    char mark = whole[digits];
    if (mark && (digits < 1 || digits > GROUP_DIGITS))
        return false;
    for (whole += digits; *whole; whole += digits) {
        digits = strspn(whole + 1, "0123456789");
        if (*whole++ != mark || (digits != GROUP_DIGITS && (digits != 2 || !whole[digits])))
            return false;
    }
    return true;
}

const char *number_parse(const char *text, int decimals, char decimal_mark, int64_t *units)
{
    char whole[TEXT_MAX];
    if (!simplify(text, whole))
        return *text == '-' ? "must not be negative" : "is not a plain number";
    if (mark_shown_by(whole))
        decimal_mark = mark_shown_by(whole);
    else if (!decimal_mark && strpbrk(whole, ".,"))
        return "could have a decimal mark or a thousands mark; write it without a thousands mark";
    char *fraction = whole + strcspn(whole, (char[]){decimal_mark, '\0'});
    if (*fraction)
        *fraction++ = '\0';
    if (!is_well_grouped(whole) || fraction[strspn(fraction, "0123456789")])
        return "is not a plain number";

    int digits = decimals;
    *units = 0;
    for (const char *next = whole + strspn(whole, "0"); *next; next++) {
        if (!isdigit((unsigned char)*next))
            continue;
        if (++digits > DIGITS_MAX)
            return "is too large";
        *units = *units * 10 + (*next - '0');
    }
    for (int i = 0; i < decimals; i++)
        *units = *units * 10 + (*fraction ? *fraction++ - '0' : 0);
    if (fraction[strspn(fraction, "0")])
        return decimals ? "has more decimals than the currency" : "must be a whole number";
    return NULL;
}

const char *number_format(struct arena *arena, int64_t units, int decimals)
{
    const char *digits = arena_format(arena, "%0*" PRId64, decimals + 1, units);
    int whole_length = (int)strlen(digits) - decimals;
    return decimals ? arena_format(arena, "%.*s.%s", whole_length, digits, digits + whole_length) : digits;
}
