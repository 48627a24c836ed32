-- Teams and their seats.

-- part: team_columns
id, group_buy_id, sku_id, size, original_price, pay_price, payment_window_seconds, completes_short, ends_at, status,
locked, paid

-- read: teams_read
select @team_columns from teams where id = any ($1) order by id;

-- lock: teams_lock
@teams_read for no key update;

-- lock: teams_try_lock
@teams_lock skip locked;

-- lock: order_teams_lock
select @team_columns from teams
where id = any (array(select team_id from orders where id = any ($1) and kind = 'group'))
order by id for no key update;

-- lock: order_teams_try_lock
@order_teams_lock skip locked;

-- lock: team_members_lock
select @order_columns from orders o where team_id = any ($1) and seat = 'waiting' order by id for no key update;

-- read: teams_due
select id, ends_at as due_at from teams where status = 'forming' and ends_at < $1 order by ends_at limit $2;

-- part: is_due_and_unhindered
-- A member with an open attempt may have paid. That order's own deadline, which is no later, bounds the wait.
status = 'forming' and ends_at < $1
and not exists (select from orders where team_id = teams.id and status = 'pending_payment' and open_attempts > 0)

-- read: teams_to_end
select id from teams where @is_due_and_unhindered order by ends_at limit $2;

-- read: teams_still_to_end
select id from teams where id = any ($2) and @is_due_and_unhindered;

-- write: teams_insert
insert into teams (@team_columns)
select unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7), unnest($8), unnest($9),
       unnest($10), unnest($11), unnest($12);

-- write: teams_update
update teams t set ends_at = d.ends_at, status = d.status, locked = t.locked + d.locked, paid = t.paid + d.paid
from (select unnest($1) id, unnest($2) ends_at, unnest($3) status, unnest($4) as locked, unnest($5) paid) d
where t.id = d.id;

-- write: team_events_insert
insert into outbox (order_ids, entries, subject_id, type, data, created_at, webhook_id)
select '{null}', '{0}', team_id, type, data, at, (select webhook_id from group_buys where id = offer_id)
from unnest($1, $2, $3, $4, $5) event (team_id, offer_id, type, data, at);

-- read: seats_held
select user_id, group_buy_id, team_id from orders where user_id = any ($1) and seat is not null;

-- read: seats_with_teams
select held.user_id, t.status = 'forming' as is_forming, t.*
from (@seats_held) held, lateral (select @team_columns from teams where id = held.team_id offset 0) t;

-- read: orders_by_trade_number
select @order_columns from unnest($1, $2) trade (buyer, number),
                           lateral (select * from orders where user_id = buyer and out_trade_no = number offset 0) o;

-- part: joinable
select @team_columns from teams
where group_buy_id = $1 and sku_id = $2 and status = 'forming' and locked > 0 and locked < size and ends_at > now()

-- read: teams_joinable
-- Up to $4 of them, going round from the lot $3.
(@joinable and lot >= $3 order by lot limit $4) union all (@joinable and lot < $3 order by lot limit $4) limit $4;

-- part: team_view
select id, status, size, locked, paid, ends_at, group_buy_id, sku_id, original_price, pay_price,
       clock_timestamp() as server_time

-- read: teams_for_public
@team_view from teams where id = any ($1);

-- part: team_with_orders
@team_view, array_to_json(array(
    select member from (select id as order_id, user_id, out_trade_no, status, seat is not null as has_seat
                        from orders where team_id = t.id order by id) member)) as orders
from teams t

-- read: team_for_staff
@team_with_orders where id = $1;

-- search: teams_search
@team_with_orders
where ($1 is null or id < $1) and ($3 is null or group_buy_id = $3) and ($4 is null or status = $4)
order by id desc limit $2;
