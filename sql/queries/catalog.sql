-- Products and SKUs.

-- part: sku_is_for_sale
(s.status = 'active' and p.status = 'active')

-- read: sku_read
select s.id, s.product_id, s.code, s.options, s.price, s.status, counts.*
from skus s, @sku_counts where s.id = $1;

-- read: sku_codes_taken
select id, code from skus where code = any ($1);

-- read: sku_codes_with_zeros
select code from skus where code ~ '^0[0-9]+$';

-- write: skus_insert
insert into skus (id, product_id, code, options, price, status)
select unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6);

-- write: skus_update
update skus s
set code = coalesce(n.code, s.code), options = coalesce(n.options, s.options), price = coalesce(n.price, s.price),
    status = coalesce(n.status, s.status)
from unnest($1, $2, $3, $4, $5) n (id, code, options, price, status)
where s.id = n.id;

-- read: product_code_taken
select 1 from products where code = $1 and id is distinct from $2;

-- read: product_sku_count
select (select count(*) from skus where product_id = p.id) as sku_count from products p where id = $1;

-- write: products_update
update products p
set code = coalesce(n.code, p.code), title = coalesce(n.title, p.title),
    description = coalesce(n.description, p.description), brand = coalesce(n.brand, p.brand),
    category = coalesce(n.category, p.category), images = coalesce(n.images, p.images),
    attributes = coalesce(n.attributes, p.attributes), status = coalesce(n.status, p.status), version = p.version + 1
from unnest($1, $2, $3, $4, $5, $6, $7, $8, $9)
     n (id, code, title, description, brand, category, images, attributes, status)
where p.id = n.id;

-- write: products_insert
insert into products (id, code, title, description, brand, category, images, attributes, status)
select unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7), unnest($8), unnest($9);

-- part: product_view
-- Needs a column is_staff, since staff also see what is not on sale.
select p.id, p.code, p.title, p.description, p.brand, p.category, p.images, p.attributes, p.status, p.created_at,
       array_to_json(array(
           select sku from (select s.id, s.code, s.options, s.price, s.status, own.available
                            from skus s join stock_pools own on own.id = s.id
                            where s.product_id = p.id and (is_staff or s.status = 'active') order by s.id) sku)) as skus
from products p

-- part: product_is_visible
(is_staff or p.status = 'active')

-- read: product_for_staff
@product_view, (select true as is_staff) asker where p.id = $1;

-- read: products_on_sale
@product_view, (select false as is_staff) asker where @product_is_visible and p.id = any ($1);

-- part: asker
(select $1 as is_staff) asker

-- part: product_is_listed
@product_is_visible and p.id < coalesce($2, 'ffffffff-ffff-ffff-ffff-ffffffffffff')
and ($4 is null or p.category = $4) and ($5 is null or p.status = $5)
and ($6 is null or p.id = (select product_id from skus where id = $6))

-- read: products_list
@product_view, @asker where @product_is_listed order by p.id desc limit $3;

-- search: products_list_filtered
@products_list;

-- part: product_matches
(p.search_text like all ((select patterns from asked)::text[]) or p.id = (select by_sku_code from asked))

-- read: products_search
-- Chinese has no spaces between words, so a word is found anywhere in the text.
-- The index yields all of its matches at once, so it suits rare words only. Common ones fill a page from the next 20 pages'
-- worth of products, or show enough there to promise one from the next 200. A category is in the text too, and narrows it.
with asked as materialized (
    select words || string_to_array(search_form($4), ' ') as words,
           array(select '%' || regexp_replace(unnest(words), '[\\%_]', '\\\&', 'g') || '%') as patterns,
           (select product_id from skus where code = $7) as by_sku_code
    from regexp_split_to_array(search_form($7), '\s+') words),
near as (
    select ids
    from unnest(array[20, 200]) pages,
         lateral (select array(select id from (select id, search_text from products p, @asker where @product_is_listed
                                               order by id desc limit pages * $3) p
                               where @product_matches order by id desc limit $3) as ids offset 0) walk
    where cardinality(ids) not between $3 / 8 + 1 and $3 - 1 or pages = 200
    limit 1)
@product_view, @asker
where p.id = any ((select case when cardinality(ids) = $3 then ids else ids || search_candidates(words) || by_sku_code end
                   from asked, near)::uuid[])
  and @product_is_listed and @product_matches
order by p.id desc limit $3;

-- search: products_search_filtered
@products_search;

-- read: categories
-- Hops through the index from one category to the next.
with recursive hop (category) as (
    select '' collate "C"
    union all
    select (select min(category) from products where category > hop.category and status = 'active')
    from hop where category is not null)
select to_json(array(select category from hop where category <> '' limit 1000)) as categories;

-- part: product_sheet_columns
p.id as product_id, p.code as product_code, p.title, p.status, p.brand, p.category, p.description, p.images,
p.attributes

-- part: sku_sheet
select s.id, s.code as sku, s.price, own.available as stock, s.options, s.status as sku_status, @product_sheet_columns
from skus s join products p on p.id = s.product_id join stock_pools own on own.id = s.id

-- search: sku_sheet_page
@sku_sheet where $1 is null or s.id > $1 order by s.id limit $2;

-- search: sku_sheet_by_code
@sku_sheet where s.code = any ($1);

-- search: product_sheet_by_code
select @product_sheet_columns, (select count(*) from skus where product_id = p.id) as sku_count
from products p where p.code = any ($1);
