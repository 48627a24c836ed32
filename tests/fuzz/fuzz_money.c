/* An amount that is accepted has the digits that were written, and is written and read back the same. */
#include "fuzz.h"
#include "shopd/sheet/number.h"

#include <ctype.h>

/* Without zeros at either end, which only place the rest. */
static const char *significant_digits(struct arena *arena, const char *text)
{
    struct buffer digits = {.arena = arena};
    for (; *text; text++) {
        bool is_wide = strncmp(text, "０", 2) == 0;
        char digit = (char)(is_wide ? '0' + text[2] - "０"[2] : *text);
        if (isdigit((unsigned char)digit) && (digits.size || digit != '0'))
            buffer_add(&digits, &digit, 1);
    }
    while (digits.size && digits.data[digits.size - 1] == '0')
        digits.size--;
    return buffer_text(&digits);
}

static void read_in(struct arena *arena, const char *text, const char *currency, char decimal_mark)
{
    int decimals = currency_decimals(currency);
    int64_t units, again;
    if (number_parse(number_without_currency(arena, text, currency), decimals, decimal_mark, &units))
        return;
    const char *written = number_format(arena, units, decimals);
    REQUIRE(units >= 0 && !number_parse(written, decimals, '.', &again) && again == units);
    REQUIRE(strcmp(significant_digits(arena, text), significant_digits(arena, written)) == 0);
}

void fuzz(struct arena *arena, char *text, size_t size)
{
    (void)size;
    static const char *const CURRENCIES[] = {"CNY", "JPY", "KWD"}; /* with 2, 0 and 3 decimals */
    const char marks[] = {number_decimal_mark(text), '.', ','};
    for (size_t i = 0; i < COUNT_OF(CURRENCIES); i++)
        for (size_t j = 0; j < COUNT_OF(marks); j++)
            read_in(arena, text, CURRENCIES[i], marks[j]);
}
