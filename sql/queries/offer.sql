-- Group buy offers.

-- part: offer_columns
g.id, g.status, g.starts_at, g.ends_at, g.team_size, g.team_window_seconds, g.per_user_limit, g.payment_window_seconds,
g.unit_cap, g.source, g.channel, g.discount, g.complete_short_teams, g.see_audience_id, g.join_audience_id,
g.discount_audience_id

-- part: offer_view
select @offer_columns, g.webhook_id,
       to_json(array(select sku_id from group_buy_skus where group_buy_id = g.id and listed order by sku_id)) as sku_ids
from group_buys g

-- read: offer_read
@offer_view where id = $1;

-- search: offers_search
@offer_view
where ($1 is null or id < $1)
  and ($3 is null or id = any (array(select group_buy_id from group_buy_skus where sku_id = $3 and listed)))
order by id desc limit $2;

-- lock: offers_lock
select id from group_buys where id = any ($1) order by id for no key update;

-- lock: offers_try_lock
@offers_lock skip locked;

-- lock: offer_edits_lock
-- One edit at a time, so that two offers cannot both claim a SKU.
select pg_advisory_xact_lock(hashtextextended('shopd offers', 0));

-- read: offer_references
select $1 is null or exists (select from audiences where id = $1) as see_audience_id,
       $2 is null or exists (select from audiences where id = $2) as join_audience_id,
       $3 is null or exists (select from audiences where id = $3) as discount_audience_id,
       $4 is null or exists (select from webhooks where id = $4) as webhook_id;

-- read: first_unknown_sku
select number - 1 as index from unnest($1) with ordinality given (id, number)
where not exists (select from skus where id = given.id) order by number limit 1;

-- read: offer_overlap
select other.id, theirs.sku_id
from group_buys g
join group_buy_skus ours on ours.group_buy_id = g.id and ours.listed
join group_buy_skus theirs on theirs.sku_id = ours.sku_id and theirs.listed
join group_buys other on other.id = theirs.group_buy_id and other.id <> g.id
where g.id = $1 and 'ended' not in (g.status, other.status) and other.starts_at < g.ends_at and g.starts_at < other.ends_at
  and (other.source, other.channel) is not distinct from (g.source, g.channel)
limit 1;

-- write: offer_insert
insert into group_buys (id, starts_at, ends_at, team_size, team_window_seconds, discount, per_user_limit,
                        payment_window_seconds, unit_cap, see_audience_id, join_audience_id, discount_audience_id,
                        webhook_id, complete_short_teams, source, channel)
values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16) returning id;

-- write: offer_update
-- $17 says whether $14 was sent, and $18 lists the fields to unset.
update group_buys
set starts_at = coalesce($2, starts_at), ends_at = coalesce($3, ends_at), team_size = coalesce($4, team_size),
    team_window_seconds = coalesce($5, team_window_seconds), discount = coalesce($6, discount),
    per_user_limit = coalesce($7, per_user_limit), payment_window_seconds = coalesce($8, payment_window_seconds),
    unit_cap = coalesce($9, case when not $18::jsonb ? 'unit_cap' then unit_cap end),
    see_audience_id = coalesce($10, case when not $18::jsonb ? 'see_audience_id' then see_audience_id end),
    join_audience_id = coalesce($11, case when not $18::jsonb ? 'join_audience_id' then join_audience_id end),
    discount_audience_id = coalesce($12, case when not $18::jsonb ? 'discount_audience_id' then discount_audience_id end),
    webhook_id = coalesce($13, case when not $18::jsonb ? 'webhook_id' then webhook_id end),
    complete_short_teams = case when $17 then $14 else complete_short_teams end
where id = $1 returning id;

-- write: offer_set_status
update group_buys set status = case status when 'ended' then status else $2 end where id = $1 returning status;

-- write: offer_list_skus
-- A SKU that is taken out keeps its row, for its counts and its running teams.
with dropped as (update group_buy_skus set listed = false where group_buy_id = $1 and listed and sku_id <> all ($2))
insert into group_buy_skus (group_buy_id, sku_id) select distinct $1, unnest($2)
on conflict (group_buy_id, sku_id) do update set listed = true where not group_buy_skus.listed;

-- write: offer_counts_add
update group_buy_skus c
set seats_open = c.seats_open + d.seats_open, participants = c.participants + d.participants, teams = c.teams + d.teams,
    completed_teams = c.completed_teams + d.completed_teams, failed_teams = c.failed_teams + d.failed_teams
from (select offer_id, sku_id, sum(a) seats_open, sum(b) participants, sum(c) teams, sum(d) completed_teams, sum(e) failed_teams
      from unnest($1, $2, $3, $4, $5, $6, $7) change (offer_id, sku_id, a, b, c, d, e) group by offer_id, sku_id) d
where c.group_buy_id = d.offer_id and c.sku_id = d.sku_id;

-- part: offer_totals
lateral (select sum(seats_open)::bigint as seats_open_in_offer, sum(participants)::bigint as participants,
                sum(teams)::bigint as teams, sum(completed_teams)::bigint as completed_teams,
                sum(failed_teams)::bigint as failed_teams
         from group_buy_skus where group_buy_id = g.id) totals

-- part: listing_view
select @offer_columns, (select edition from audiences where id = g.see_audience_id) as see_edition,
       (select edition from audiences where id = g.join_audience_id) as join_edition,
       (select edition from audiences where id = g.discount_audience_id) as discount_edition,
       l.listed, s.id as sku_id, s.code, p.title, s.options, s.price, @sku_is_for_sale as is_for_sale, totals.*,
       (select sum(seats_open)::bigint from group_buy_skus where sku_id = s.id) as seats_open_in_sku,
       (select available from stock_pools where id = s.id)
from group_buy_skus l join group_buys g on g.id = l.group_buy_id join skus s on s.id = l.sku_id
join products p on p.id = s.product_id, @offer_totals

-- read: listings_read
select listing.* from (select distinct * from unnest($1, $2)) wanted (offer_id, sku_id),
                      lateral (@listing_view where l.group_buy_id = wanted.offer_id and l.sku_id = wanted.sku_id offset 0) listing;

-- read: listing_for_channel
-- An offer for this very channel comes before one for all. One that has ended comes last, while it has teams to join.
@listing_view
where l.sku_id = $1 and (@offer_is_running or l.seats_open > 0) and @sku_is_for_sale
  and (g.source is null or (g.source, g.channel) = ($2, $3))
order by @offer_is_running desc, g.source is null limit 1;

-- part: offer_is_running
-- Only picks what to show. Whether a buyer may take a seat is for offer_refusal to say.
(l.listed and g.status <> 'ended' and now() >= g.starts_at and now() < g.ends_at)

-- search: offer_shelf
-- A SKU is in at most one such offer at a time, so its id can be the cursor.
select s.id, g.id as group_buy_id, s.product_id, p.title, s.options, p.images ->> 0 as image, s.price, g.discount,
       g.discount_audience_id, g.team_size, g.ends_at
from group_buys g join group_buy_skus l on l.group_buy_id = g.id join skus s on s.id = l.sku_id
join products p on p.id = s.product_id
where @offer_is_running and g.status = 'active' and g.source is null and g.see_audience_id is null and @sku_is_for_sale
  and ($1 is null or s.id < $1)
order by s.id desc limit $2;

-- search: offer_report
select totals.teams as teams_opened, totals.completed_teams as teams_completed, totals.failed_teams as teams_failed, placed.*
from group_buys g, @offer_totals,
     lateral (select count(*) as orders, count(payment_id) as paid,
                     count(*) filter (where payment_id is not null and not exists (
                         select from orders where is_same_buyer(user_id, o.user_id) and id < o.id
                                              and payment_id is not null)) as first_time_buyers,
                     @revenue_columns
              from orders o where group_buy_id = $1) placed
where g.id = $1;
