-- Live settings.

-- read: settings_changed
select settings, settings_version from shop where settings_version <> $1;

-- lock: settings_lock
select settings, settings_version from shop for no key update;

-- write: settings_update
update shop set settings = $1, settings_version = $2;

-- write: settings_log_insert
insert into settings_log (id, actor, changes) values ($1, $2, $3);

-- search: settings_log
select id, actor as by, changes, created_at from settings_log where $1 is null or id < $1 order by id desc limit $2;
