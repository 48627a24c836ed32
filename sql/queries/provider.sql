-- Attempts and refunds at payment providers. Work is claimed by moving its next check past a lease.

-- part: attempt_columns
id, order_id, amount, created_at, expires_at, provider, method, status, reference, client

-- read: attempt_read
select @attempt_columns from payment_attempts where id = $1;

-- read: attempts_read
select @attempt_columns from payment_attempts where id = any ($1);

-- read: attempts_under_way
select @attempt_columns from payment_attempts where order_id = any ($1) and next_check_at is not null;

-- write: attempts_insert
insert into payment_attempts (@attempt_columns, next_check_at)
select unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7), 'creating', null, null,
       unnest($8);

-- write: attempts_update
-- A batch can name an attempt twice, and the last word counts.
update payment_attempts a
set (status, reference, client, next_check_at) = (n.status, n.reference, n.client, n.next_check_at)
from (select distinct on (id) *
      from unnest($1, $2, $3, $4, $5) with ordinality n (id, status, reference, client, next_check_at, place)
      order by id, place desc) n
where a.id = n.id;

-- write: attempts_expire
update payment_attempts set expires_at = least(expires_at, now()), next_check_at = now()
where order_id = any ($1) and next_check_at is not null and status = 'open';

-- write: attempt_abandon
update payment_attempts set status = 'closed', next_check_at = null where id = $1 and status = 'creating';

-- write: attempt_postpone
-- Unless its expiry is no longer $3, as it was brought forward meanwhile.
update payment_attempts set next_check_at = $2
where id = $1 and status = 'open' and date_trunc('milliseconds', expires_at) = $3;

-- write: attempt_ask
-- The order's open attempt that was asked about longest ago, unless that was within $2 ms.
update payment_attempts set asked_at = now()
where id = (select id from payment_attempts
            where order_id = $1 and next_check_at is not null and status = 'open'
              and coalesce(asked_at < now() - $2 * interval '1 ms', true)
            order by asked_at nulls first, id desc limit 1 for no key update skip locked)
returning @attempt_columns;

-- part: due_at_provider
provider = $1 and next_check_at <= now()

-- read: provider_work_due
select exists (select from payment_attempts where @due_at_provider) as attempts, exists (@refunds_ready) as refunds;

-- write: attempts_claim
update payment_attempts set next_check_at = now() + $3 * interval '1 ms'
where id = any (array(select id from payment_attempts where @due_at_provider order by next_check_at limit $2
                      for no key update skip locked))
returning @attempt_columns, now() as claimed_at,
          (select status = 'pending_payment' and due_at <= now() from orders where id = order_id) as holds_up_expiry;

-- part: refunds_ready
-- A payment's refunds are sent one at a time, $2 ms apart.
select id from refunds r
where @due_at_provider and (reference is not null or not exists (
    select from refunds other where other.payment_id = r.payment_id and other.id <> r.id
       and (other.sent_at > now() - $2 * interval '1 ms'
            or other.id < r.id and other.reference is null and other.next_check_at <= now())))

-- write: provider_take_turn
insert into provider_turns (provider, next_at) values ($1, clock_timestamp() + $2 * interval '1 ms')
on conflict (provider) do update set next_at = excluded.next_at where provider_turns.next_at <= clock_timestamp()
returning provider;

-- write: refunds_claim
update refunds r
set next_check_at = now() + $4 * interval '1 ms', tries = r.tries + 1,
    sent_at = case when r.reference is null then now() else r.sent_at end
from refunds old, payments p
where r.id = any (array(@refunds_ready order by next_check_at limit $3 for no key update skip locked))
  and old.id = r.id and p.id = r.payment_id
returning r.id, r.order_id, r.amount, r.voided, r.tries, r.reference, old.sent_at is not null as was_sent,
          p.reference as payment_reference, p.amount as payment_amount;

-- write: refund_postpone
update refunds set next_check_at = now() + $3 * interval '1 ms', reference = coalesce($4, reference), failure = $5
where id = $1 and voided = $2 and next_check_at is not null;
