-- Replies remembered under an idempotency key.

-- lock: replay_lock
select pg_advisory_xact_lock(uuid_hash_extended($1, 0));

-- read: replay_find
select content, status, reply from replays where name = $1;

-- write: replay_insert
insert into replays (name, content, status, reply) values ($1, $2, $3, $4);

-- write: replay_prune
delete from replays
where name = any (array(select name from replays where created_at < $1 limit 5000 for update skip locked));
