#include "shopd/order/address.h"

#include "statements.h"

struct found {
    const char *user_id;
    struct destination destination;
};

struct address_lookup {
    struct db *db;
    struct table buyers, ids;
    struct rows *default_rows, *named_rows;
    struct map defaults, named;
};

struct address_lookup *address_lookup_new(struct db *db)
{
    struct arena *arena = db_arena(db);
    struct address_lookup *lookup = ARENA_NEW(arena, struct address_lookup);
    lookup->db = db;
    lookup->buyers.arena = lookup->ids.arena = lookup->defaults.arena = lookup->named.arena = arena;
    return lookup;
}

void address_lookup_want(struct address_lookup *lookup, const char *user_id, struct id address_id)
{
    if (id_is_set(address_id))
        TABLE_ADD(&lookup->ids, db_id(address_id));
    else
        TABLE_ADD(&lookup->buyers, db_text(user_id));
}

void address_lookup_ask(struct address_lookup *lookup)
{
    lookup->default_rows = db_query_table(lookup->db, &SQL_ADDRESS_DEFAULTS, &lookup->buyers);
    lookup->named_rows = db_query_table(lookup->db, &SQL_ADDRESSES_NAMED, &lookup->ids);
}

static struct found *found_in_row(struct arena *arena, struct rows *rows)
{
    struct found *found = ARENA_NEW(arena, struct found);
    found->user_id = row_text(rows, "user_id");
    found->destination.json = row_text(rows, "details");
    found->destination.phone_key = row_text(rows, "phone_key");
    return found;
}

const struct problem *address_lookup_get(struct address_lookup *lookup, const char *user_id,
                                         struct id address_id, struct destination *destination)
{
    struct arena *arena = db_arena(lookup->db);
    while (rows_next(lookup->default_rows)) {
        struct found *found = found_in_row(arena, lookup->default_rows);
        map_put_text(&lookup->defaults, found->user_id, found);
    }
    while (rows_next(lookup->named_rows)) {
        struct id id = row_id(lookup->named_rows, "id");
        map_put(&lookup->named, &id, sizeof id, found_in_row(arena, lookup->named_rows));
    }
    const struct found *found = id_is_set(address_id)
                                    ? map_get(&lookup->named, &address_id, sizeof address_id)
                                    : map_get_text(&lookup->defaults, user_id);
    if (id_is_set(address_id) && (!found || strcmp(found->user_id, user_id) != 0))
        return problem_at(arena, &ERR_INVALID_FIELD, "address_id", "address_id is not in your address book");
    if (found)
        *destination = found->destination;
    return NULL;
}
