/* News between daemons, over Redis pub/sub. A message can be lost, so it only ever speeds up something that
 * the listener also learns from PostgreSQL. A daemon does not hear its own messages. */
#pragma once

#include "shopd/store/redis.h"

struct bus *bus_new(struct redis *redis);

/* Before bus_start. `hear` runs on the bus thread and must not block. */
void bus_listen(struct bus *bus, const char *topic, void (*hear)(void *context, const char *message),
                void *context);
void bus_start(struct bus *bus);
void bus_stop(struct bus *bus); /* no listener is called after this; publishing still works */
void bus_free(struct bus *bus);

void bus_announce(const struct bus *bus, const char *topic); /* publishes an empty message at once */

/* Adds the publishing command to a pipeline that the caller runs. */
void bus_publish(const struct bus *bus, struct pipeline *pipeline, const char *topic, const char *message);
