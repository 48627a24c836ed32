#include "discount.h"

#include "shopd/catalog/stock.h"

enum kind { AMOUNT_OFF, THRESHOLD, PERCENT_OFF, FIXED_PRICE };
static const char *const KINDS[] = {"amount_off", "threshold", "percent_off", "fixed_price", NULL};
static const char *const NUMBERS_OF[][3] = {[AMOUNT_OFF] = {"amount"},
                                            [THRESHOLD] = {"minimum", "amount"},
                                            [PERCENT_OFF] = {"percent"},
                                            [FIXED_PRICE] = {"price"}};

const struct shape DISCOUNT = SHAPE(
    struct discount, {MEMBER(struct discount, kind), FIELD_CHOICE, true, .choices = KINDS},
    {MEMBER(struct discount, amount), FIELD_INT, .max = PRICE_MAX, .about = "For amount_off and threshold"},
    {MEMBER(struct discount, minimum), FIELD_INT, .max = PRICE_MAX,
     .about = "For threshold: the least price that gets it"},
    {MEMBER(struct discount, percent), FIELD_INT, .max = 100, .about = "For percent_off"},
    {MEMBER(struct discount, price), FIELD_INT, .max = PRICE_MAX, .about = "For fixed_price"});

static int64_t number_in(const struct discount *discount, const struct field *field)
{
    return *(const int64_t *)((const char *)discount + field->offset);
}

const struct problem *discount_check(struct arena *arena, const struct discount *discount)
{
    for (const struct field *field = DISCOUNT.fields + 1; field->name; field++) {
        bool is_used = word_index(NUMBERS_OF[word_index(KINDS, discount->kind)], field->name) >= 0;
        if (is_used == (number_in(discount, field) == ABSENT))
            return problem_at(arena, &ERR_INVALID_FIELD, arena_format(arena, "discount.%s", field->name),
                              "%s %s %s", discount->kind, is_used ? "needs" : "takes no", field->name);
    }
    return NULL;
}

const char *discount_to_json(struct arena *arena, const struct discount *discount)
{
    struct buffer out = {.arena = arena};
    emit_object(&out, NULL);
    emit_word(&out, "kind", discount->kind);
    for (const struct field *field = DISCOUNT.fields + 1; field->name; field++)
        if (number_in(discount, field) != ABSENT)
            emit_int(&out, field->name, number_in(discount, field));
    emit_object_end(&out);
    return buffer_text(&out);
}

struct discount discount_from_json(struct arena *arena, const char *json)
{
    struct discount discount = {0};
    REQUIRE(!fields_from_json(arena, &DISCOUNT, json, strlen(json), &discount, NULL));
    return discount;
}

static int64_t unclamped(const struct discount *discount, int64_t price)
{
    switch (word_index(KINDS, discount->kind)) {
    case AMOUNT_OFF:
        return price - discount->amount;
    case THRESHOLD:
        return price >= discount->minimum ? price - discount->amount : price;
    case PERCENT_OFF:
        return (price * (100 - discount->percent) + 50) / 100; /* half up */
    default:
        return discount->price;
    }
}

int64_t discount_apply(const struct discount *discount, int64_t original_price)
{
    return larger(1, smaller(unclamped(discount, original_price), original_price));
}
