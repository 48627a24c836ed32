-- Each check returns what does not balance.

-- lock: audit_snapshot
set transaction isolation level repeatable read, read only;

-- read: audit_configure
select set_config('enable_seqscan', 'on', true), set_config('enable_bitmapscan', 'on', true);

-- part: audit_lines
lateral json_to_recordset(@order_lines::json) line (sku_id uuid, quantity bigint, unit_price bigint)

-- search: audit_pools
select coalesce(p.id, held.pool_id) as id, p.sku_id, p.reserved, coalesce(held.reserved, 0) as reserved_by_orders,
       p.sold, coalesce(held.sold, 0) as sold_by_orders
from stock_pools p
full join (select coalesce(flash_sale_id, sku_id) as pool_id,
                  sum(quantity) filter (where payment_id is null)::bigint as reserved,
                  sum(quantity) filter (where payment_id is not null)::bigint as sold
           from (select o.flash_sale_id, o.payment_id, line.sku_id, line.quantity
                 from orders o, @audit_lines where o.status <> 'cancelled'
                 union all
                 select o.flash_sale_id, o.payment_id, line.sku_id, -line.quantity
                 from refunds r join orders o on o.id = r.order_id,
                      json_to_recordset(r.restock) line (sku_id uuid, quantity bigint)) units
           group by 1) held on held.pool_id = p.id
where (p.reserved, p.sold) is distinct from (coalesce(held.reserved, 0), coalesce(held.sold, 0))
limit 100;

-- search: audit_sales
select * from (
    select sku_id, sum(passed_on) filter (where id = sku_id)::bigint as given,
           coalesce(sum(received - passed_on) filter (where id <> sku_id), 0)::bigint as held_by_sales,
           coalesce(sum(available) filter (where closed), 0)::bigint as stranded_in_closed_sales
    from stock_pools group by sku_id) sku
where given <> held_by_sales or stranded_in_closed_sales > 0
limit 100;

-- search: audit_history
select s.id as sku_id, counts.*, to_json(history) as by_history
from skus s, @sku_counts,
     lateral (select coalesce(sum(available), 0) as available, coalesce(sum(reserved), 0) as reserved,
                     coalesce(sum(sold), 0) as sold, coalesce(sum(in_sales), 0) as in_sales
              from stock_moves where sku_id = s.id) history
where (counts.available, counts.reserved, counts.sold, counts.in_sales)
      is distinct from (history.available, history.reserved, history.sold, history.in_sales)
limit 100;

-- search: audit_limits
select f.id as flash_sale_id, o.user_id, sum(o.units) as units, f.per_user_limit
from orders o join flash_sales f on f.id = o.flash_sale_id
where o.status <> 'cancelled'
group by f.id, o.user_id having sum(o.units) > f.per_user_limit
limit 100;

-- search: audit_orders
select o.id as order_id, o.status, o.total, o.units, o.payment_id, o.due_at
from orders o,
     lateral (select sum(quantity) as units, sum(quantity * unit_price) as total from @audit_lines) lines
where o.units <> lines.units or o.total <> lines.total + coalesce(o.shipping_fee, 0)
   or (o.payment_id is not null and o.status in ('pending_payment', 'pending_confirmation', 'confirmed', 'cancelled'))
   or (o.payment_id is null and o.status in ('paid', 'received', 'completed', 'refunded'))
   or (o.payment_id is null and o.pay_deadline is not null and o.status in ('ready_to_ship', 'shipped'))
   or (o.due_at is not null) <> (o.status in ('pending_payment', 'pending_confirmation', 'shipped', 'received'))
   or (o.status = 'refunded') <> (o.refunded_amount > 0 and o.total = (
          select coalesce(sum(amount), 0) from refunds where payment_id = o.payment_id))
limit 100;

-- search: audit_order_money
select coalesce(o.id, paid.order_id) as order_id, o.total, o.paid_amount, paid.amount as by_payments,
       paid.accepted_amount, o.refunded_amount, refunded.amount as by_refunds
from orders o
full join (select order_id, sum(amount)::bigint as amount,
                  sum(amount) filter (where accepted)::bigint as accepted_amount
           from payments group by order_id) paid on paid.order_id = o.id
left join (select order_id, sum(amount)::bigint as amount from refunds group by order_id) refunded
       on refunded.order_id = o.id
where (o.paid_amount, o.refunded_amount, case when o.payment_id is not null then o.total end)
      is distinct from (coalesce(paid.amount, 0), coalesce(refunded.amount, 0), paid.accepted_amount)
limit 100;

-- search: audit_payments
select p.id as payment_id, p.order_id, p.amount, p.accepted, coalesce(refunded.amount, 0) as refunded
from payments p
left join (select payment_id, sum(amount)::bigint as amount from refunds group by payment_id) refunded
       on refunded.payment_id = p.id
where refunded.amount > p.amount or (not p.accepted and refunded.amount is distinct from p.amount)
limit 100;

-- search: audit_attempts
select coalesce(o.id, counted.order_id) as order_id, o.open_attempts, counted.attempts as by_attempts
from (select id, open_attempts from orders where open_attempts <> 0) o
full join (select order_id, count(*) as attempts from payment_attempts where status = 'open' group by order_id) counted
       on counted.order_id = o.id
where o.open_attempts is distinct from counted.attempts
limit 100;

-- search: audit_teams
select t.id as team_id, t.status, t.locked, t.paid, seats.*
from teams t,
     lateral (select count(*) filter (where seat = 'waiting') as waiting, count(*) filter (where seat = 'won') as won,
                     count(payment_id) filter (where seat is not null) as paid_seats,
                     count(seat) - count(distinct user_id) filter (where seat is not null) as second_seats,
                     count(*) filter (where seat is null and status not in ('cancelled', 'refunded')) as unsettled
              from orders where team_id = t.id) seats
where (waiting, won, paid_seats, second_seats, unsettled) <> (
          case t.status when 'forming' then t.locked else 0 end, case t.status when 'complete' then t.locked else 0 end,
          case t.status when 'failed' then 0 else t.paid end, 0, 0)
   or (t.status = 'forming' and t.paid = t.size)
limit 100;

-- search: audit_offer_counts
select c.group_buy_id, c.sku_id, c.seats_open, c.participants, c.teams, to_json(counted) as by_teams
from group_buy_skus c,
     lateral (select coalesce(sum(size - locked) filter (where status = 'forming' and locked > 0), 0) as seats_open,
                     coalesce(sum(locked) filter (where status <> 'failed'), 0) as participants, count(*) as teams
              from teams where group_buy_id = c.group_buy_id and sku_id = c.sku_id) counted
where (c.seats_open, c.participants, c.teams) <> (counted.seats_open, counted.participants, counted.teams)
limit 100;
