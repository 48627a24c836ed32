-- The event feed and webhooks. Positions count events from 1, with no gaps.

-- read: outbox_waiting
select 1 from outbox where last_position is null limit 1;

-- lock: outbox_lock
select pg_advisory_xact_lock(hashtextextended('shopd event positions', 0));

-- part: newest_position
(select coalesce(max(last_position), 0) from outbox)

-- write: outbox_assign
with waiting as (
    select id, @newest_position + sum(cardinality(entries)) over (order by id) as last_position
    from (select id, entries from outbox where last_position is null order by id limit 5000) oldest
)
update outbox set last_position = waiting.last_position from waiting where outbox.id = waiting.id;

-- read: events_span
select @newest_position as newest,
       coalesce((select last_position - cardinality(entries) from outbox where last_position is not null
                 order by last_position limit 1), 0) as pruned;

-- read: events_read
select event.*, o.user_id, o.kind, o.total, o.flash_sale_id, o.team_id, @history_entry
from (select last_position - cardinality(entries) + number as position, order_id, sequence, subject_id, type, data,
             webhook_id, created_at as happened_at
      from (select * from outbox where last_position > $1 order by last_position) box,
           unnest(order_ids, entries) with ordinality event (order_id, sequence, number)
      where last_position - cardinality(entries) + number > $1
      limit $2) event
left join lateral (select * from orders where id = event.order_id offset 0) o on true
order by event.position;

-- read: team_events_read
select last_position as position, 0 as sequence, subject_id, type, data, webhook_id, created_at as happened_at
from outbox where type is not null and last_position > $1 order by last_position limit $2;

-- write: outbox_prune
-- From the old end only, and never the newest row, from which positions go on, or one that an endpoint awaits.
delete from outbox
where id = any (array(
    select id from (select id, last_position, max(created_at) over (order by last_position) as latest
                    from (select id, last_position, created_at from outbox where last_position is not null
                          order by last_position limit 2000) oldest) head
    where latest < $1 and last_position < @newest_position
      and last_position <= all (select position from webhooks where status = 'active')));

-- part: webhook_columns
id, url, events, status, created_at

-- read: webhooks_list
select @webhook_columns from webhooks order by id desc;

-- read: webhook_read
select @webhook_columns from webhooks where id = $1;

-- write: webhook_insert
insert into webhooks (id, url, events, status, secret, position, team_position)
values ($1, $2, coalesce($3, '["*"]'), coalesce($4, 'active'), $5, @newest_position, @newest_position)
returning @webhook_columns, secret;

-- write: webhook_update
update webhooks
set url = coalesce($2, url), events = coalesce($3, events), status = coalesce($4, status)
where id = $1 returning @webhook_columns;

-- write: webhook_disable
update webhooks set status = 'disabled' where id = $1;

-- write: webhook_delete
delete from webhooks where id = $1 returning @webhook_columns;

-- part: is_behind
(position < @newest_position or team_position < (select max(last_position) from outbox where type is not null))

-- read: webhooks_census
select count(*) as active, count(*) filter (where @is_behind) as behind, @newest_position as newest
from webhooks where status = 'active';

-- lock: webhooks_behind
select id, events, position, team_position from webhooks where status = 'active' and @is_behind
for no key update skip locked;

-- write: webhooks_advance
update webhooks set position = $2, team_position = $3 where id = $1;

-- write: deliveries_insert
insert into deliveries (id, webhook_id, event_id, body) select unnest($1), unnest($2), unnest($3), unnest($4);

-- part: due_for_endpoint
-- What is due for the endpoint `w`, up to its share $2 less its attempts under way, which are listed in $1.
select id from deliveries where webhook_id = w.id and next_attempt_at <= now()
order by next_attempt_at limit greatest($2 - cardinality(array_positions($1, w.id)), 0)

-- read: deliveries_due
select 1 from webhooks w, lateral (@due_for_endpoint) due where w.status = 'active' limit 1;

-- write: deliveries_claim
with claimed as (
    update deliveries set next_attempt_at = now() + $3 * interval '1 ms'
    where id = any (array(select due.id from webhooks w, lateral (@due_for_endpoint for update skip locked) due
                          where w.status = 'active'))
    returning id, webhook_id, event_id, body, failures
)
select claimed.*, w.url, w.secret from claimed join webhooks w on w.id = claimed.webhook_id order by claimed.id;

-- write: deliveries_record
update deliveries d
set status = n.status, next_attempt_at = now() + n.gap_ms * interval '1 ms', attempts = d.attempts || n.attempt::jsonb,
    failures = d.failures + (n.status <> 'succeeded')::integer, finished_at = case when n.gap_ms is null then now() end
from unnest($1, $2, $3, $4) n (id, status, gap_ms, attempt)
where d.id = n.id;

-- part: delivery_columns
id, webhook_id, body::json as event, status, next_attempt_at, attempts

-- search: deliveries_search
select @delivery_columns from deliveries
where webhook_id = $3 and ($1 is null or id < $1) and ($4 is null or status = $4) order by id desc limit $2;

-- part: revive
update deliveries set status = 'pending', failures = 0, next_attempt_at = now(), finished_at = null

-- write: delivery_revive
@revive where id = $1 returning @delivery_columns;

-- write: deliveries_revive
with revived as (@revive where webhook_id = $1 and status = 'dead' returning 1)
select (select count(*) from revived) as deliveries from webhooks where id = $1;

-- write: deliveries_prune
delete from deliveries
where id = any (array(select id from deliveries where finished_at < $1 limit 10000 for update skip locked));
