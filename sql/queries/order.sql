-- Orders and their outbox.

-- part: order_lines
coalesce(o.lines, (select lines from orders where id = o.lines_of))

-- part: order_columns
o.id, o.flash_sale_id, o.created_at, o.pay_deadline, o.due_at, o.total, o.paid_amount, o.refunded_amount, o.units,
o.version, o.user_id, o.kind, o.status, @order_lines as lines, o.request_key, o.request_content, o.payment_id, o.cancelled_at,
o.cancel_reason

-- read: order_read
select @order_columns from orders o where id = $1 and ($2 is null or user_id = $2);

-- read: orders_read
select @order_columns from orders o where id = any ($1) order by id;

-- lock: orders_lock
@orders_read for no key update;

-- lock: orders_try_lock
@orders_lock skip locked;

-- read: orders_by_key
select @order_columns from orders o where request_key = any ($1);

-- search: orders_search
select @order_columns from orders o
where ($1 is null or id < $1) and ($3 is null or status = $3) and ($4 is null or user_id = $4)
  and ($5 is null or kind = 'flash' and flash_sale_id = $5)
order by id desc limit $2;

-- read: orders_due
select id, due_at from orders where due_at < $1 order by due_at limit $2;

-- read: refunds_of_orders
select order_id, id, payment_id, amount, status, cause from refunds where order_id = any ($1) order by id;

-- write: orders_insert
insert into orders (id, flash_sale_id, created_at, pay_deadline, due_at, total, units, user_id, kind, status, lines,
                    lines_of, request_key, request_content)
select unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7), unnest($8), unnest($9),
       unnest($10), unnest($11), unnest($12), unnest($13), unnest($14);

-- write: orders_update
update orders o
set version = n.version, history = coalesce(o.history, '[]') || n.history::jsonb, status = n.status,
    pay_deadline = n.pay_deadline, due_at = n.due_at, paid_amount = n.paid_amount,
    refunded_amount = n.refunded_amount, payment_id = n.payment_id, cancelled_at = n.cancelled_at,
    cancel_reason = n.cancel_reason
from unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
     n (id, version, history, status, pay_deadline, due_at, paid_amount, refunded_amount, payment_id, cancelled_at,
        cancel_reason)
where o.id = n.id;

-- write: outbox_insert
insert into outbox (order_ids, entries) values ($1, $2);
