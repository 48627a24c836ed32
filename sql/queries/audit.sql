-- Each check returns a line of JSON for each thing that does not balance.
--
-- A check is materialized, so that it is planned for finding nothing. Under its limit, PostgreSQL would count on an early
-- end, and read all orders once for each sale.

-- lock: audit_snapshot
set transaction isolation level repeatable read, read only;

-- read: audit_configure
-- Beyond work_mem, a hash or a sort goes to disk. Parallel workers would multiply it, and take the shop's other cores.
-- Orders are grouped faster by hash than by sorting their lines.
select set_config('enable_seqscan', 'on', true), set_config('enable_bitmapscan', 'on', true),
       set_config('work_mem', '64MB', true), set_config('max_parallel_workers_per_gather', '0', true),
       set_config('enable_sort', 'off', true);

-- part: audit_report
select to_json(found) as line from found limit 100

-- search: audit_lines
-- Two checks in one, as parsing the lines is most of their cost. Orders that are alike are parsed once, and named by the first.
with alike as (
    select lines, lines_of, flash_sale_id, status <> 'cancelled' as holds_units, payment_id is not null as is_paid, units,
           total - coalesce(shipping_fee, 0) as goods_total, count(*) as orders, min(id::text collate "C") as first_id
    from orders group by 1, 2, 3, 4, 5, 6, 7),
parsed as materialized (
    select first_id, orders, flash_sale_id, holds_units, is_paid, units, goods_total, by_lines.*
    from alike o,
         lateral (select array_agg(sku_id) as sku_ids, array_agg(quantity) as quantities, sum(quantity) as units_by_lines,
                         sum(quantity * unit_price) as total_by_lines
                  from json_to_recordset(@order_lines::json) line (sku_id uuid, quantity bigint, unit_price bigint)) by_lines),
held as (
    select coalesce(flash_sale_id, sku_id) as pool_id, sum(quantity) filter (where not is_paid) as reserved,
           sum(quantity) filter (where is_paid) as sold
    from (select flash_sale_id, is_paid, unnest(sku_ids) as sku_id, unnest(quantities) * orders as quantity
          from parsed where holds_units
          union all
          select o.flash_sale_id, o.payment_id is not null, line.sku_id, -line.quantity
          from refunds r join orders o on o.id = r.order_id,
               json_to_recordset(r.restock) line (sku_id uuid, quantity bigint)) units
    group by 1)
(with found as materialized (
    select 'the reserved or sold count of a SKU or a sale differs from its orders' as difference,
           coalesce(p.id, held.pool_id) as id, p.sku_id, p.reserved, coalesce(held.reserved, 0) as reserved_by_orders,
           p.sold, coalesce(held.sold, 0) as sold_by_orders
    from stock_pools p full join held on held.pool_id = p.id
    where (p.reserved, p.sold) is distinct from (coalesce(held.reserved, 0), coalesce(held.sold, 0)))
 @audit_report)
union all
(with found as materialized (
    select 'the units or the total of an order differ from its lines' as difference,
           first_id as order_id, orders as orders_alike, units, units_by_lines, goods_total, total_by_lines
    from parsed where (units, goods_total) is distinct from (units_by_lines, total_by_lines))
 @audit_report);

-- search: audit_sales
with found as materialized (
    select 'the units that a SKU gave to sales differ from those that its sales hold' as difference, *
    from (select sku_id, sum(passed_on) filter (where id = sku_id) as given,
                 coalesce(sum(received - passed_on) filter (where id <> sku_id), 0) as held_by_sales,
                 coalesce(sum(available) filter (where closed), 0) as stranded_in_closed_sales
          from stock_pools group by sku_id) sku
    where given <> held_by_sales or stranded_in_closed_sales > 0)
@audit_report;

-- search: audit_history
with found as materialized (
    select 'the counts of a SKU differ from its stock history' as difference, s.id as sku_id, counts.*, history as by_history
    from skus s
    left join (select sku_id, sum(available) as available, sum(reserved) as reserved, sum(sold) as sold,
                      sum(in_sales) as in_sales
               from stock_moves group by sku_id) history on history.sku_id = s.id, @sku_counts
    where (counts.available, counts.reserved, counts.sold, counts.in_sales)
          is distinct from (coalesce(history.available, 0), coalesce(history.reserved, 0), coalesce(history.sold, 0),
                            coalesce(history.in_sales, 0)))
@audit_report;

-- search: audit_limits
-- No join, which outdated statistics could make a loop over all orders.
with found as materialized (
    select 'a buyer holds more units of a sale than its limit' as difference, *
    from (select flash_sale_id, user_id, sum(units) as units,
                 (select per_user_limit from flash_sales where id = flash_sale_id)
          from orders where flash_sale_id is not null and status <> 'cancelled' group by 1, 2) buyer
    where units > per_user_limit)
@audit_report;

-- search: audit_orders
with found as materialized (
    select 'the status or deadline of an order does not follow from its payment' as difference,
           o.id as order_id, o.status, o.total, o.payment_id, o.due_at is not null as has_deadline
    from orders o
    where (o.payment_id is not null and o.status in ('pending_payment', 'pending_confirmation', 'confirmed', 'cancelled'))
       or (o.payment_id is null and o.status in ('paid', 'received', 'completed', 'refunded'))
       or (o.payment_id is null and o.pay_deadline is not null and o.status in ('ready_to_ship', 'shipped'))
       or (o.due_at is not null) <> (o.status in ('pending_payment', 'pending_confirmation', 'shipped', 'received'))
       or (o.status = 'refunded') <> (o.refunded_amount > 0 and o.total = (
              select coalesce(sum(amount), 0) from refunds where payment_id = o.payment_id)))
@audit_report;

-- search: audit_order_money
with found as materialized (
    select 'the money on an order differs from its payments and refunds' as difference,
           coalesce(o.id, paid.order_id) as order_id, o.total, o.paid_amount, paid.amount as by_payments,
           paid.accepted_amount, o.refunded_amount, refunded.amount as by_refunds
    from orders o
    full join (select order_id, sum(amount)::bigint as amount, sum(amount) filter (where accepted)::bigint as accepted_amount
               from payments group by order_id) paid on paid.order_id = o.id
    left join (select order_id, sum(amount)::bigint as amount from refunds group by order_id) refunded
           on refunded.order_id = o.id
    where (o.paid_amount, o.refunded_amount, case when o.payment_id is not null then o.total end)
          is distinct from (coalesce(paid.amount, 0), coalesce(refunded.amount, 0), paid.accepted_amount))
@audit_report;

-- search: audit_payments
with found as materialized (
    select 'a payment is refunded too much, or was not accepted and is not refunded whole' as difference,
           p.id as payment_id, p.order_id, p.amount, p.accepted, coalesce(refunded.amount, 0) as refunded
    from payments p
    left join (select payment_id, sum(amount)::bigint as amount from refunds group by payment_id) refunded
           on refunded.payment_id = p.id
    where refunded.amount > p.amount or (not p.accepted and refunded.amount is distinct from p.amount))
@audit_report;

-- search: audit_attempts
with found as materialized (
    select 'the count on an order differs from its open payment attempts' as difference,
           coalesce(o.id, counted.order_id) as order_id, o.open_attempts, counted.attempts as by_attempts
    from (select id, open_attempts from orders where open_attempts <> 0) o
    full join (select order_id, count(*) as attempts from payment_attempts where status = 'open' group by order_id) counted
           on counted.order_id = o.id
    where o.open_attempts is distinct from counted.attempts)
@audit_report;

-- search: audit_teams
with found as materialized (
    select 'the seats of a team differ from its orders' as difference, t.id as team_id, t.status, t.locked, t.paid, seats.*
    from teams t,
         lateral (select count(*) filter (where seat = 'waiting') as waiting, count(*) filter (where seat = 'won') as won,
                         count(payment_id) filter (where seat is not null) as paid_seats,
                         count(seat) - count(distinct user_id) filter (where seat is not null) as second_seats,
                         count(*) filter (where seat is null and status not in ('cancelled', 'refunded')) as unsettled
                  from orders where team_id = t.id) seats
    where (waiting, won, paid_seats, second_seats, unsettled) <> (
              case t.status when 'forming' then t.locked else 0 end, case t.status when 'complete' then t.locked else 0 end,
              case t.status when 'failed' then 0 else t.paid end, 0, 0)
       or (t.status = 'forming' and t.paid = t.size))
@audit_report;

-- search: audit_offer_counts
with found as materialized (
    select 'the counts of an offer differ from its teams' as difference,
           c.group_buy_id, c.sku_id, c.seats_open, c.participants, c.teams, counted as by_teams
    from group_buy_skus c,
         lateral (select coalesce(sum(size - locked) filter (where status = 'forming' and locked > 0), 0) as seats_open,
                         coalesce(sum(locked) filter (where status <> 'failed'), 0) as participants, count(*) as teams
                  from teams where group_buy_id = c.group_buy_id and sku_id = c.sku_id) counted
    where (c.seats_open, c.participants, c.teams) <> (counted.seats_open, counted.participants, counted.teams))
@audit_report;
