/* Token buckets in a table of fixed size, without locks.
 *
 * A bucket is one word: the time at which it will be full again, and a few bits of its owner's hash. When two
 * owners meet in one slot, the one who is in debt keeps it and the other is let through, so nobody is ever
 * refused for someone else's requests. */
#pragma once

#include "shopd/core/base.h"

struct limiter *limiter_new(void); /* lets everything through until it is set */
void limiter_free(struct limiter *limiter);
void limiter_set(struct limiter *limiter, int64_t per_second, int64_t burst);

/* 0 if the tokens were taken; otherwise the milliseconds until they would be. */
int64_t limiter_take(struct limiter *limiter, const void *owner, size_t owner_size, int64_t tokens,
                     int64_t now_ms);

struct limiters {
    struct limiter *buyers, *addresses;
};
