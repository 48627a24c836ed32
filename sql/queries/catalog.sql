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
-- $1 says whether staff are asking, who also see what is not on sale.
select p.id, p.code, p.title, p.description, p.brand, p.category, p.images, p.attributes, p.status, p.created_at,
       array_to_json(array(
           select sku from (select s.id, s.code, s.options, s.price, s.status, own.available
                            from skus s join stock_pools own on own.id = s.id
                            where s.product_id = p.id and ($1 or s.status = 'active') order by s.id) sku)) as skus
from products p where ($1 or p.status = 'active')

-- read: product_read
@product_view and p.id = $2;

-- search: products_search
-- Chinese has no spaces between words, so a word is found anywhere in the text.
@product_view and ($2 is null or p.id < $2) and ($4 is null or p.category = $4) and ($5 is null or p.status = $5)
  and ($6 is null
       or p.search_text like all (string_to_array(
              '%' || regexp_replace(regexp_replace(search_form($6), '[\\%_]', '\\\&', 'g'), '\s+', '% %', 'g') || '%', ' '))
       or p.id = (select product_id from skus where code = $6))
  and ($7 is null or p.id = (select product_id from skus where id = $7))
order by p.id desc limit $3;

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
