#pragma once

#include "shopd/http/router.h"

extern const struct shape IMPORT_OPTIONS;
const struct problem *import_products(struct request *request);
