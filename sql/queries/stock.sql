-- Stock pools and their history.

-- read: pools_read
select id, sku_id, received, available, reserved, sold, passed_on, version, closed, last_order_id
from stock_pools where id = any ($1) order by id;

-- lock: pools_lock
@pools_read for no key update;

-- lock: pools_try_lock
@pools_lock skip locked;

-- part: pool_differences
select unnest($1) id, unnest($2) received, unnest($3) available, unnest($4) reserved, unnest($5) sold,
       unnest($6) passed_on, unnest($7) closed, unnest($8) sku_id, unnest($9) last_order_id

-- write: pools_insert
insert into stock_pools (id, received, available, reserved, sold, passed_on, closed, sku_id, last_order_id) @pool_differences;

-- write: pools_update
update stock_pools p
set received = p.received + d.received, available = p.available + d.available, reserved = p.reserved + d.reserved,
    sold = p.sold + d.sold, passed_on = p.passed_on + d.passed_on, closed = d.closed, last_order_id = d.last_order_id,
    version = p.version + 1
from (@pool_differences) d
where p.id = d.id;

-- write: stock_moves_insert
insert into stock_moves (sku_id, id, pool_id, kind, available, in_sales, reserved, sold, reason, actor,
                         order_ids, quantities)
select sku_id, id, pool_id, kind, available, in_sales, reserved, sold, reason, actor, $13[first:last], $14[first:last]
from (select unnest($1) sku_id, unnest($2) id, unnest($3) pool_id, unnest($4) kind, unnest($5) available,
             unnest($6) in_sales, unnest($7) reserved, unnest($8) sold, unnest($9) reason, unnest($10) actor,
             unnest($11) as first, unnest($12) as last) move;

-- part: in_any_week
-- Lets stock_moves_by_sku serve.
week_of(id) = any (array(select generate_series(first, last)
                         from (select min(week_of(id)) as first, max(week_of(id)) as last from stock_moves) span))

-- search: stock_moves
select id, kind, available, in_sales, reserved, sold, nullif(pool_id, sku_id) as flash_sale_id, reason, actor as by,
       array_to_json(array(select share from unnest(order_ids, quantities) share (order_id, quantity))) as orders,
       created_at
from stock_moves where @in_any_week and sku_id = $1 and ($2 is null or id < $2)
order by week_of(id) desc, id desc limit $3;

-- part: sku_counts
-- The four counts of the SKU `s`, over its own pool and those of its sales.
lateral (select sum(available) filter (where id = sku_id)::bigint as available,
                sum(reserved)::bigint as reserved, sum(sold)::bigint as sold,
                coalesce(sum(available) filter (where id <> sku_id), 0)::bigint as in_sales
         from stock_pools where sku_id = s.id) counts
