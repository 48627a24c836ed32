-- Sessions, transactions and migrations.

-- read: session_configure
-- A commit must be durable whatever the server's default. A frozen daemon must not keep its locks. And a plan
-- made while a table was small must not scan it whole once a sale has filled it.
select set_config('synchronous_commit',
                  case current_setting('synchronous_commit') when 'remote_apply' then 'remote_apply' else 'on' end,
                  false),
       set_config('lock_timeout', $1::text, false),
       set_config('statement_timeout', $2::text, false),
       set_config('idle_in_transaction_session_timeout', $2::text, false),
       set_config('default_transaction_isolation', 'read committed', false),
       set_config('enable_seqscan', 'off', false),
       set_config('enable_bitmapscan', 'off', false),
       set_config('plan_cache_mode', 'force_generic_plan', false),
       set_config('jit', 'off', false);

-- read: plan_for_values
-- Left to itself, PostgreSQL plans anew each call with a limit or a short array, which takes longer than running it.
select set_config('plan_cache_mode', case when $1 then 'force_custom_plan' else 'force_generic_plan' end, true);

-- lock: allow_time
select set_config('statement_timeout', $1::text, true), set_config('idle_in_transaction_session_timeout', $1::text, true);

-- read: begin
begin;

-- read: commit
commit;

-- search: rollback
-- Not prepared, as it has to run when nothing else can.
rollback;

-- read: clock
select clock_timestamp() as now;

-- write: mark_insert
insert into commit_marks (id, committed) values ($1, true);

-- write: mark_settle
-- Always writes, so that its own commit also waits for a synchronous standby to have the verdict.
insert into commit_marks (id, committed) values ($1, false)
on conflict (id) do update set committed = commit_marks.committed
returning committed;

-- write: marks_prune
delete from commit_marks
where id = any (array(select id from commit_marks where id < $1 limit 20000 for update skip locked));

-- lock: migration_lock
select pg_advisory_xact_lock(hashtextextended('shopd migrations', 0)),
       current_setting('server_encoding') as encoding;

-- write: migration_table
create table if not exists schema_migrations (
    version integer primary key,
    applied_at timestamptz not null default now()
);

-- read: migration_version
select coalesce(max(version), 0) as version from schema_migrations;

-- write: migration_record
insert into schema_migrations (version) values ($1);

-- write: shop_fix_currency
insert into shop (currency) values ($1)
on conflict (only_row) do update set currency = shop.currency
returning currency;
