-- Rules live in the daemon. The constraints here make its worst mistakes impossible.
-- Columns that are only compared for equality use the "C" collation, which is the fastest.

-- Numbers the stretch of 6.2 days in which an id was made. An index that starts with it takes today's writes in a few pages,
-- however old the shop is; a search pays with a probe for each week.
create function week_of(uuid) returns integer language sql immutable
return (get_byte(uuid_send($1), 0) << 11) + (get_byte(uuid_send($1), 1) << 3) + (get_byte(uuid_send($1), 2) >> 5);

create table shop (
    only_row boolean primary key default true check (only_row),
    currency text not null,
    settings json not null default '{}', -- those that staff have set
    settings_version bigint not null default 1,
    keys_pruned_to uuid not null default '00000000-0000-0000-0000-000000000000' -- an order's id
);

create table settings_log (
    id uuid primary key,
    actor text not null,
    changes json not null,
    created_at timestamptz not null default now()
);

-- See src/store/db.c.
create table commit_marks (
    id uuid primary key,
    committed boolean not null
);

-- Replies under an idempotency key. An order keeps its key in its own row.
create table replays (
    name uuid primary key,
    content bigint not null,
    status integer not null,
    reply text not null,
    created_at timestamptz not null default now()
);
create index on replays (created_at);

create table staff_keys (
    id uuid primary key,
    name text not null unique, -- for good, as histories hold it
    role text not null,
    hash text not null,
    created_at timestamptz not null default now(),
    revoked_at timestamptz
);
create index on staff_keys (id) where revoked_at is null;

create table login_tickets (
    id uuid primary key,
    secret_hash text not null,
    openid text, -- of whoever scanned it first
    expires_at timestamptz not null
);
create index on login_tickets (expires_at);

create table wechat_identities (
    appid text collate "C" not null,
    openid text collate "C" not null,
    unionid text collate "C",
    user_id text collate "C" not null,
    primary key (appid, openid)
);
create index on wechat_identities (unionid) where unionid is not null;
create index on wechat_identities (user_id);

-- Folds case and full-width letters.
create function search_form(text) returns text language sql immutable strict
return lower(normalize($1, nfkc));

create table products (
    id uuid primary key,
    code text collate "C" not null unique,
    title text not null,
    description text not null,
    brand text not null,
    category text collate "C" not null,
    images json not null,
    attributes json not null,
    status text not null check (status in ('draft', 'active', 'archived')),
    search_text text collate "C" not null generated always as (
        search_form((title || ' ' || brand || ' ' || category || ' ' || code || ' ' || left(description, 1000))
                    collate "default")) stored,
    version bigint not null default 1, -- also rises when one of its SKUs is edited
    created_at timestamptz not null default now()
);
create index on products (category, id);
create index on products (status, id) where status <> 'active';

-- Three bytes from each character of each word on, or fewer at its end, in hex. That is three letters or one Chinese
-- character, in every locale. pg_trgm needs three of either, and sees no Chinese where the ctype is C.
create function search_grams(text) returns tsvector language sql immutable strict
return array_to_tsvector(array(
    select encode(substr(word, place, 3), 'hex')
    from (select word, generate_series(1, length(word)) as place
          from (select distinct convert_to(unnest(string_to_array($1, ' ')), 'UTF8') as word) words) bytes
    where get_byte(word, place - 1) not between 128 and 191));

-- The pending list lets an import add its keys in bulk, but every search reads it whole.
create index products_by_grams on products using gin (search_grams(search_text)) with (gin_pending_list_limit = 256);

-- All products that have every one of the words, and perhaps others. A word shorter than a gram is looked up as a prefix;
-- that of a single byte covers much of the index, so it is the last resort.
create function search_candidates(words text[]) returns uuid[] language plpgsql stable
set enable_bitmapscan = on set plan_cache_mode = force_generic_plan as $$
declare
    wanted tsquery := string_agg(gram || case when size < 3 then ':*' else '' end, ' & ')
        from (select gram, size, row_number() over (order by size desc) as place
              from unnest(words) word, least(octet_length(word), 3) size, unnest(tsvector_to_array(search_grams(word))) gram
              where length(gram) = 2 * size group by gram, size) grams
        where place <= case size when 1 then 1 else 32 end;
begin
    return array(select id from products where search_grams(search_text) @@ wanted);
end $$;

create table skus (
    id uuid primary key,
    product_id uuid not null references products,
    code text collate "C" not null unique,
    options json not null,
    price bigint not null check (price > 0),
    status text not null check (status in ('active', 'retired'))
);
create index on skus (product_id, id);

-- Every unit is in one pool: its SKU's own, which has the SKU's id, or a flash sale's, which has the sale's.
-- The rows are narrow and half of each page is kept free, so that a hot row is updated in place.
create table stock_pools (
    id uuid primary key,
    sku_id uuid not null references skus,
    received bigint not null default 0,
    available bigint not null default 0,
    reserved bigint not null default 0,
    sold bigint not null default 0,
    passed_on bigint not null default 0, -- from a SKU to its sales, or from a sale back to its SKU
    version bigint not null default 0,
    closed boolean not null default false,
    last_order_id uuid, -- the last that took units from it; see src/flash/roster.h
    constraint nothing_oversold check (least(available, reserved, sold, passed_on) >= 0),
    constraint every_unit_counted check (available + reserved + sold + passed_on = received)
) with (fillfactor = 50);
create index on stock_pools (sku_id);

-- What each commit did to a SKU's four counts. One row covers all of a batch's orders from one pool.
create table stock_moves (
    sku_id uuid not null,
    id uuid not null,
    pool_id uuid not null,
    kind text not null,
    available bigint not null,
    in_sales bigint not null,
    reserved bigint not null,
    sold bigint not null,
    reason text,
    actor text,
    order_ids uuid[] not null,
    quantities integer[] not null,
    created_at timestamptz not null default now()
) with (toast_tuple_target = 8160);
create index stock_moves_by_sku on stock_moves (week_of(id), sku_id, id);
alter table stock_moves alter order_ids set storage external, alter quantities set storage external;

create table flash_sales (
    id uuid primary key references stock_pools,
    sku_id uuid not null references skus,
    price bigint not null check (price > 0),
    starts_at timestamptz not null,
    ends_at timestamptz not null check (starts_at < ends_at),
    per_user_limit bigint not null,
    payment_window_seconds bigint not null,
    queue_seconds bigint, -- null for the default
    guard text not null check (guard in ('none', 'code', 'captcha')),
    paused boolean not null default false,
    closed_at timestamptz, -- when its unsold units went back to the SKU
    version bigint not null default 1,
    created_at timestamptz not null default now()
);
create index on flash_sales (ends_at) where closed_at is null;

create table sale_queue (
    sale_id uuid not null,
    user_id text collate "C" not null,
    ticket bigserial, -- taken under the sale's lock, so it is the order of arrival
    quantity bigint not null,
    polled_at timestamptz not null,
    expires_at timestamptz not null,
    -- For the order that it may become.
    request_key uuid,
    request_content bigint,
    address text,
    phone_key text,
    primary key (sale_id, user_id)
) with (fillfactor = 70);
create index on sale_queue (sale_id, ticket);
-- For pruning alone. On the bare column, the planner would use it to look for one sale's waiters among all sales'.
create index on sale_queue ((expires_at at time zone 'UTC'));
create index on sale_queue (request_key) where request_key is not null;

create table sale_attempts (
    sale_id uuid not null,
    outcome text not null,
    count bigint not null,
    primary key (sale_id, outcome)
);

create table addresses (
    id uuid primary key,
    user_id text collate "C" not null,
    details text not null, -- JSON, ready to be copied into an order
    phone_key text collate "C" not null,
    made_default_at timestamptz
);
create index on addresses using hash (user_id); -- every purchase probes it, in half a B-tree's time

create table cart_lines (
    user_id text collate "C" not null,
    sku_id uuid not null references skus,
    quantity integer not null check (quantity > 0),
    added_at timestamptz not null default now(),
    primary key (user_id, sku_id)
);

-- Placing an order writes this one row. Every index and foreign key here is paid for by every purchase, so
-- there are few, and `shopd audit` checks the references.
create table orders (
    id uuid primary key,
    flash_sale_id uuid,
    created_at timestamptz not null,
    pay_deadline timestamptz,
    due_at timestamptz, -- when the delay queue next acts on it
    total bigint not null,
    shipping_fee bigint, -- part of the total; null for none
    paid_amount bigint not null default 0,
    refunded_amount bigint not null default 0, -- pending refunds too
    units integer not null,
    version integer not null default 0,
    open_attempts integer not null default 0, -- its payment_attempts that can be paid
    shippable boolean not null default false,
    refund_requested boolean not null default false,
    user_id text collate "C" not null,
    kind text collate "C" not null,
    status text collate "C" not null,
    -- JSON. It would be half of the row, so orders of one batch with the same lines refer to the first of them.
    lines text,
    lines_of uuid,
    request_key uuid,
    request_content bigint,
    payment_id uuid, -- the accepted payment, which turned its units from reserved to sold
    payment_provider text,
    address text, -- JSON
    phone_key text collate "C",
    refund_request text, -- JSON
    carrier text,
    tracking_number text collate "C",
    held_at timestamptz, -- since when its expiry has waited for an open attempt
    cancelled_at timestamptz,
    cancel_reason text,
    cancel_note text,
    seat text collate "C", -- while a group order has one: 'waiting' for its team, or 'won'
    team_id uuid,
    group_buy_id uuid,
    out_trade_no text collate "C",
    source text,
    channel text,
    history text[], -- JSON entries: all that happened after it was placed
    -- A writer appends to the history and sets the version from the row that it read. So a change based on an
    -- outdated row, such as a second release of its units, fails here and takes its transaction with it.
    constraint based_on_latest_version check (version = coalesce(cardinality(history), 0))
);
-- Every purchase adds to this one at a random place. Hashes make it less than half the size.
-- It and the next have few equal keys, so looking for those before each page split is waste.
create index orders_by_buyer on orders (hashtext(user_id), uuid_hash(flash_sale_id)) with (deduplicate_items = off);
create index orders_by_sale on orders (flash_sale_id, id) with (deduplicate_items = off) where kind = 'flash';
create index orders_by_due_time on orders ((status = 'pending_payment'), due_at) where due_at is not null;
create unique index orders_by_key on orders (request_key) where request_key is not null;
create index orders_unpaid on orders (user_id)
    where kind = 'regular' and status in ('pending_payment', 'pending_confirmation');
create index orders_by_phone on orders (week_of(id), phone_key) where phone_key is not null;
create index orders_by_status on orders (status, id) where status <> 'pending_payment';
create index orders_by_tracking_number on orders (tracking_number) where tracking_number is not null;
create index orders_with_refund_request on orders (id) where refund_requested;
create index orders_seated on orders (user_id) where seat is not null;
create index orders_in_teams on orders (id) where kind = 'group'; -- spares other orders a visit; see order_teams_lock
create index orders_by_team on orders (team_id) where team_id is not null;
create index orders_by_offer on orders (group_buy_id, id) where group_buy_id is not null;
create unique index orders_by_trade_number on orders (out_trade_no, user_id) where out_trade_no is not null;

-- Equality, in the form that orders_by_buyer serves. The body is a text, so that it takes its caller's collation.
create function is_same_buyer(a text, b text) returns boolean language sql immutable
    as 'select hashtext(a) = hashtext(b) and a = b';

create function major_units(amount bigint, decimals bigint) returns text language sql immutable
return (amount * ('1e-' || decimals::text)::numeric)::text;

create table payments (
    id uuid primary key,
    order_id uuid not null,
    amount bigint not null check (amount > 0),
    paid_at timestamptz not null,
    created_at timestamptz not null,
    accepted boolean not null, -- if not, the order could not take it and it is refunded whole
    provider text collate "C" not null,
    reference text collate "C" not null,
    source text,
    channel text,
    unique (reference, provider)
);
create index on payments (order_id);

-- A try at paying an order through a provider. Its id is the trade number there.
create table payment_attempts (
    id uuid primary key,
    order_id uuid not null,
    amount bigint not null,
    created_at timestamptz not null,
    expires_at timestamptz not null,
    next_check_at timestamptz, -- until it has ended; moved ahead by whoever claims it
    asked_at timestamptz, -- by the buyer's page
    provider text collate "C" not null,
    method text not null,
    status text not null check (status in ('creating', 'open', 'paid', 'closed')),
    reference text,
    client text -- JSON; kept only while it is open
);
create index on payment_attempts (order_id) where next_check_at is not null;
create index on payment_attempts (provider, next_check_at) where next_check_at is not null;

-- When any daemon may next send refunds to a provider.
create table provider_turns (
    provider text primary key,
    next_at timestamptz not null
);

create table refunds (
    id uuid primary key,
    order_id uuid not null,
    payment_id uuid not null references payments deferrable initially deferred,
    amount bigint not null check (amount > 0),
    status text not null check (status in ('pending', 'succeeded', 'failed')),
    cause text not null,
    note text,
    restock json not null,
    created_at timestamptz not null,
    provider text collate "C" not null, -- its payment's
    failure text,
    -- A provider's refund is its own outbox entry.
    next_check_at timestamptz,
    sent_at timestamptz,
    tries integer not null default 0,
    voided integer not null default 0, -- how many of its numbers the provider has closed for good
    reference text -- once the provider has accepted it
);
create index on refunds (provider, next_check_at) where next_check_at is not null;
create index on refunds (order_id);
create index on refunds (payment_id);
create index on refunds (status, id) where status <> 'succeeded';

create function refuse_refunds_above_payment() returns trigger language plpgsql as $$
declare
    paid bigint;
begin
    select amount into paid from payments where id = new.payment_id for no key update;
    if (select sum(amount) from refunds where payment_id = new.payment_id) > paid then
        raise check_violation using message = 'refunds exceed their payment';
    end if;
    return null;
end $$;

create constraint trigger refunds_within_payment after insert or update of amount, payment_id on refunds
deferrable initially deferred for each row execute function refuse_refunds_above_payment();

-- One row per commit that changed orders. Event n is entry entries[n] in the history of order order_ids[n];
-- entry 0 is its placing.
create table outbox (
    id bigint generated always as identity primary key,
    order_ids uuid[] not null,
    entries integer[] not null,
    -- An event that is not an order's has a row to itself, with these.
    subject_id uuid,
    type text,
    data text,
    webhook_id uuid,
    last_position bigint, -- in the feed, of its last event; given after the commit
    created_at timestamptz not null default now()
) with (toast_tuple_target = 8160);
alter table outbox alter order_ids set storage external, alter entries set storage external;
create unique index on outbox (last_position) where last_position is not null;
create index on outbox (last_position) where type is not null;
create index on outbox (id) where last_position is null;

create table webhooks (
    id uuid primary key,
    url text not null,
    events json not null,
    status text not null check (status in ('active', 'disabled')),
    secret text not null,
    -- Of the last event that was turned into a delivery or passed over. Team events are followed on their own, so
    -- that they never wait behind a sale's orders.
    position bigint not null,
    team_position bigint not null default 0,
    created_at timestamptz not null default now()
);

create table deliveries (
    id uuid primary key,
    webhook_id uuid not null references webhooks on delete cascade,
    event_id text not null,
    body text not null,
    status text not null default 'pending' check (status in ('pending', 'succeeded', 'dead')),
    failures integer not null default 0, -- since it was last sent afresh
    attempts jsonb not null default '[]',
    next_attempt_at timestamptz default now(),
    finished_at timestamptz
);
create index on deliveries (webhook_id, id);
create index on deliveries (webhook_id, next_attempt_at) where next_attempt_at is not null;
create index on deliveries (webhook_id, id) where status = 'dead';
create index on deliveries (finished_at) where finished_at is not null;

create table audiences (
    id uuid primary key,
    edition uuid not null,
    name text not null,
    rule json,
    refresh_hours bigint not null,
    member_count bigint not null default 0,
    filled_at timestamptz
);

create table audience_members (
    audience_id uuid not null,
    user_id text collate "C" not null,
    primary key (audience_id, user_id)
);

create table group_buys (
    id uuid primary key,
    status text not null default 'active' check (status in ('active', 'paused', 'ended')),
    source text,
    channel text,
    starts_at timestamptz not null,
    ends_at timestamptz not null,
    team_size bigint not null,
    team_window_seconds bigint not null,
    discount json not null,
    per_user_limit bigint not null,
    payment_window_seconds bigint not null,
    unit_cap bigint,
    see_audience_id uuid references audiences,
    join_audience_id uuid references audiences,
    discount_audience_id uuid references audiences,
    webhook_id uuid references webhooks on delete set null,
    complete_short_teams boolean not null
);

-- An offer's SKUs, with counts over their teams. The counts change under the lock of the SKU's pool.
create table group_buy_skus (
    group_buy_id uuid not null references group_buys,
    sku_id uuid not null references skus,
    listed boolean not null default true,
    seats_open bigint not null default 0,
    participants bigint not null default 0,
    teams bigint not null default 0,
    completed_teams bigint not null default 0,
    failed_teams bigint not null default 0,
    primary key (group_buy_id, sku_id)
) with (fillfactor = 50);
create index on group_buy_skus (sku_id);

create table teams (
    id uuid primary key,
    group_buy_id uuid not null,
    sku_id uuid not null,
    original_price bigint not null,
    pay_price bigint not null,
    ends_at timestamptz not null,
    size integer not null,
    locked integer not null,
    paid integer not null,
    payment_window_seconds integer not null,
    lot integer not null default floor(random() * 65536), -- for showing teams at random
    completes_short boolean not null,
    status text collate "C" not null,
    constraint never_overfull check (0 <= paid and paid <= locked and locked <= size)
) with (fillfactor = 80);
create index on teams (ends_at) where status = 'forming';
create index on teams (group_buy_id, sku_id, lot) where status = 'forming';
create index on teams (group_buy_id, id);
create index on teams (id) where status = 'failed';
