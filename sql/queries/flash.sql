-- Flash sales.

-- part: sale_columns
f.id, s.product_id, f.sku_id, s.code, p.title, s.options, f.price, s.price as original_price, f.starts_at, f.ends_at,
f.per_user_limit, f.payment_window_seconds, f.queue_seconds, f.guard, f.paused, @sku_is_for_sale as is_for_sale,
f.version + p.version as terms_version

-- part: sale_tables
flash_sales f join skus s on s.id = f.sku_id join products p on p.id = s.product_id

-- part: sale_details
select @sale_columns, pool.received, pool.available, pool.reserved, pool.sold, pool.passed_on, pool.closed,
       pool.version as stock_version, p.images ->> 0 as image,
       (select to_json(product) from (select p.brand, p.description, p.images, p.attributes) product) as product
from @sale_tables join stock_pools pool on pool.id = f.id

-- read: sale_terms
select @sale_columns,
       exists (select from sale_queue where sale_id = f.id and expires_at > statement_timestamp() offset 0) as has_waiters
from @sale_tables where f.id = any ($1);

-- read: sale_read
@sale_details where f.id = $1;

-- search: sales_search
@sale_details
where ($1 is null or f.id < $1) and ($3 is null or f.sku_id = $3) and (not $4 or closed_at is null)
order by f.id desc limit $2;

-- read: sales_changed
-- Of the open sales and those in $1, the ones whose versions are not $2 and $3.
-- A join with the arrays would be planned for ten entries, and compare every sale with every other.
@sale_details
where f.id = any (array(select id from (
    select f.id, f.version + p.version, pool.version from @sale_tables join stock_pools pool on pool.id = f.id
    where f.id = any (array(select id from flash_sales where closed_at is null union select unnest($1)))
    except select * from unnest($1, $2, $3)) changed))
order by f.id;

-- read: sales_due
select id, ends_at as due_at from flash_sales where closed_at is null and ends_at < $1 order by ends_at limit $2;

-- part: of_buyer_in_sale
-- In the form that orders_by_buyer serves. Leaving out kind = 'flash' keeps the planner from orders_by_sale, which looks
-- as good while the table is small.
is_same_buyer(user_id, asked.user_id) and uuid_hash(flash_sale_id) = uuid_hash(asked.sale_id) and flash_sale_id = asked.sale_id

-- part: allowance_held
select units from orders where @of_buyer_in_sale and status <> 'cancelled'

-- read: sale_holdings
select * from (select unnest($1) sale_id, unnest($2) user_id) asked, lateral (@allowance_held offset 0) held;

-- read: buyers_with_unpaid_flash_orders
-- A row of another buyer with the same hash does no harm.
select user_id from orders
where hashtext(user_id) = any (array(select hashtext(unnest($1)))) and flash_sale_id is not null and status = 'pending_payment';

-- write: sale_insert
insert into flash_sales (id, sku_id, price, starts_at, ends_at, per_user_limit, payment_window_seconds, queue_seconds, guard)
select id, sku_id, $2, $3, $4, $5, $6, $7, $8 from stock_pools where id = $1;

-- write: sale_update
update flash_sales
set price = coalesce($2, price), starts_at = coalesce($3, starts_at), ends_at = coalesce($4, ends_at),
    per_user_limit = coalesce($5, per_user_limit), payment_window_seconds = coalesce($6, payment_window_seconds),
    queue_seconds = coalesce($7, queue_seconds), guard = coalesce($8, guard), version = version + 1
where id = $1;

-- write: sale_set_paused
update flash_sales set paused = $2, version = version + 1 where id = $1;

-- write: sale_close
update flash_sales set closed_at = clock_timestamp(), version = version + 1 where id = $1;

-- write: sale_attempts_add
insert into sale_attempts (sale_id, outcome, count)
select * from unnest($1, $2, $3) counted (sale_id, outcome, count)
where exists (select from flash_sales where id = sale_id) order by sale_id, outcome
on conflict (sale_id, outcome) do update set count = sale_attempts.count + excluded.count;

-- search: sale_report
select attempts.*, placed.*, sell_out.at as sold_out_at,
       (extract(epoch from sell_out.at - greatest(f.starts_at, f.created_at)) * 1000)::bigint as time_to_sell_out_ms,
       (select count(*) @waiting) as queue_length
from flash_sales f,
     lateral (select coalesce(sum(count), 0)::bigint as attempts,
                     coalesce(sum(count) filter (where outcome = 'queued'), 0)::bigint as queued,
                     coalesce(json_object_agg(outcome, count) filter (where outcome not in ('accepted', 'queued')), '{}') as refusals
              from sale_attempts where sale_id = f.id) attempts,
     lateral (select count(*) as orders, count(*) filter (where status = 'pending_payment') as unpaid,
                     count(payment_id) as paid, count(*) filter (where cancel_reason = 'payment_timeout') as expired,
                     count(*) filter (where cancel_reason <> 'payment_timeout') as cancelled, @revenue_columns
              from orders o where kind = 'flash' and flash_sale_id = $1) placed,
     lateral (select min(created_at) as at
              from (select created_at, kind, sum(in_sales) over (order by created_at, id) as remaining
                    from stock_moves where @in_any_week and sku_id = f.sku_id and pool_id = f.id) moves
              where remaining = 0 and kind = 'ordered') sell_out
where f.id = $1;
