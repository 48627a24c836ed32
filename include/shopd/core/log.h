/* One JSON object per line on standard error. Callers pass names and ids, never a secret, a body or a
 * buyer's address. */
#pragma once

#include "shopd/core/collections.h"

enum log_level { LOG_DEBUG, LOG_INFO, LOG_WARNING, LOG_ERROR };
extern const char *const LOG_LEVELS[];

void log_set_level(enum log_level level); /* before threads start */

/* LOG(LOG_INFO, "listening", "port", port_text): a message, then pairs of name and text. NULL texts are
 * left out. Warnings and errors are capped per second, as an outage would otherwise log every request. */
#define LOG(level, ...) log_write(level, (const char *const[]){__VA_ARGS__, NULL})
void log_write(enum log_level level, const char *const *message_and_pairs);

/* For a line with more than texts, which the caller emits between begin and end. log_admits applies the level
 * and the cap; a line that is written without asking it has neither. */
bool log_admits(enum log_level level);
struct buffer log_begin(struct arena *arena, enum log_level level, const char *message);
void log_end(struct buffer *line);

/* Lines from this thread carry the request's id until it is set to NULL. The text is borrowed. */
void log_set_request(const char *request_id);
