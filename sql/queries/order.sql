-- Orders.

-- lock: buyers_lock
-- Buyers have no row, so each is one of 4096 advisory locks, which bounds what they take of the lock table.
select pg_advisory_xact_lock(1, slot) from (select distinct @buyer_slot as slot from unnest($1) user_id order by 1) slots;

-- lock: buyers_held_by_others
-- Takes the locks that are free, for someone who may not wait for the rest.
select user_id from unnest($1) user_id where not pg_try_advisory_xact_lock(1, @buyer_slot);

-- part: buyer_slot
(hashtext(user_id) & 4095)

-- part: order_lines
coalesce(o.lines, (select lines from orders where id = o.lines_of))

-- part: order_columns
o.id, o.flash_sale_id, o.created_at, o.pay_deadline, o.due_at, o.total, o.shipping_fee, o.paid_amount,
o.refunded_amount, o.units, o.version, o.user_id, o.kind, o.status, @order_lines as lines, o.request_key,
o.request_content, o.payment_id, o.address, o.phone_key, o.shippable, o.refund_requested, o.refund_request, o.carrier,
o.tracking_number, o.cancelled_at, o.cancel_reason, o.cancel_note, o.seat, o.team_id, o.group_buy_id, o.out_trade_no,
o.source, o.channel, o.open_attempts, o.payment_provider, o.held_at

-- read: order_read
select @order_columns from orders o where id = $1;

-- read: orders_read
select @order_columns from orders o where id = any ($1) order by id;

-- lock: orders_lock
@orders_read for no key update;

-- lock: orders_try_lock
@orders_lock skip locked;

-- read: orders_by_key
select @order_columns from orders o where request_key = any ($1);

-- part: in_period
($3 is null or id >= $3) and ($4 is null or id < $4)

-- read: orders_of_buyer
-- Sorting by an expression keeps the plan on the buyer's index, and off a walk through everyone's orders.
select @order_columns
from (select * from orders
      where is_same_buyer(user_id, $6) and ($1 is null or id < $1) and @in_period and ($5 is null or status = $5)
        and ($7 is null or out_trade_no = $7)
      order by uuid_send(id) desc limit $2) o
order by id desc;

-- part: oldest_unpaid
-- No index has unpaid orders by id, as each purchase would pay for it. If there are few, the walk ends at the oldest;
-- if there are many, it soon has a page.
(select case when count(*) < 10000 then min(id::text)::uuid else '00000000-0000-0000-0000-000000000000' end
 from (select id from orders where (status = 'pending_payment') and due_at is not null order by due_at limit 10000) unpaid)

-- part: weeks_with_orders
array(select generate_series((select week_of(id) from orders order by id limit 1),
                             (select week_of(id) from orders order by id desc limit 1)))

-- part: of_the_sale
select id from orders where kind = 'flash' and flash_sale_id = any (array[$8])

-- part: of_the_offer
select id from orders where group_buy_id = any (array[$15])

-- search: orders_search
-- For a page in order of id, the planner likes to walk back from the newest order, expecting matches to be spread
-- evenly. They never are. So a promotion's first and last order bound the walk, and `= any` with a sort on the same
-- column holds a query to that column's index.
select @order_columns from orders o
where ($1 is null or id < $1) and @in_period
  and ($5 is null or status = any (array[$5])) and ($5 is distinct from 'pending_payment' or id >= @oldest_unpaid)
  and ($6 is null or kind = $6 and ($6 <> 'group' or group_buy_id is not null)) and ($7 is null or is_same_buyer(user_id, $7))
  and ($8 is null or kind = 'flash' and flash_sale_id = $8
       and id between (@of_the_sale order by flash_sale_id, id limit 1)
                  and (@of_the_sale order by flash_sale_id desc, id desc limit 1))
  and ($15 is null or group_buy_id = $15
       and id between (@of_the_offer order by group_buy_id, id limit 1)
                  and (@of_the_offer order by group_buy_id desc, id desc limit 1))
  and ($9 is null or week_of(id) = any (@weeks_with_orders) and phone_key like $9 || '%')
  and ($10 is null or id = any (array(select order_id from payments where reference = $10)))
  and ($11 is null or tracking_number = $11)
  and ($12 is null or shippable = ($12 = 'true') and ($12 = 'false' or status in ('paid', 'confirmed')))
  and ($13 is null or refund_requested = ($13 = 'true'))
  and ($14 is null or team_id = $14) and ($16 is null or out_trade_no = $16)
order by case when $5 <> 'pending_payment' then status end desc, id desc limit $2;

-- search: orders_export
select id, created_at, user_id, kind, status, $5 as currency, major_units(total, $6) as total,
       major_units(coalesce(shipping_fee, 0), $6) as shipping_fee, major_units(paid_amount, $6) as paid,
       major_units(refunded_amount, $6) as refunded,
       (select string_agg(quantity || ' x ' || code || ' ' || title || ' @ ' || major_units(unit_price, $6), e'\n')
        from json_to_recordset(@order_lines::json) line (code text, title text, quantity int, unit_price bigint)) as lines,
       address.*, carrier, tracking_number, flash_sale_id, team_id, out_trade_no, cancel_reason
from orders o,
     json_to_record(o.address::json) address (recipient text, phone text, country text, region text, city text,
                                              district text, street text, postal_code text)
where ($1 is null or id > $1) and @in_period
order by id limit $2;

-- part: revenue_columns
-- Over the orders `o`: what their accepted payments came to, and how much of that was refunded.
coalesce(sum(o.total) filter (where o.payment_id is not null), 0)::bigint as revenue,
coalesce(sum(o.refunded_amount - (o.paid_amount - o.total)) filter (where o.payment_id is not null), 0)::bigint as refunded

-- part: history_entry
-- Entry `sequence` of the order `o`. Entry 0, its placing, is not stored.
o.history[sequence] as entry, o.created_at, o.pay_deadline is null as is_cash_on_delivery

-- read: order_history
select @history_entry from orders o, generate_series(0, o.version) sequence
where id = $1 and ($2 is null or user_id = $2) order by sequence;

-- read: orders_due
select due.* from unnest(array[true, false]) unpaid,
     lateral (select id, due_at from orders where (status = 'pending_payment') = unpaid and due_at < $1
              order by due_at limit $2) due
limit $2;

-- search: orders_to_extend
select id from orders
where (kind = 'flash' and flash_sale_id = $1 or group_buy_id = $2) and status = 'pending_payment' and due_at < $3
  and ($2 is null or due_at < (select ends_at from teams where id = team_id))
order by due_at limit $4;

-- part: placed_columns
id, user_id, lines, lines_of, request_key, request_content, address, phone_key,
flash_sale_id, created_at, pay_deadline, due_at, total, shipping_fee, units, kind, status

-- part: own_values
unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7), unnest($8)

-- part: terms_values
unnest($9), unnest($10), unnest($11), unnest($12), unnest($13), unnest($14), unnest($15), unnest($16), unnest($17)

-- write: orders_insert
insert into orders (@placed_columns) select @own_values, @terms_values;

-- write: orders_insert_alike
-- The terms are sent, and unpacked, once for all.
insert into orders (@placed_columns)
select @own_values, terms.*
from (select $9[1], $10[1], $11[1], $12[1], $13[1], $14[1], $15[1], $16[1], $17[1] offset 0) terms;

-- write: orders_insert_seated
insert into orders (@placed_columns, seat, team_id, group_buy_id, out_trade_no, source, channel)
select @own_values, @terms_values, unnest($18), unnest($19), unnest($20), unnest($21), unnest($22), unnest($23);

-- write: orders_update
update orders o
set (version, history, status, pay_deadline, due_at, paid_amount, refunded_amount, payment_id, address, phone_key,
     shippable, refund_requested, refund_request, carrier, tracking_number, cancelled_at, cancel_reason, cancel_note,
     seat, open_attempts, payment_provider)
  = (n.version, o.history || string_to_array(n.history, e'\x1e'), n.status, n.pay_deadline, n.due_at, n.paid_amount,
     n.refunded_amount, n.payment_id, n.address, n.phone_key, n.shippable, n.refund_requested, n.refund_request,
     n.carrier, n.tracking_number, n.cancelled_at, n.cancel_reason, n.cancel_note, n.seat, n.open_attempts,
     n.payment_provider)
from (select unnest($1) id, unnest($2) as version, unnest($3) history, unnest($4) status, unnest($5) pay_deadline,
             unnest($6) due_at, unnest($7) paid_amount, unnest($8) refunded_amount, unnest($9) payment_id,
             unnest($10) address, unnest($11) phone_key, unnest($12) shippable, unnest($13) refund_requested,
             unnest($14) refund_request, unnest($15) carrier, unnest($16) tracking_number, unnest($17) cancelled_at,
             unnest($18) cancel_reason, unnest($19) cancel_note, unnest($20) seat, unnest($21) open_attempts,
             unnest($22) payment_provider) n
where o.id = n.id;

-- write: orders_hold
update orders set held_at = clock_timestamp() where id = any ($1);

-- write: order_keys_prune
-- Walks on through the orders older than $1, from where the last round stopped.
with stretch as (
    select id, request_key from orders where id > (select keys_pruned_to from shop) and id < $1 order by id limit 5000
), cleared as (
    update orders set request_key = null, request_content = null
    where id = any (array(select id from orders where id in (select id from stretch where request_key is not null)
                          for no key update skip locked))
)
update shop set keys_pruned_to = last.id from (select id from stretch order by id desc limit 1) last;

-- write: outbox_insert
insert into outbox (order_ids, entries) values ($1, $2);
