#pragma once

#include "shopd/settings/settings.h"

extern const struct shape SETTINGS;
