/* An Idempotency-Key as it is stored. */
#pragma once

#include "shopd/core/id.h"

struct request_key {
    struct id name;  /* a hash of the caller and the key; NO_ID when none was sent */
    int64_t content; /* a hash of what was asked for */
};
