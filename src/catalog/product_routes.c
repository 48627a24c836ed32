#include "edit.h"

#include "shopd/http/cache.h"
#include "statements.h"

enum { PAGE_COST = 10, TEXT_SEARCH_COST = 100 }; /* in reads of one product */

struct search {
    struct page page;
    const char *category, *q, *status;
    struct id sku_id;
};

/* clang-format off */
#define SEARCH_FIELDS \
    PAGE_FIELDS(struct search), \
    {MEMBER(struct search, category), FIELD_TEXT, .max = 200}, \
    {MEMBER(struct search, sku_id), FIELD_ID, .about = "Only the product that has this SKU"}, \
    {MEMBER(struct search, q), FIELD_TEXT, .max = 100, \
     .about = "Words that must all occur in the title, brand, category, code or description; or a SKU's code"}
/* clang-format on */
static const struct shape PUBLIC_SEARCH = SHAPE(struct search, SEARCH_FIELDS);
static const struct shape STAFF_SEARCH = SHAPE(
    struct search, SEARCH_FIELDS, {MEMBER(struct search, status), FIELD_CHOICE, .choices = PRODUCT_STATUSES});

static const struct problem *reply_product(struct request *request, struct id id)
{
    return reply_row(request, DB_QUERY(request->db, &SQL_PRODUCT_FOR_STAFF, db_id(id)));
}

static const struct problem *from_cache(struct request *request)
{
    return cache_reply(((struct catalog *)request->module)->cache, request);
}

static const struct problem *search_from_cache(struct request *request)
{
    request->cost = ((const struct search *)request->query)->q ? TEXT_SEARCH_COST : PAGE_COST;
    return from_cache(request);
}

/* Each filter has an index of its own, so only a statement with none can keep its plan. */
static const struct problem *list_products(struct request *request)
{
    const struct search *search = request->query;
    bool is_filtered = search->category || search->status || id_is_set(search->sku_id);
    const struct statement *statement =
        search->q ? (is_filtered ? &SQL_PRODUCTS_SEARCH_FILTERED : &SQL_PRODUCTS_SEARCH)
                  : (is_filtered ? &SQL_PRODUCTS_LIST_FILTERED : &SQL_PRODUCTS_LIST);
    return reply_page(request, &search->page,
                      DB_QUERY(request->db, statement, db_bool(request->route->access == ACCESS_STAFF),
                               db_id(search->page.cursor), page_fetch(&search->page),
                               db_text(search->category), db_text(search->status), db_id(search->sku_id),
                               db_text(search->q)));
}

static const struct problem *list_categories(struct request *request)
{
    return reply_row(request, db_query(request->db, &SQL_CATEGORIES, NULL, 0));
}

static const struct problem *check_product_code(struct request *request, const char *code)
{
    if (code && rows_count(DB_QUERY(request->db, &SQL_PRODUCT_CODE_TAKEN, db_text(code), db_id(request->id))))
        return problem_at(request->arena, &ERR_CODE_TAKEN, "code", "another product has the code %s", code);
    return NULL;
}

static const struct problem *create_product(struct request *request)
{
    const struct product *product = request->body;
    const struct problem *problem = check_product_code(request, product->code);
    if (problem || (problem = check_sku_codes(request, product->skus, true)))
        return problem;
    struct edit edit = edit_begin(request);
    struct id id = edit_add_product(&edit, product);
    ITEMS_EACH (const struct sku, sku, product->skus)
        edit_add_sku(&edit, id, sku);
    edit_save(&edit);
    return reply_product(request, id);
}

static const struct problem *change_product(struct request *request)
{
    const struct product *product = request->body;
    const struct problem *problem = check_product_code(request, product->code);
    if (problem)
        return problem;
    struct edit edit = edit_begin(request);
    edit_change_product(&edit, request->id, product);
    edit_save(&edit);
    return reply_product(request, request->id);
}

const struct route PRODUCT_ROUTES[] = {
    {"GET", "/v1/products/{id}", ACCESS_PUBLIC, "Read a product on sale", .handle = from_cache,
     .look_up = look_up_statement, .data = &SQL_PRODUCTS_ON_SALE, .cached = true, .reply = "Product"},
    {"GET", "/v1/products", ACCESS_PUBLIC, "Search products on sale", .handle = search_from_cache,
     .work = list_products, .cached = true, .query = &PUBLIC_SEARCH, .reply = "Product[]"},
    {"GET", "/v1/categories", ACCESS_PUBLIC, "List categories", .handle = from_cache, .work = list_categories,
     .cached = true, .reply = "Categories"},
    {"POST", "/v1/admin/products", ACCESS_STAFF, "Create a product", .work = create_product,
     .body = &NEW_PRODUCT, .keyed = true, .status = 201, .reply = "Product",
     .refusals = REFUSALS(&ERR_CODE_TAKEN)},
    {"GET", "/v1/admin/products", ACCESS_STAFF, "Search all products", .work = list_products,
     .query = &STAFF_SEARCH, .reply = "Product[]"},
    {"GET", "/v1/admin/products/{id}", ACCESS_STAFF, "Read any product", .work = reply_statement,
     .data = &SQL_PRODUCT_FOR_STAFF, .reply = "Product"},
    {"PATCH", "/v1/admin/products/{id}", ACCESS_STAFF, "Edit a product", .work = change_product,
     .body = &PRODUCT_EDIT, .reply = "Product", .refusals = REFUSALS(&ERR_CODE_TAKEN)},
    {0},
};
