-- Audiences.

-- part: next_refresh
case when rule is not null and refresh_hours > 0 then filled_at + refresh_hours * interval '1 hour' end

-- part: audience_view
select id, name, rule, refresh_hours, member_count, filled_at, @next_refresh as next_refresh_at from audiences

-- read: audience_read
@audience_view where id = $1;

-- lock: audience_lock
@audience_read for no key update;

-- lock: audience_lock_due
@audience_view where @next_refresh <= now() limit 1 for no key update skip locked;

-- read: audiences_due
select id, @next_refresh as due_at from audiences where @next_refresh < $1 order by 2 limit $2;

-- search: audiences_list
@audience_view where $1 is null or id < $1 order by id desc limit $2;

-- write: audience_insert
insert into audiences (id, edition, name, rule, refresh_hours) values ($1, $1, $2, $3, $4) returning id;

-- write: audience_update
update audiences set name = coalesce($2, name), rule = coalesce($3, rule), refresh_hours = coalesce($4, refresh_hours)
where id = $1 returning id;

-- write: audience_recount
update audiences
set edition = $2, filled_at = now(), member_count = (select count(*) from audience_members where audience_id = $1)
where id = $1;

-- write: audience_clear
delete from audience_members where audience_id = $1;

-- write: audience_fill
-- In index order, which is several times faster for a million.
insert into audience_members select distinct $1, user_id collate "C" from unnest($2) user_id order by 2;

-- write: audience_add
@audience_fill on conflict do nothing;

-- write: audience_remove
delete from audience_members where audience_id = $1 and user_id = any ($2);

-- write: audience_fill_by_rule
insert into audience_members
select $1, user_id
from json_to_record($2) rule (days int, min_orders bigint, min_spend bigint, dormant_days int,
                              min_paid_team_percent int, max_paid_team_percent int),
     lateral (select user_id, max(created_at) as last_order_at, count(payment_id) as ever_paid,
                     count(payment_id) filter (where in_period and status <> 'refunded') as orders,
                     sum(paid_amount - refunded_amount) filter (where in_period) as spend,
                     100.0 * count(payment_id) filter (where in_period and kind = 'group')
                           / nullif(count(*) filter (where in_period and kind = 'group'), 0) as paid_team_percent
              from (select *, days is null or created_at >= now() - days * interval '1 day' as in_period from orders) o
              group by user_id) buyer
where (min_orders is null or orders >= min_orders) and (min_spend is null or spend >= min_spend)
  and (dormant_days is null or ever_paid > 0 and last_order_at < now() - dormant_days * interval '1 day')
  and (min_paid_team_percent is null or paid_team_percent >= min_paid_team_percent)
  and (max_paid_team_percent is null or paid_team_percent <= max_paid_team_percent);

-- read: memberships
-- A row for each question, in order, with the edition that the answer is true of.
select (select edition from audiences where id = question.audience_id),
       exists (select from audience_members
               where audience_id = question.audience_id and user_id = question.user_id offset 0) as is_member
from unnest($1, $2) with ordinality question (audience_id, user_id, number) order by number;
