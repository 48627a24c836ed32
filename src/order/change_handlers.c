/* The three ways in which a route can ask for a change. */
#include "shopd/order/change.h"

#include "shopd/order/lifecycle.h"

struct change change_for(struct request *request, const struct change_type *type)
{
    return (struct change){
        .type = type,
        .order_id = request->id,
        .buyer = request_buyer(request),
        .actor = request_buyer(request) ? BY_BUYER : request->caller,
        .input = request->body,
    };
}

static struct change *new_change(struct request *request, struct arena *arena)
{
    struct change *change = ARENA_NEW(arena, struct change);
    *change = change_for(request, request->route->data);
    return change;
}

static void emit_result(struct request *request, const char *key, const struct change *change)
{
    const struct orders *orders = request->module;
    if (change->refund)
        emit_refund(&request->reply, key ? "refund" : NULL, change->refund);
    else
        emit_order(&request->reply, key, change->order, orders->config->currency);
}

static void render_change(struct request *request, struct job *job)
{
    emit_result(request, NULL, CONTAINER_OF(job, struct change, job));
}

const struct problem *change_in_batch(struct request *request)
{
    struct orders *orders = request->module;
    return request_await(request, orders->changes, &new_change(request, request->arena)->job, render_change);
}

const struct problem *change_apply_alone(struct request *request, struct change *change)
{
    struct list changes = {.arena = db_arena(request->db)};
    list_add(&changes, change);
    changes_apply(request->module, request->db, &changes);
    return change->job.problem;
}

const struct problem *change_and_reply(struct request *request, struct change *change)
{
    const struct problem *problem = change_apply_alone(request, change);
    if (!problem)
        emit_result(request, NULL, change);
    return problem;
}

const struct problem *change_on_worker(struct request *request)
{
    return change_and_reply(request, new_change(request, db_arena(request->db)));
}

const struct problem *change_in_bulk(struct request *request)
{
    const struct items *inputs = request->body;
    size_t input_size = request->route->body->fields->shape->size;
    struct list changes = {.arena = db_arena(request->db)};
    for (size_t i = 0; i < inputs->count; i++) {
        struct change *change = new_change(request, changes.arena);
        change->input = (const char *)inputs->first + i * input_size;
        change->order_id = *(const struct id *)change->input;
        list_add(&changes, change);
    }
    changes_apply(request->module, request->db, &changes);

    struct buffer *out = &request->reply;
    emit_object(out, NULL);
    emit_array(out, "results");
    LIST_EACH (const struct change, change, &changes) {
        emit_object(out, NULL);
        emit_id(out, "id", change->order_id);
        emit_bool(out, "ok", !change->job.problem);
        if (change->job.problem)
            emit_problem(out, "problem", change->job.problem);
        else
            emit_result(request, "order", change);
        emit_object_end(out);
    }
    emit_array_end(out);
    emit_object_end(out);
    return NULL;
}
