#include "shopd/http/limiter.h"

#include "shopd/core/crypto.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { SLOTS = 1 << 16, TIME_BITS = 48 };
#define TIME_MASK ((UINT64_C(1) << TIME_BITS) - 1) /* nine years of microseconds */

struct limiter {
    uint64_t seed; /* so that nobody can aim at another's slot */
    _Atomic int64_t token_us, burst;
    _Atomic uint64_t slots[SLOTS];
};

struct limiter *limiter_new(void)
{
    struct limiter *limiter = allocate(sizeof *limiter);
    random_bytes(&limiter->seed, sizeof limiter->seed);
    return limiter;
}

void limiter_free(struct limiter *limiter)
{
    free(limiter);
}

void limiter_set(struct limiter *limiter, int64_t per_second, int64_t burst)
{
    limiter->burst = burst;
    limiter->token_us = 1000000 / per_second;
}

static uint64_t hash(uint64_t state, const unsigned char *bytes, size_t size)
{
    for (size_t i = 0; i <= size; i++) {
        state = (state ^ (i < size ? bytes[i] : size)) * UINT64_C(0x9e3779b97f4a7c15);
        state ^= state >> 32;
    }
    return state;
}

int64_t limiter_take(struct limiter *limiter, const void *owner, size_t owner_size, int64_t tokens,
                     int64_t now_ms)
{
    int64_t token_us = limiter->token_us, burst = limiter->burst, now_us = now_ms * 1000;
    uint64_t owner_hash = hash(limiter->seed, owner, owner_size), tag = owner_hash & ~TIME_MASK;
    _Atomic uint64_t *slot = &limiter->slots[owner_hash % SLOTS];
    for (uint64_t seen = *slot;;) {
        int64_t debt_us =
            (int64_t)(((seen & TIME_MASK) - (uint64_t)now_us) << (64 - TIME_BITS)) >> (64 - TIME_BITS);
        debt_us =
            seen ? smaller(larger(debt_us, 0), burst * token_us) : 0; /* the limits may have been raised */
        if ((seen & ~TIME_MASK) != tag) {
            if (debt_us > token_us)
                return 0;
            debt_us = 0;
        }
        debt_us += smaller(tokens, burst) * token_us;
        if (debt_us > burst * token_us)
            return (debt_us - burst * token_us + 999) / 1000;
        if (atomic_compare_exchange_weak(slot, &seen, tag | ((uint64_t)(now_us + debt_us) & TIME_MASK)))
            return 0;
    }
}
