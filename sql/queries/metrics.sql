-- What is waiting in the database. Counts stop at $1, so that a great backlog costs no more to measure.

-- part: backlog
select count(*) as count, coalesce(extract(epoch from now() - min(since)) * 1000000, 0)::bigint as age_us

-- read: backlog_outbox
-- Commits whose events have no position yet, or have not been turned into deliveries for some endpoint.
@backlog from (
    (select created_at from outbox where last_position is null order by id limit $1)
    union all
    (select created_at from outbox where last_position > (select min(position) from webhooks where status = 'active')
     order by last_position limit $1)) waiting (since);

-- read: backlog_deliveries
-- A delivery's id tells when it was made.
@backlog from (
    select to_timestamp(('x' || left(replace(d.id::text, '-', ''), 12))::bit(48)::bigint / 1000.0)
    from webhooks w join deliveries d on d.webhook_id = w.id and d.next_attempt_at is not null
    where w.status = 'active' limit $1) waiting (since);

-- read: backlog_dead_deliveries
@backlog from (select finished_at from deliveries where status = 'dead' limit $1) waiting (since);

-- read: backlog_pending_refunds
@backlog from (select created_at from refunds where status = 'pending' order by id limit $1) waiting (since);

-- read: backlog_failed_refunds
@backlog from (select created_at from refunds where status = 'failed' order by id limit $1) waiting (since);

-- read: backlog_attempts
@backlog from (select expires_at from payment_attempts where next_check_at is not null and expires_at < now()
               limit $1) waiting (since);
