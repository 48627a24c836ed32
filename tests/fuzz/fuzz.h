/* Each target is one function, which gets its input in a fresh arena and REQUIREs what must be true of the
 * result. The sanitizers watch for the rest. */
#pragma once

#include "shopd/core/json.h"

/* `text` has `size` bytes and then a NUL, in a block of its own so that any read past that is caught. */
void fuzz(struct arena *arena, char *text, size_t size);

/* Cuts the first line off `*rest`. Past the last, lines are empty. */
char *next_line(char **rest);

/* For what a target sets up once. */
struct arena *lasting_arena(void);

/* Has the linker put this function in place of one that make/faults.mk lists as REPLACED for the target. */
#define REPLACES(name) __asm__("__wrap_" #name)

/* A problem must make a valid reply, whatever of the input it quotes. A refusal is also the sender's fault.
 */
struct problem;
void require_valid_reply(struct arena *arena, const struct problem *problem);
void require_sound_refusal(struct arena *arena, const struct problem *problem);
