-- The queues of flash sales. A row whose expires_at has passed has timed out.

-- part: waiting
from sale_queue q where sale_id = $1 and expires_at > statement_timestamp()

-- read: queue_order
select user_id @waiting order by ticket;

-- read: queue_places
-- The places of the buyers in $2, and the last place, which tells the length.
select user_id, position, expires_at
from (select user_id, expires_at, row_number() over (order by ticket) as position, count(*) over () as length
      @waiting) places
where position = length or user_id in (select unnest($2));

-- read: queue_keys
select request_key, request_content from sale_queue where request_key = any ($1) and expires_at > statement_timestamp();

-- lock: queue_head
-- The next waiters after ticket $2 who want at most $3 units and have polled within $4 ms.
select ticket, user_id, quantity, request_content, address, phone_key,
       case when not exists (select from orders where request_key = q.request_key) then request_key end as request_key,
       (select coalesce(sum(units), 0) from (select q.sale_id, q.user_id) asked, lateral (@allowance_held) orders) as held
@waiting and ticket > $2 and quantity <= $3 and polled_at > statement_timestamp() - $4 * interval '1 ms'
order by ticket limit $5 for update of q;

-- write: queue_join
insert into sale_queue (sale_id, user_id, quantity, polled_at, expires_at, request_key, request_content, address, phone_key)
select unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7), unnest($8), unnest($9)
on conflict (sale_id, user_id) do update
set (ticket, quantity, polled_at, expires_at, request_key, request_content, address, phone_key)
  = (excluded.ticket, excluded.quantity, excluded.polled_at, excluded.expires_at, excluded.request_key,
     excluded.request_content, excluded.address, excluded.phone_key);

-- write: queue_remove
delete from sale_queue q using unnest($1, $2) gone (sale_id, user_id)
where q.sale_id = gone.sale_id and q.user_id = gone.user_id;

-- write: queue_end
-- Times out the waiters who want more than can still come back.
update sale_queue q set expires_at = statement_timestamp()
from unnest($1, $2) sale (id, units_in_play)
where q.sale_id = sale.id and q.quantity > sale.units_in_play and q.expires_at > statement_timestamp();

-- write: queue_note_polls
update sale_queue set polled_at = statement_timestamp()
where ctid = any (array(select q.ctid from unnest($1, $2) poll (sale_id, user_id),
                                           lateral (select ctid from sale_queue
                                                    where sale_id = poll.sale_id and user_id = poll.user_id
                                                    for update skip locked) q));

-- write: queue_prune
delete from sale_queue
where ctid = any (array(select ctid from sale_queue
                        where expires_at at time zone 'UTC' < now() at time zone 'UTC' - interval '1 day'
                        limit 5000 for update skip locked));

-- read: standings
-- A row for each poll, in order. Of a buyer's orders, one that awaits payment says most, and a cancelled one least.
select statement_timestamp() as now, exists (select from flash_sales where id = asked.sale_id) as sale_exists,
       q.quantity, q.polled_at, q.expires_at, o.id as order_id, o.status as order_status, o.created_at as ordered_at
from unnest($1, $2) with ordinality asked (sale_id, user_id, number)
left join lateral (select * from sale_queue where sale_id = asked.sale_id and user_id = asked.user_id limit 1) q on true
left join lateral (select id, status, created_at from orders
                   where @of_buyer_in_sale
                   order by status = 'pending_payment' desc, status = 'cancelled', id desc limit 1) o on true
order by number;
