#pragma once

#include "shopd/core/metrics.h"

extern const struct metric STORE_ERRORS; /* by store: "postgres" or "redis" */
