/* Writes the OpenAPI document from the route tables, the field tables and each module's schemas.json. */
#include "shopd/http/router.h"

#include "shopd/core/assets.h"

#include <ctype.h>

static json_t *reference(struct arena *arena, const char *name)
{
    int length = (int)strcspn(name, "[");
    return json_pack("{ss}", "$ref", arena_format(arena, "#/components/schemas/%.*s", length, name));
}

static json_t *reply_schema(struct arena *arena, const char *name)
{
    if (!strchr(name, '['))
        return reference(arena, name);
    return json_pack("{ss s{s{ss so} s{s[ss]}} s[ss]}", "type", "object", "properties", "items", "type",
                     "array", "items", reference(arena, name), "next_cursor", "type", "string", "null",
                     "required", "items", "next_cursor");
}

static json_t *content(const char *media_type, json_t *schema)
{
    return json_pack("{s{so}}", media_type, "schema", schema);
}

static json_t *file_content(const char *media_type)
{
    return content(media_type, json_pack("{ss}", "type", "string"));
}

static void add_success(struct arena *arena, json_t *responses, int status, const struct route *route)
{
    const char *reply =
        status == route->other_status && route->other_reply ? route->other_reply : route->reply;
    json_t *body = route->download      ? file_content("text/csv")
                   : route->reply_type  ? file_content(route->reply_type)
                   : reply              ? content("application/json", reply_schema(arena, reply))
                   : route->reply_shape ? content("application/json", shape_schema(route->reply_shape))
                                        : NULL;
    json_object_set_new(responses, arena_format(arena, "%d", status),
                        json_pack("{ss so*}", "description", "Success", "content", body));
}

/* Problems with one status share a response, whose x-codes lists them. */
static void add_problem(struct arena *arena, json_t *responses, const struct problem *problem)
{
    const char *status = arena_format(arena, "%d", problem->status);
    json_t *response = json_object_get(responses, status);
    const char *line = arena_format(arena, "`%s`: %s.", problem->code, problem->title);
    if (response) {
        line =
            arena_format(arena, "%s %s", json_string_value(json_object_get(response, "description")), line);
    } else {
        response = json_pack("{s[] so}", "x-codes", "content",
                             content("application/problem+json", reference(arena, "Problem")));
        json_object_set_new(responses, status, response);
    }
    json_object_set_new(response, "description", json_string(line));
    json_array_append_new(json_object_get(response, "x-codes"), json_string(problem->code));
}

static json_t *responses_of(struct arena *arena, const struct route *route)
{
    json_t *responses = json_object();
    add_success(arena, responses, route->status ? route->status : 200, route);
    if (route->other_status)
        add_success(arena, responses, route->other_status, route);
    if (route->cached)
        json_object_set_new(responses, "304", json_pack("{ss}", "description", "If-None-Match has the ETag"));
    for (const struct problem *const *refusal = route->refusals; refusal && *refusal; refusal++)
        add_problem(arena, responses, *refusal);
    json_object_set_new(responses, "default", json_pack("{ss}", "$ref", "#/components/responses/Problem"));
    return responses;
}

static json_t *parameter(const char *place, const struct field *field)
{
    return json_pack("{ss ss sb so}", "name", field->name, "in", place, "required", field->required, "schema",
                     field_schema(field));
}

static json_t *parameters_of(const struct route *route)
{
    static const struct field ID = {"id", .type = FIELD_ID, .required = true};
    static const struct field KEY = {"Idempotency-Key", .type = FIELD_TEXT, .min = 1, .max = 255};
    json_t *parameters = json_array();
    if (strchr(route->path, '{'))
        json_array_append_new(parameters, parameter("path", &ID));
    if (route->keyed)
        json_array_append_new(parameters, parameter("header", &KEY));
    for (const struct field *field = route->query ? route->query->fields : NULL; field && field->name;
         field++)
        json_array_append_new(parameters, parameter("query", field));
    return parameters;
}

static json_t *request_body_of(const struct route *route)
{
    if (route->upload)
        return json_pack("{sb so}", "required", true, "content", file_content(route->upload));
    if (!route->body)
        return NULL;
    json_t *schema = shape_schema(route->body);
    return json_pack("{sb so}", "required", json_array_size(json_object_get(schema, "required")) > 0,
                     "content", content("application/json", schema));
}

/* "Buy in a flash sale" becomes buy_in_a_flash_sale. */
static const char *snake_case(struct arena *arena, const char *text)
{
    char *name = arena_text(arena, text);
    for (char *letter = name; *letter; letter++)
        *letter = isalnum((unsigned char)*letter) ? (char)tolower(*letter) : '_';
    return name;
}

/* The first word of the path after /v1/ and admin/. */
static const char *tag_of(struct arena *arena, const struct route *route)
{
    if (strncmp(route->path, "/v1/", 4) != 0)
        return "service";
    const char *subject = route->path + strlen(route->access == ACCESS_STAFF ? "/v1/admin/" : "/v1/");
    return arena_copy(arena, subject, strcspn(subject, "/."));
}

static json_t *roles_of(const struct route *route)
{
    json_t *roles = route->access == ACCESS_STAFF ? json_array() : NULL;
    for (unsigned role = 0; roles && ROLES[role]; role++)
        if (route_roles(route) & 1U << role)
            json_array_append_new(roles, json_string(ROLES[role]));
    return roles;
}

static json_t *operation_of(struct arena *arena, const struct route *route)
{
    json_t *security = route->access == ACCESS_PUBLIC
                           ? json_array()
                           : json_pack("[{s[]}]", route->access == ACCESS_STAFF ? "adminKey" : "buyerToken");
    if (route->access == ACCESS_ANYONE)
        json_array_append_new(security, json_object());
    return json_pack("{ss ss s[s] so so* so so* so}", "summary", route->summary, "operationId",
                     snake_case(arena, route->summary), "tags", tag_of(arena, route), "security", security,
                     "x-roles", roles_of(route), "parameters", parameters_of(route), "requestBody",
                     request_body_of(route), "responses", responses_of(arena, route));
}

/* Writes out two shorthands. A schema with x-extends also has the properties of the one that it names. And
 * since what does not apply is null, a schema requires all its properties unless it says otherwise. */
static void complete_schema(json_t *all, json_t *schema)
{
    const char *name = json_string_value(json_object_get(schema, "x-extends"));
    if (name) {
        json_t *inherited = json_copy(json_object_get(json_object_get(all, name), "properties"));
        json_object_update(inherited, json_object_get(schema, "properties"));
        json_object_set_new(schema, "properties", inherited);
        json_object_set_new(schema, "type", json_string("object"));
        json_object_del(schema, "x-extends");
    }
    json_t *properties = json_object_get(schema, "properties"), *property, *required = json_array();
    json_object_foreach (properties, name, property) {
        json_array_append_new(required, json_string(name));
        complete_schema(all, property);
    }
    if (properties && !json_object_get(schema, "required"))
        json_object_set(schema, "required", required);
    json_decref(required);
    if (json_object_get(schema, "items"))
        complete_schema(all, json_object_get(schema, "items"));
}

static void add_schemas(struct arena *arena, json_t *components)
{
    json_t *all = json_object(), *schema;
    for (const struct asset *file = NULL; (file = asset_next("src/*/schemas.json", file));)
        json_object_update(all, json_parse_own(arena, file->text));
    const char *name;
    json_object_foreach (all, name, schema)
        complete_schema(all, schema);
    json_object_set_new(components, "schemas", all);
}

static json_t *common_problems(struct arena *arena)
{
    static const struct problem *const COMMON[] = {
        &ERR_INVALID_JSON, &ERR_INVALID_REQUEST,   &ERR_UNAUTHORIZED,  &ERR_FORBIDDEN,
        &ERR_NOT_FOUND,    &ERR_TOO_LARGE,         &ERR_INVALID_FIELD, &ERR_KEY_REUSED,
        &ERR_RATE_LIMITED, &ERR_HEADERS_TOO_LARGE, &ERR_INTERNAL,      &ERR_BUSY,
        &ERR_UNAVAILABLE,  &ERR_OUTCOME_UNKNOWN,   &ERR_TOO_SLOW,
    };
    const char *description = "A problem that any route can have.\n";
    json_t *codes = json_array();
    for (size_t i = 0; i < COUNT_OF(COMMON); i++) {
        description = arena_format(arena, "%s\n- %d `%s`: %s.", description, COMMON[i]->status,
                                   COMMON[i]->code, COMMON[i]->title);
        json_array_append_new(codes, json_string(COMMON[i]->code));
    }
    return json_pack("{s{ss so so}}", "Problem", "description", description, "x-codes", codes, "content",
                     content("application/problem+json", reference(arena, "Problem")));
}

char *router_describe(const struct router *router)
{
    struct arena *arena = arena_new();
    json_t *document = json_parse_own(arena, asset_text("src/http/openapi_base.json"));
    json_object_set_new(json_object_get(document, "info"), "version", json_string(SHOPD_VERSION));
    json_t *paths = json_object_get(document, "paths"), *components = json_object_get(document, "components");
    LIST_EACH (const struct mounted_route, mounted, &router->routes) {
        const struct route *route = mounted->route;
        if (route->undocumented)
            continue;
        if (!json_object_get(paths, route->path))
            json_object_set_new(paths, route->path, json_object());
        json_object_set_new(json_object_get(paths, route->path), snake_case(arena, route->method),
                            operation_of(arena, route));
    }
    json_object_set_new(components, "responses", common_problems(arena));
    add_schemas(arena, components);
    char *text = json_dumps(document, JSON_INDENT(1));
    REQUIRE(text);
    arena_free(arena);
    return text;
}
