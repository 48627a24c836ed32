-- Products, SKUs and stock.

-- read: pools_read
select id, sku_id, received, available, reserved, sold, passed_on, version, closed
from stock_pools where id = any ($1) order by id;

-- lock: pools_lock
@pools_read for no key update;

-- lock: pools_try_lock
@pools_lock skip locked;

-- write: pools_insert
insert into stock_pools (id, sku_id) select unnest($1), unnest($2);

-- write: pools_update
update stock_pools p
set received = p.received + d.received, available = p.available + d.available, reserved = p.reserved + d.reserved,
    sold = p.sold + d.sold, passed_on = p.passed_on + d.passed_on, closed = d.closed, version = p.version + 1
from (select unnest($1) id, unnest($2) received, unnest($3) available, unnest($4) reserved, unnest($5) sold,
             unnest($6) passed_on, unnest($7) closed) d
where p.id = d.id;

-- write: stock_moves_insert
insert into stock_moves (sku_id, id, pool_id, kind, available, in_sales, reserved, sold, reason, actor,
                         order_ids, quantities)
select sku_id, id, pool_id, kind, available, in_sales, reserved, sold, reason, actor, $13[first:last], $14[first:last]
from (select unnest($1) sku_id, unnest($2) id, unnest($3) pool_id, unnest($4) kind, unnest($5) available,
             unnest($6) in_sales, unnest($7) reserved, unnest($8) sold, unnest($9) reason, unnest($10) actor,
             unnest($11) as first, unnest($12) as last) move;

-- part: sku_counts
-- The four counts of the SKU `s`, over its own pool and those of its sales.
lateral (select sum(available) filter (where id = sku_id)::bigint as available,
                sum(reserved)::bigint as reserved, sum(sold)::bigint as sold,
                coalesce(sum(available) filter (where id <> sku_id), 0)::bigint as in_sales
         from stock_pools where sku_id = s.id) counts

-- part: sku_is_for_sale
(s.status = 'active' and p.status = 'active')

-- read: sku_read
select s.id, s.product_id, s.code, s.options, s.price, s.status, counts.*
from skus s, @sku_counts where s.id = $1;

-- read: sku_codes_taken
select code from skus where code = any ($1);

-- write: skus_insert
insert into skus (id, product_id, code, options, price, status)
select unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6);

-- read: product_code_taken
select 1 from products where code = $1;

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

-- search: products_list
@product_view and ($2 is null or p.id < $2) order by p.id desc limit $3;
