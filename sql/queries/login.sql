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
