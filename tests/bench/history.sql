-- A shop's past: :orders orders of :buyers buyers over a year, with their payments, refunds, teams and stock history.
-- Placing millions through the API would take most of an hour. The audit vouches for the result.
set maintenance_work_mem = '1GB';
set work_mem = '512MB';
set synchronous_commit = off;
set jit = off;
select setseed(0.5) \gset

create function pg_temp.id_at(at timestamptz, n bigint) returns uuid language sql immutable
return (lpad(to_hex((extract(epoch from at) * 1000)::bigint), 12, '0') || '70008' || lpad(to_hex(n), 15, '0'))::uuid;

create function pg_temp.time_of(n bigint) returns timestamptz language sql immutable
return :'now'::timestamptz - interval '366 days' + n * (interval '365 days' / :orders);

create function pg_temp.buyer(n bigint) returns text language sql immutable return 'u' || n * 2654435761 % 4294967296;

create temp table goods as
select row_number() over (order by s.id) - 1 as number, s.id, s.price,
       json_build_object('sku_id', s.id, 'code', s.code, 'title', p.title, 'options', s.options, 'quantity', 1,
                         'unit_price', s.price)::text as line
from skus s join products p on p.id = s.product_id;

create temp table past_sales as
select row_number() over (order by f.id) - 1 as number, f.id, goods.number as good
from flash_sales f join goods on goods.id = f.sku_id where f.per_user_limit > 1;

create temp table offers as
select row_number() over (order by l.group_buy_id) - 1 as number, l.group_buy_id as id, goods.number as good
from group_buy_skus l join goods on goods.id = l.sku_id;

-- Of every 50 orders, 3 make a team, 17 are in a sale and the rest are regular. Early sales and offers are the largest.
create temp table plan as
select n, pg_temp.id_at(pg_temp.time_of(n), n) as id, pg_temp.time_of(n) as at, kind, sale.id as sale_id, offer.id as offer_id,
       case when kind = 'group' then pg_temp.id_at(pg_temp.time_of(n - n % 50), n - n % 50) end as team_id,
       coalesce(sale.good, offer.good, (hashint8(n) & 2147483647) % :skus) as good,
       case when kind <> 'group' and random() < 0.15 then 'cancelled' when n > 0.995 * :orders then 'paid'
            when n > 0.98 * :orders then 'shipped' else 'completed' end as status,
       n % 97 = 0 as has_refund, n * 7919 % :buyers as buyer
from (select n, case when n % 50 < 3 then 'group' when n % 50 < 20 then 'flash' else 'regular' end as kind,
             sqrt((n - n % 50)::float / :orders) as age
      from generate_series(0::bigint, :orders - 1) n) numbered
left join past_sales sale on kind = 'flash' and sale.number = floor(age * age ^ 3 * (select count(*) from past_sales))
left join offers offer on kind = 'group' and offer.number = floor(age * age ^ 3 * (select count(*) from offers));

create temp table indexes as
select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition from pg_index
where indrelid in ('orders'::regclass, 'payments'::regclass) and not exists (select from pg_constraint where conindid = indexrelid);
select 'drop index ' || name from indexes \gexec

insert into orders (id, created_at, pay_deadline, due_at, user_id, kind, status, flash_sale_id, team_id, group_buy_id, seat,
                    lines, units, total, paid_amount, refunded_amount, payment_id, payment_provider, shippable, address,
                    phone_key, carrier, tracking_number, cancelled_at, cancel_reason, version, history)
select plan.id, at, at + interval '30 min', case when status = 'shipped' then now() + interval '5 days' + n * interval '1 ms' end,
       pg_temp.buyer(buyer), kind, status, sale_id, team_id, offer_id, case when kind = 'group' then 'won' end,
       '[' || line || ']', 1, price, paid::int * price, (paid and has_refund)::int, case when paid then plan.id end,
       case when paid then 'merchant' end, status = 'paid',
       format('{"recipient":"A Buyer","phone":"%s","country":null,"region":null,"city":"Hangzhou","district":null,'
              '"street":"%s Example Road","postal_code":null}', phone, buyer), reverse(phone),
       case when sent then 'Post' end, case when sent then 'T' || n end, case when not paid then at + interval '30 min' end,
       case when not paid then 'payment_timeout' end, 1,
       array[format('{"type":"order.%s","at":"2026-01-01T00:00:00.000Z","by":"system","status":"%s"}', status, status)]
from plan join goods on goods.number = plan.good,
     lateral (select status <> 'cancelled' as paid, status in ('shipped', 'completed') as sent,
                     (13000000000 + buyer * 997)::text as phone) facts
order by n;

insert into payments (id, order_id, amount, paid_at, created_at, accepted, provider, reference)
select id, id, total, created_at, created_at, true, 'merchant', 'past-' || id from orders where payment_id is not null;
select definition from indexes \gexec

insert into refunds (id, order_id, payment_id, amount, status, cause, restock, created_at, provider)
select id, id, id, 1, 'succeeded', 'staff', '[]', at, 'merchant' from plan where has_refund and status <> 'cancelled';

insert into teams (id, group_buy_id, sku_id, original_price, pay_price, ends_at, size, locked, paid, payment_window_seconds,
                   completes_short, status)
select team_id, offer_id, goods.id, price, price, at + interval '1 day', 3, 3, 3, 900, false, 'complete'
from plan join goods on goods.number = plan.good where n % 50 = 0;

update group_buy_skus l set teams = counted.teams, completed_teams = counted.teams, participants = 3 * counted.teams
from (select group_buy_id, count(*) as teams from teams group by 1) counted where counted.group_buy_id = l.group_buy_id;

-- A row of stock history for each pool and month.
create temp table sold as
select coalesce(sale_id, goods.id) as pool_id, goods.id as sku_id, min(at) as at, min(n) as n, count(*) as units,
       array_agg(plan.id) as order_ids
from plan join goods on goods.number = plan.good where status <> 'cancelled' group by 1, 2, n * 12 / :orders;

insert into stock_moves (sku_id, id, pool_id, kind, available, in_sales, reserved, sold, order_ids, quantities, created_at)
select sku_id, pg_temp.id_at(at, n), pool_id, 'sold', -units * (pool_id = sku_id)::int, -units * (pool_id <> sku_id)::int, 0, units,
       order_ids[:500], array_fill(1, array[least(units, 500)::int]), at from sold;

update stock_pools p set available = available - units, sold = units
from (select pool_id, sum(units) as units from sold group by 1) total where total.pool_id = p.id;

insert into addresses (id, user_id, details, phone_key)
select gen_random_uuid(), pg_temp.buyer(n),
       '{"recipient":"A Buyer","phone":"13800001234","country":null,"region":null,"city":"Hangzhou","district":null,'
       '"street":"1 Example Road","postal_code":null}', reverse((13000000000 + n * 997)::text)
from generate_series(0::bigint, greatest(:buyers, :addresses) - 1) n;

update shop set keys_pruned_to = pg_temp.id_at(pg_temp.time_of(:orders), 0);
