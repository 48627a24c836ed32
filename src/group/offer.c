#include "offer.h"

#include "shopd/core/crypto.h"

static const char *const STATUSES[] = {"active", "paused", "ended", NULL};

static void read_offer(struct arena *arena, struct rows *rows, struct offer *offer)
{
    offer->id = row_id(rows, "id");
    offer->status = row_choice(rows, "status", STATUSES);
    offer->starts_at = row_time(rows, "starts_at");
    offer->ends_at = row_time(rows, "ends_at");
    offer->team_size = row_int(rows, "team_size");
    offer->team_window_seconds = row_int(rows, "team_window_seconds");
    offer->per_user_limit = row_int(rows, "per_user_limit");
    offer->payment_window_seconds = row_int(rows, "payment_window_seconds");
    offer->unit_cap = row_int(rows, "unit_cap");
    offer->source = arena_text(arena, row_text(rows, "source"));
    offer->channel = arena_text(arena, row_text(rows, "channel"));
    offer->discount = discount_from_json(arena, row_text(rows, "discount"));
    offer->completes_short_teams = row_bool(rows, "complete_short_teams");
    offer->audiences[GATE_SEE] =
        (struct audience){row_id(rows, "see_audience_id"), row_id(rows, "see_edition")};
    offer->audiences[GATE_JOIN] =
        (struct audience){row_id(rows, "join_audience_id"), row_id(rows, "join_edition")};
    offer->audiences[GATE_DISCOUNT] =
        (struct audience){row_id(rows, "discount_audience_id"), row_id(rows, "discount_edition")};
}

struct listing *listing_from_row(struct arena *arena, struct rows *rows)
{
    struct listing *listing = ARENA_NEW(arena, struct listing);
    read_offer(arena, rows, &listing->offer);
    listing->goods = goods_from_row(arena, rows);
    listing->is_listed = row_bool(rows, "listed");
    listing->is_for_sale = row_bool(rows, "is_for_sale");
    listing->seats_open_in_sku = row_int(rows, "seats_open_in_sku");
    listing->seats_open_in_offer = row_int(rows, "seats_open_in_offer");
    listing->units_in_offer = row_int(rows, "participants");
    return listing;
}

void prospect_ask(struct prospect *prospect, const struct offer *offer, struct list *questions)
{
    for (enum gate gate = 0; gate < GATE_COUNT; gate++) {
        bool is_open_to_all = !id_is_set(offer->audiences[gate].id);
        prospect->memberships[gate] =
            (struct membership){offer->audiences[gate], prospect->user_id, is_open_to_all};
        if (!is_open_to_all && prospect->user_id)
            list_add(questions, &prospect->memberships[gate]);
    }
}

static bool is_in_rollout(const char *user_id, struct live_settings *live, int64_t percent)
{
    if (percent == 100 || !user_id)
        return percent == 100;
    struct digest digest = sha256(user_id, strlen(user_id));
    return (digest.bytes[0] << 8 | digest.bytes[1]) * 100 / 65536 < percent ||
           settings_lists(live, LIST_GROUP_BUY_ALLOWED_BUYERS, user_id);
}

const struct problem *prospect_refusal(const struct prospect *prospect, struct live_settings *settings)
{
    struct settings now = settings_now(settings);
    if (!now.group_buys_enabled)
        return &ERR_GROUP_BUYS_OFF;
    if (settings_block_channel(settings, prospect->source, prospect->channel))
        return &ERR_CHANNEL_BLOCKED;
    if (prospect->user_id && settings_lists(settings, LIST_BLOCKED_BUYERS, prospect->user_id))
        return &ERR_BUYER_BLOCKED;
    return is_in_rollout(prospect->user_id, settings, now.group_buy_rollout_percent) ? NULL
                                                                                     : &ERR_NOT_ELIGIBLE;
}

static bool is_for(const char *wanted, const char *given)
{
    return !wanted || (given && strcmp(wanted, given) == 0);
}

const struct problem *offer_refusal(const struct listing *listing, const struct prospect *prospect,
                                    int64_t now_ms, bool opens_team)
{
    const struct offer *offer = &listing->offer;
    if (opens_team && (offer->status == OFFER_ENDED || !listing->is_listed || now_ms >= offer->ends_at))
        return &ERR_OFFER_ENDED;
    if (opens_team && now_ms < offer->starts_at)
        return &ERR_OFFER_NOT_STARTED;
    if (opens_team && offer->status == OFFER_PAUSED)
        return &ERR_OFFER_PAUSED;
    if (!listing->is_for_sale)
        return &ERR_NOT_FOR_SALE;
    if (!is_for(offer->source, prospect->source) || !is_for(offer->channel, prospect->channel) ||
        !prospect->memberships[GATE_SEE].is_member || !prospect->memberships[GATE_JOIN].is_member)
        return &ERR_NOT_ELIGIBLE;
    return prospect->seats_held >= offer->per_user_limit ? &ERR_LIMIT_REACHED : NULL;
}

const struct problem *offer_room_refusal(const struct listing *listing, int64_t available, int64_t size)
{
    int64_t cap = listing->offer.unit_cap;
    if (cap != ABSENT && listing->units_in_offer + listing->seats_open_in_offer + size > cap)
        return &ERR_SOLD_OUT;
    return available - listing->seats_open_in_sku < size ? &ERR_OUT_OF_STOCK : NULL;
}

int64_t price_for(const struct prospect *prospect, int64_t original_price, int64_t discounted_price)
{
    return prospect->memberships[GATE_DISCOUNT].is_member ? discounted_price : original_price;
}
