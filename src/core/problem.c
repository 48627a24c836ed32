#include "shopd/core/problem.h"

#include "shopd/core/json.h"

#define DEFINE_PROBLEM(name, status, code, title) const struct problem ERR_##name = {status, code, title};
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

void emit_problem(struct buffer *out, const char *key, const struct problem *problem)
{
    emit_object(out, key);
    emit_int(out, "status", problem->status);
    emit_word(out, "code", problem->code);
    emit_word(out, "title", problem->title);
    if (problem->detail)
        emit_text(out, "detail", problem->detail);
    if (problem->field)
        emit_text(out, "field", problem->field);
    if (problem->row)
        emit_int(out, "row", problem->row);
    emit_object_end(out);
}
