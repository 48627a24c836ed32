#include "shopd/core/problem.h"

#define DEFINE_PROBLEM(name, status, code, title) \
    const struct problem ERR_##name = {status, code, title, 0, 0};
PROBLEMS(DEFINE_PROBLEM)

const struct problem *problem_at(struct arena *arena, const struct problem *kind, const char *field,
                                 const char *detail_format, ...)
{
    struct problem *problem = ARENA_NEW(arena, struct problem);
    *problem = *kind;
    problem->field = arena_text(arena, field);
    va_list arguments;
    va_start(arguments, detail_format);
    problem->detail = arena_vformat(arena, detail_format, arguments);
    va_end(arguments);
    return problem;
}

const struct problem *problem_copy(struct arena *arena, const struct problem *problem)
{
    if (!problem || !problem->detail)
        return problem;
    return problem_at(arena, problem, problem->field, "%s", problem->detail);
}
