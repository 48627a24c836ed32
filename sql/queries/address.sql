-- Address books. The default is the address that was last made so, or else the oldest.

-- part: default_first
made_default_at desc nulls last, id

-- read: address_book
select * from (select id, details, row_number() over (order by @default_first) = 1 as is_default
               from addresses where user_id = $1 order by @default_first) book
where $2 is null or id = $2;

-- read: address_defaults
select distinct on (user_id) user_id, details, phone_key
from (select unnest($1) buyer) buyers, lateral (select * from addresses where user_id = buyer offset 0) book
order by user_id, @default_first;

-- read: addresses_named
select id, user_id, details, phone_key from addresses where id = any ($1);

-- write: address_insert
insert into addresses (id, user_id, details, phone_key, made_default_at)
values ($1, $2, $3, $4, case when $5 then clock_timestamp() end);

-- write: address_update
update addresses
set details = $3, phone_key = $4, made_default_at = case when $5 then clock_timestamp() else made_default_at end
where id = $1 and user_id = $2;

-- write: address_delete
delete from addresses where id = $1 and user_id = $2 returning id;
