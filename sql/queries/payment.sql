-- Payments and refunds.

-- part: payment_columns
id, order_id, provider, reference, amount, accepted, source, channel, paid_at, created_at

-- read: payments_by_reference
select @payment_columns from payments where reference = any ($1);

-- write: payments_insert
insert into payments (@payment_columns)
select unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7), unnest($8), unnest($9),
       unnest($10);

-- write: refunds_insert
insert into refunds (id, order_id, payment_id, amount, status, cause, created_at)
select unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7);
