-- Flash sales.

-- part: sale_view
select f.id, s.product_id, f.sku_id, s.code, p.title, s.options, f.price, s.price as original_price, f.starts_at,
       f.ends_at, f.per_user_limit, f.payment_window_seconds, @sku_is_for_sale as is_for_sale,
       f.version + p.version as terms_version, pool.received, pool.available, pool.reserved, pool.sold,
       pool.passed_on, pool.closed, pool.version as stock_version
from flash_sales f
join stock_pools pool on pool.id = f.id
join skus s on s.id = f.sku_id
join products p on p.id = s.product_id

-- read: sales_read
@sale_view where f.id = any ($1);

-- read: sales_changed
-- Of the open sales and those in $1, the ones whose versions are not $2 and $3.
@sale_view
left join unnest($1, $2, $3) known (id, terms_version, stock_version) on known.id = f.id
where f.id = any (array(select id from flash_sales where closed_at is null union select unnest($1)))
  and (known.terms_version, known.stock_version) is distinct from (f.version + p.version, pool.version)
order by f.id;

-- read: sales_due
select id, ends_at as due_at from flash_sales where closed_at is null and ends_at < $1 order by ends_at limit $2;

-- read: sale_holdings
-- Each sale names its slice of the buyers in $4, and gets one scan of orders_by_buyer. Leaving out kind = 'flash'
-- keeps the planner from orders_by_sale, which looks as good while the table is small.
select sale.id as flash_sale_id, held.user_id, held.units
from unnest($1, $2, $3) sale (id, first, last),
     lateral (select user_id, sum(units) as units from orders
              where user_id = any ($4[first:last]) and flash_sale_id = sale.id and status <> 'cancelled'
              group by user_id) held;

-- write: sale_insert
insert into flash_sales (id, sku_id, price, starts_at, ends_at, per_user_limit, payment_window_seconds)
values ($1, $2, $3, $4, $5, $6, $7);

-- write: sale_close
update flash_sales set closed_at = clock_timestamp(), version = version + 1 where id = $1;
