-- Payments and refunds.

-- part: payment_columns
id, order_id, provider, reference, amount, accepted, source, channel, paid_at, created_at

-- read: payments_by_reference
select @payment_columns from payments where reference = any ($1);

-- search: payments_search
select @payment_columns from payments where ($1 is null or id < $1) and ($3 is null or order_id = $3)
order by id desc limit $2;

-- search: payments_export
select id, order_id, created_at, paid_at, $5 as currency, major_units(amount, $6) as amount, accepted, provider,
       reference, source, channel
from payments where ($1 is null or id > $1) and @in_period order by id limit $2;

-- write: payments_insert
insert into payments (@payment_columns)
select unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7), unnest($8), unnest($9),
       unnest($10);

-- part: refund_columns
id, order_id, payment_id, amount, status, cause, note, restock, created_at, provider, failure

-- read: refund_read
select @refund_columns from refunds where id = $1;

-- read: refunds_of_orders
select @refund_columns, voided from refunds where order_id = any ($1) order by id;

-- search: refunds_search
select @refund_columns from refunds
where ($1 is null or id < $1) and ($3 is null or status = $3) and ($4 is null or order_id = $4)
order by id desc limit $2;

-- search: refunds_export
select id, order_id, payment_id, (select reference from payments where id = payment_id) as payment_reference,
       created_at, $5 as currency, major_units(amount, $6) as amount, status, cause, note, provider, failure
from refunds where ($1 is null or id > $1) and @in_period order by id limit $2;

-- write: refunds_insert
insert into refunds (@refund_columns, next_check_at)
select unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7), unnest($8), unnest($9),
       unnest($10), null, unnest($11);

-- lock: refund_lock_if_unsent
select id from refunds where id = $1 and sent_at is null for no key update;

-- write: refunds_restock
update refunds r set restock = n.restock from unnest($1, $2) n (id, restock) where r.id = n.id;

-- write: refunds_set_status
-- A batch can name a refund twice, and the last word counts.
update refunds r
set (status, failure, voided, next_check_at, tries, reference) = (n.status, n.failure, n.voided, n.next_check_at, 0, null)
from (select distinct on (id) *
      from unnest($1, $2, $3, $4, $5) with ordinality n (id, status, failure, voided, next_check_at, place)
      order by id, place desc) n
where r.id = n.id;
