-- Staff keys and WeChat logins.

-- read: staff_keys_in_force
select name, role, hash from staff_keys where revoked_at is null;

-- part: staff_key_columns
id, name, role, created_at, revoked_at

-- write: staff_key_insert
insert into staff_keys (id, name, role, hash) values ($1, $2, $3, $4) on conflict (name) do nothing
returning @staff_key_columns;

-- write: staff_key_revoke
update staff_keys set revoked_at = coalesce(revoked_at, now()) where id = $1 returning @staff_key_columns;

-- search: staff_keys_list
select @staff_key_columns from staff_keys where $1 is null or id < $1 order by id desc limit $2;

-- write: login_ticket_insert
insert into login_tickets (id, secret_hash, expires_at) values ($1, $2, $3);

-- write: login_ticket_bind
update login_tickets set openid = $2 where id = $1 and openid is null;

-- read: login_ticket_read
select openid from login_tickets where id = $1 and secret_hash = $2 and expires_at > now();

-- write: login_ticket_spend
delete from login_tickets where id = $1 returning id;

-- write: login_tickets_prune
delete from login_tickets
where id = any (array(select id from login_tickets where expires_at < now() limit 5000 for update skip locked));

-- lock: wechat_person_lock
select pg_advisory_xact_lock(2, hashtext($2)), pg_advisory_xact_lock(3, hashtext(coalesce($3, $1 || $2)));

-- read: wechat_person_read
-- Every buyer that the person is known as, oldest first.
select user_id from wechat_identities where appid = $1 and openid = $2
union select user_id from wechat_identities where unionid = $3
order by user_id;

-- write: wechat_identity_save
insert into wechat_identities (appid, openid, unionid, user_id) values ($1, $2, $3, $4)
on conflict (appid, openid) do update set unionid = coalesce($3, wechat_identities.unionid), user_id = $4;

-- write: wechat_person_join
update wechat_identities set user_id = $2 where unionid = $1 and user_id <> $2;

-- read: wechat_openid_read
select openid from wechat_identities where user_id = $1 and appid = $2;
