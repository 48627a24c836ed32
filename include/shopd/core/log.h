/* One JSON object per line on standard error. Callers pass names and ids, never a secret, a body or a
 * buyer's address. */
#pragma once

#include "shopd/core/base.h"

enum log_level { LOG_DEBUG, LOG_INFO, LOG_WARNING, LOG_ERROR };
extern const char *const LOG_LEVELS[];

void log_set_level(enum log_level level); /* before threads start */
bool log_wants(enum log_level level);

/* LOG(LOG_INFO, "listening", "port", port_text): a message, then pairs of name and text. NULL texts are
 * left out. Warnings and errors are capped per second, as an outage would otherwise log every request. */
#define LOG(level, ...) log_write(level, (const char *const[]){"message", __VA_ARGS__, NULL})
void log_write(enum log_level level, const char *const *pairs);

/* Lines from this thread carry the request's id until it is set to NULL. The text is borrowed. */
void log_set_request(const char *request_id);
