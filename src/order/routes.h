#pragma once

#include "shopd/order/orders.h"

extern const struct route ORDER_READING_ROUTES[], ORDER_CHANGING_ROUTES[];
