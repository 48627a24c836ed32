SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.is_same_buyer(a text, b text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$select hashtext(a) = hashtext(b) and a = b$$;
CREATE FUNCTION public.major_units(amount bigint, decimals bigint) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN (((amount)::numeric * (('1e-'::text || (decimals)::text))::numeric))::text;
CREATE FUNCTION public.refuse_refunds_above_payment() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
    paid bigint;
begin
    select amount into paid from payments where id = new.payment_id for no key update;
    if (select sum(amount) from refunds where payment_id = new.payment_id) > paid then
        raise check_violation using message = 'refunds exceed their payment';
    end if;
    return null;
end $$;
CREATE FUNCTION public.search_candidates(words text[]) RETURNS uuid[]
    LANGUAGE plpgsql STABLE
    SET enable_bitmapscan TO 'on'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
    wanted tsquery := string_agg(gram || case when size < 3 then ':*' else '' end, ' & ')
        from (select gram, size, row_number() over (order by size desc) as place
              from unnest(words) word, least(octet_length(word), 3) size, unnest(tsvector_to_array(search_grams(word))) gram
              where length(gram) = 2 * size group by gram, size) grams
        where place <= case size when 1 then 1 else 32 end;
begin
    return array(select id from products where search_grams(search_text) @@ wanted);
end $$;
CREATE FUNCTION public.search_form(text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT
    RETURN lower(NORMALIZE($1, NFKC));
CREATE FUNCTION public.search_grams(text) RETURNS tsvector
    LANGUAGE sql IMMUTABLE STRICT
    RETURN array_to_tsvector(ARRAY(SELECT encode(substr(bytes.word, bytes.place, 3), 'hex'::text) AS encode FROM (SELECT words.word, generate_series(1, length(words.word)) AS place FROM (SELECT DISTINCT convert_to(unnest(string_to_array($1, ' '::text)), 'UTF8'::name) AS word) words) bytes WHERE ((get_byte(bytes.word, (bytes.place - 1)) < 128) OR (get_byte(bytes.word, (bytes.place - 1)) > 191))));
CREATE FUNCTION public.week_of(timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE
    RETURN date_bin('168:00:00'::interval, $1, '2000-01-01 00:00:00+00'::timestamp with time zone);
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.addresses (
    id uuid NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    details text NOT NULL,
    phone_key text NOT NULL COLLATE pg_catalog."C",
    made_default_at timestamp with time zone
);
CREATE TABLE public.audience_members (
    audience_id uuid NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.audiences (
    id uuid NOT NULL,
    edition uuid NOT NULL,
    name text NOT NULL,
    rule json,
    refresh_hours bigint NOT NULL,
    member_count bigint DEFAULT 0 NOT NULL,
    filled_at timestamp with time zone
);
CREATE TABLE public.cart_lines (
    user_id text NOT NULL COLLATE pg_catalog."C",
    sku_id uuid NOT NULL,
    quantity integer NOT NULL,
    added_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT cart_lines_quantity_check CHECK ((quantity > 0))
);
CREATE TABLE public.commit_marks (
    id uuid NOT NULL,
    committed boolean NOT NULL
);
CREATE TABLE public.deliveries (
    id uuid NOT NULL,
    webhook_id uuid NOT NULL,
    event_id text NOT NULL,
    body text NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    attempts jsonb DEFAULT '[]'::jsonb NOT NULL,
    next_attempt_at timestamp with time zone DEFAULT now(),
    finished_at timestamp with time zone,
    CONSTRAINT deliveries_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'succeeded'::text, 'dead'::text])))
);
CREATE TABLE public.flash_sales (
    id uuid NOT NULL,
    sku_id uuid NOT NULL,
    price bigint NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    per_user_limit bigint NOT NULL,
    payment_window_seconds bigint NOT NULL,
    queue_seconds bigint,
    guard text NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    closed_at timestamp with time zone,
    version bigint DEFAULT 1 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT flash_sales_check CHECK ((starts_at < ends_at)),
    CONSTRAINT flash_sales_guard_check CHECK ((guard = ANY (ARRAY['none'::text, 'code'::text, 'captcha'::text]))),
    CONSTRAINT flash_sales_price_check CHECK ((price > 0))
);
CREATE TABLE public.group_buy_skus (
    group_buy_id uuid NOT NULL,
    sku_id uuid NOT NULL,
    listed boolean DEFAULT true NOT NULL,
    seats_open bigint DEFAULT 0 NOT NULL,
    participants bigint DEFAULT 0 NOT NULL,
    teams bigint DEFAULT 0 NOT NULL,
    completed_teams bigint DEFAULT 0 NOT NULL,
    failed_teams bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.group_buys (
    id uuid NOT NULL,
    status text DEFAULT 'active'::text NOT NULL,
    source text,
    channel text,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    team_size bigint NOT NULL,
    team_window_seconds bigint NOT NULL,
    discount json NOT NULL,
    per_user_limit bigint NOT NULL,
    payment_window_seconds bigint NOT NULL,
    unit_cap bigint,
    see_audience_id uuid,
    join_audience_id uuid,
    discount_audience_id uuid,
    webhook_id uuid,
    complete_short_teams boolean NOT NULL,
    CONSTRAINT group_buys_status_check CHECK ((status = ANY (ARRAY['active'::text, 'paused'::text, 'ended'::text])))
);
CREATE TABLE public.login_tickets (
    id uuid NOT NULL,
    secret_hash text NOT NULL,
    openid text,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.orders (
    id uuid NOT NULL,
    flash_sale_id uuid,
    created_at timestamp with time zone NOT NULL,
    pay_deadline timestamp with time zone,
    due_at timestamp with time zone,
    total bigint NOT NULL,
    shipping_fee bigint,
    paid_amount bigint DEFAULT 0 NOT NULL,
    refunded_amount bigint DEFAULT 0 NOT NULL,
    units integer NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    open_attempts integer DEFAULT 0 NOT NULL,
    shippable boolean DEFAULT false NOT NULL,
    refund_requested boolean DEFAULT false NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    lines text,
    lines_of uuid,
    request_key uuid,
    request_content bigint,
    payment_id uuid,
    payment_provider text,
    address text,
    phone_key text COLLATE pg_catalog."C",
    refund_request text,
    carrier text,
    tracking_number text COLLATE pg_catalog."C",
    held_at timestamp with time zone,
    cancelled_at timestamp with time zone,
    cancel_reason text,
    cancel_note text,
    seat text COLLATE pg_catalog."C",
    team_id uuid,
    group_buy_id uuid,
    out_trade_no text COLLATE pg_catalog."C",
    source text,
    channel text,
    history text[],
    CONSTRAINT based_on_latest_version CHECK ((version = COALESCE(cardinality(history), 0)))
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    order_ids uuid[] NOT NULL,
    entries integer[] NOT NULL,
    subject_id uuid,
    type text,
    data text,
    webhook_id uuid,
    last_position bigint,
    created_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY public.outbox ALTER COLUMN order_ids SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.outbox ALTER COLUMN entries SET STORAGE EXTERNAL;
ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.payment_attempts (
    id uuid NOT NULL,
    order_id uuid NOT NULL,
    amount bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    next_check_at timestamp with time zone,
    asked_at timestamp with time zone,
    provider text NOT NULL COLLATE pg_catalog."C",
    method text NOT NULL,
    status text NOT NULL,
    reference text,
    client text,
    CONSTRAINT payment_attempts_status_check CHECK ((status = ANY (ARRAY['creating'::text, 'open'::text, 'paid'::text, 'closed'::text])))
);
CREATE TABLE public.payments (
    id uuid NOT NULL,
    order_id uuid NOT NULL,
    amount bigint NOT NULL,
    paid_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    accepted boolean NOT NULL,
    provider text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    source text,
    channel text,
    CONSTRAINT payments_amount_check CHECK ((amount > 0))
);
CREATE TABLE public.products (
    id uuid NOT NULL,
    code text NOT NULL COLLATE pg_catalog."C",
    title text NOT NULL,
    description text NOT NULL,
    brand text NOT NULL,
    category text NOT NULL COLLATE pg_catalog."C",
    images json NOT NULL,
    attributes json NOT NULL,
    status text NOT NULL,
    search_text text GENERATED ALWAYS AS (public.search_form((((((((((title || ' '::text) || brand) || ' '::text) || category) || ' '::text) || code) || ' '::text) || "left"(description, 1000)) COLLATE "default"))) STORED NOT NULL COLLATE pg_catalog."C",
    version bigint DEFAULT 1 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT products_status_check CHECK ((status = ANY (ARRAY['draft'::text, 'active'::text, 'archived'::text])))
);
CREATE TABLE public.provider_turns (
    provider text NOT NULL,
    next_at timestamp with time zone NOT NULL
);
CREATE TABLE public.refunds (
    id uuid NOT NULL,
    order_id uuid NOT NULL,
    payment_id uuid NOT NULL,
    amount bigint NOT NULL,
    status text NOT NULL,
    cause text NOT NULL,
    note text,
    restock json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    provider text NOT NULL COLLATE pg_catalog."C",
    failure text,
    next_check_at timestamp with time zone,
    sent_at timestamp with time zone,
    tries integer DEFAULT 0 NOT NULL,
    voided integer DEFAULT 0 NOT NULL,
    reference text,
    CONSTRAINT refunds_amount_check CHECK ((amount > 0)),
    CONSTRAINT refunds_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'succeeded'::text, 'failed'::text])))
);
CREATE TABLE public.replays (
    name uuid NOT NULL,
    content bigint NOT NULL,
    status integer NOT NULL,
    reply text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.sale_attempts (
    sale_id uuid NOT NULL,
    outcome text NOT NULL,
    count bigint NOT NULL
);
CREATE TABLE public.sale_queue (
    sale_id uuid NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    ticket bigint NOT NULL,
    quantity bigint NOT NULL,
    polled_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    request_key uuid,
    request_content bigint,
    address text,
    phone_key text
)
WITH (fillfactor='70');
CREATE SEQUENCE public.sale_queue_ticket_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sale_queue_ticket_seq OWNED BY public.sale_queue.ticket;
CREATE TABLE public.schema_migrations (
    version integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.settings_log (
    id uuid NOT NULL,
    actor text NOT NULL,
    changes json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.shop (
    only_row boolean DEFAULT true NOT NULL,
    currency text NOT NULL,
    settings json DEFAULT '{}'::json NOT NULL,
    settings_version bigint DEFAULT 1 NOT NULL,
    keys_pruned_to uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL,
    CONSTRAINT shop_only_row_check CHECK (only_row)
);
CREATE TABLE public.skus (
    id uuid NOT NULL,
    product_id uuid NOT NULL,
    code text NOT NULL COLLATE pg_catalog."C",
    options json NOT NULL,
    price bigint NOT NULL,
    status text NOT NULL,
    CONSTRAINT skus_price_check CHECK ((price > 0)),
    CONSTRAINT skus_status_check CHECK ((status = ANY (ARRAY['active'::text, 'retired'::text])))
);
CREATE TABLE public.staff_keys (
    id uuid NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    hash text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp with time zone
);
CREATE TABLE public.stock_moves (
    sku_id uuid NOT NULL,
    id uuid NOT NULL,
    pool_id uuid NOT NULL,
    kind text NOT NULL,
    available bigint NOT NULL,
    in_sales bigint NOT NULL,
    reserved bigint NOT NULL,
    sold bigint NOT NULL,
    reason text,
    actor text,
    order_ids uuid[] NOT NULL,
    quantities integer[] NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY public.stock_moves ALTER COLUMN order_ids SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.stock_moves ALTER COLUMN quantities SET STORAGE EXTERNAL;
CREATE TABLE public.stock_pools (
    id uuid NOT NULL,
    sku_id uuid NOT NULL,
    received bigint DEFAULT 0 NOT NULL,
    available bigint DEFAULT 0 NOT NULL,
    reserved bigint DEFAULT 0 NOT NULL,
    sold bigint DEFAULT 0 NOT NULL,
    passed_on bigint DEFAULT 0 NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    closed boolean DEFAULT false NOT NULL,
    CONSTRAINT every_unit_counted CHECK (((((available + reserved) + sold) + passed_on) = received)),
    CONSTRAINT nothing_oversold CHECK ((LEAST(available, reserved, sold, passed_on) >= 0))
)
WITH (fillfactor='50');
CREATE TABLE public.teams (
    id uuid NOT NULL,
    group_buy_id uuid NOT NULL,
    sku_id uuid NOT NULL,
    original_price bigint NOT NULL,
    pay_price bigint NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    size integer NOT NULL,
    locked integer NOT NULL,
    paid integer NOT NULL,
    payment_window_seconds integer NOT NULL,
    lot integer DEFAULT floor((random() * (65536)::double precision)) NOT NULL,
    completes_short boolean NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT never_overfull CHECK (((0 <= paid) AND (paid <= locked) AND (locked <= size)))
)
WITH (fillfactor='80');
CREATE TABLE public.webhooks (
    id uuid NOT NULL,
    url text NOT NULL,
    events json NOT NULL,
    status text NOT NULL,
    secret text NOT NULL,
    "position" bigint NOT NULL,
    team_position bigint DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT webhooks_status_check CHECK ((status = ANY (ARRAY['active'::text, 'disabled'::text])))
);
CREATE TABLE public.wechat_identities (
    appid text NOT NULL COLLATE pg_catalog."C",
    openid text NOT NULL COLLATE pg_catalog."C",
    unionid text COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY public.sale_queue ALTER COLUMN ticket SET DEFAULT nextval('public.sale_queue_ticket_seq'::regclass);
COPY public.addresses (id, user_id, details, phone_key, made_default_at) FROM stdin;
01a2d766-dcd6-7f98-87a4-8c10c1c4115c	买家 o'ne	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N
\.
COPY public.audience_members (audience_id, user_id) FROM stdin;
01a2d766-dcaa-715e-a76b-d46a6edc5e63	买家 o'ne
\.
COPY public.audiences (id, edition, name, rule, refresh_hours, member_count, filled_at) FROM stdin;
01a2d766-dcaa-715e-a76b-d46a6edc5e63	01a2d766-dcac-7922-9757-f2b5e731073e	Regulars	\N	24	1	2027-01-02 17:16:12.332047+00
\.
COPY public.cart_lines (user_id, sku_id, quantity, added_at) FROM stdin;
买家 o'ne	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	2	2027-01-02 17:16:12.391062+00
\.
COPY public.commit_marks (id, committed) FROM stdin;
01a2d766-d641-7dd0-9054-884b77ed2ddd	t
01a2d766-d66f-71e5-b70d-1916ac8681a9	t
01a2d766-d68c-7ec9-abc2-1e16a57709d3	t
01a2d766-d6a1-71cb-a9c5-b24cb44b2e68	t
01a2d766-dc91-763f-b356-abe4563eba53	t
01a2d766-dc96-74aa-be7f-e6bce5d3b3d5	t
01a2d766-dca8-780a-96bf-455e2188eb1d	t
01a2d766-dcaa-7d68-80f5-36b780e44881	t
01a2d766-dcad-7930-9165-b27bd3696e41	t
01a2d766-dcb7-7019-ba75-49618debc300	t
01a2d766-dcbe-7c47-a68e-dc1d5cefcab0	t
01a2d766-dcd3-73f8-87f1-acba40f9e693	t
01a2d766-dcd7-7480-8e50-e661a1bb21da	t
01a2d766-dce9-7905-b5c2-c2d512a1244f	t
01a2d766-dcf7-7cc3-abc6-481b4025604f	t
01a2d766-dd09-7045-ac22-6fa37f0cd384	t
01a2d766-dd0e-78e6-84dd-7f6cc21a1826	t
01a2d766-dd10-7da7-bddb-b1d505efc900	t
01a2d766-dd12-7c5d-b643-56c710da8e6a	t
01a2d766-dd14-7a87-b65d-0467007a476d	t
01a2d766-dd18-7043-be7a-ae423a5bea6d	t
01a2d766-dd1d-707b-8a91-c9aec71c79c0	t
01a2d766-dd20-7094-a5e6-ce243d81938e	t
01a2d766-dd24-7335-97c7-c5ee77592faf	t
01a2d766-dd2b-7f4e-841f-39ef2bde15a9	t
01a2d766-dd30-7893-b481-ddd979f3343a	t
01a2d766-dd41-70aa-8860-c2d9c35acb30	t
01a2d766-dd46-7cb8-a024-62fa5a76a060	t
01a2d766-dd49-70e1-ac11-95c8ab2b7f33	t
01a2d766-dd5a-7e6b-9743-5146180761d8	t
01a2d766-dd5d-7b8d-8a5c-4bd72495b683	t
01a2d766-dd6a-79b3-b351-de5fa00954c2	t
01a2d766-dd6d-7a65-ae23-6f39bd30bfd3	t
01a2d766-dd70-71af-b741-281e2ac7659d	t
01a2d766-dd72-7357-85f1-274b75bca71d	t
01a2d766-dd75-70b7-a038-032af0d779af	t
01a2d766-dd79-7cf3-a53c-cb2d20fe7697	t
01a2d766-dd7c-71ac-81b4-e122c4510383	t
01a2d766-dd7d-7100-9ab2-917ec537ab60	t
01a2d766-dd7f-7c84-b0cd-0828729c4dca	t
01a2d766-dd82-7ae7-8b01-28d29e2ba3a0	t
01a2d766-dd8e-73f7-84b5-9b5d2fad1214	t
01a2d766-dd96-7a76-9f77-49dd24e57d5c	t
01a2d766-dd97-7d08-b4f3-cc604fb49bed	t
01a2d766-dd99-7d27-92b1-4700d82a9ebe	t
01a2d766-de5b-73c2-8a7d-5162d3735520	t
01a2d766-de66-7a14-a49d-725d60eee4ba	t
01a2d766-df29-7de9-bdb8-7f28874fef5c	t
01a2d766-df30-71a2-bda1-b335ed8584de	t
01a2d766-e114-7281-912f-beaa65de24b0	t
01a2d766-e120-780f-82e0-d207f63e6286	t
01a2d766-e123-7853-92dd-f6a47a9bdcc2	t
01a2d766-e127-7d0d-9703-722cb7c66796	t
01a2d766-e129-7545-a9a5-dc43841fd055	t
01a2d766-e12d-727d-9c34-67e4c5110600	t
01a2d766-e130-7552-a061-debd33090146	t
01a2d766-e134-7eb5-bc82-d2bd4347d8b5	t
01a2d766-e137-712a-9cc8-5ee36dd77ba8	t
01a2d766-e137-7b09-a2ee-b110cf23aff1	t
01a2d766-e139-7c06-8fe0-6cfc9183435d	t
01a2d766-e13e-7560-9c40-83f8dd1ba104	t
01a2d766-e13f-7dbb-b390-8a0b48f81314	t
01a2d766-e141-7e32-801f-4c35cda60c4a	t
01a2d766-e143-78a0-b883-96d96da86147	t
01a2d766-e145-7533-8ddf-a20e70bf61a5	t
01a2d766-e147-7d28-bd64-3bdb4711d0ef	t
01a2d766-e14d-7aed-9279-4577c19fa861	t
01a2d766-e15b-72c0-a694-6264d0e2a941	t
01a2d766-e15e-711d-9f09-348dac1661e8	t
01a2d766-e15e-7ccf-8c78-09cd852fdb3b	t
01a2d766-e161-751b-b0b7-78783ed935cf	t
01a2d766-e18a-7f0e-a7c0-67f50855322b	t
01a2d766-e1a6-72c7-8d86-8f850bce9463	t
01a2d766-e1b1-751c-9a4e-5ae632bfaf7a	t
01a2d766-e1b5-7a93-82e7-aab69fae330a	t
01a2d766-e1dd-7c5d-93a5-ef45fe4fb54d	t
\.
COPY public.deliveries (id, webhook_id, event_id, body, status, failures, attempts, next_attempt_at, finished_at) FROM stdin;
01a2d766-dd94-77ef-a7fe-23e4099d023b	01a2d766-d68c-713e-96cd-c92faf599475	01a2d766-dd5a-7000-b1cc-7a79268869f6_0	{"id":"01a2d766-dd5a-7000-b1cc-7a79268869f6_0","type":"team.completed","timestamp":"2027-01-02T17:16:12.532Z","cursor":"37","data":{"team_id":"01a2d766-dd5a-7000-b1cc-7a79268869f6","group_buy_id":"01a2d766-dcbb-735f-ac54-40701bed8b1d","sku_id":"01a2d766-dc8d-78a1-a12c-e838badaeb4b","size":3,"members":[{"order_id":"01a2d766-dd5a-7001-9b8b-2247490ce82b","user_id":"买家 o'ne","out_trade_no":null},{"order_id":"01a2d766-dd6d-7000-9678-b6e354670aff","user_id":"u-d4060281bb34","out_trade_no":null},{"order_id":"01a2d766-dd72-7000-8483-8d2937252645","user_id":"u-93d5b94317c0","out_trade_no":null}]}}	succeeded	0	[{"at": "2027-01-02T17:16:12.568Z", "error": null, "duration_ms": 1, "http_status": 200}]	\N	2027-01-02 17:16:12.569844+00
\.
COPY public.flash_sales (id, sku_id, price, starts_at, ends_at, per_user_limit, payment_window_seconds, queue_seconds, guard, paused, closed_at, version, created_at) FROM stdin;
01a2d766-dcaf-706c-af1e-a1670d49b9cf	01a2d766-dc8d-789f-8de8-df1e5dd1d873	500	2027-01-02 17:16:11.334+00	2999-01-01 00:00:00+00	1	900	\N	none	f	\N	1	2027-01-02 17:16:12.334794+00
01a2d766-e12e-79a0-9e06-b7e8c03cd5b7	01a2d766-e12b-7163-9be0-d27a9599063f	500	2027-01-02 17:16:12.486+00	2027-01-02 18:16:13.486+00	1	15	14	none	f	\N	1	2027-01-02 17:16:13.486367+00
\.
COPY public.group_buy_skus (group_buy_id, sku_id, listed, seats_open, participants, teams, completed_teams, failed_teams) FROM stdin;
01a2d766-dcbb-735f-ac54-40701bed8b1d	01a2d766-dc8d-78a1-a12c-e838badaeb4b	t	0	3	1	1	0
01a2d766-e149-70ea-8bf7-8c6647d6686d	01a2d766-e147-70c5-8255-24575b987977	t	2	1	1	0	0
\.
COPY public.group_buys (id, status, source, channel, starts_at, ends_at, team_size, team_window_seconds, discount, per_user_limit, payment_window_seconds, unit_cap, see_audience_id, join_audience_id, discount_audience_id, webhook_id, complete_short_teams) FROM stdin;
01a2d766-dcbb-735f-ac54-40701bed8b1d	active	\N	\N	2027-01-02 17:16:11.346+00	2999-01-01 00:00:00+00	3	3600	{"kind":"amount_off","amount":200}	1	900	\N	\N	\N	\N	\N	f
01a2d766-e149-70ea-8bf7-8c6647d6686d	active	\N	\N	2027-01-02 17:16:12.512+00	2027-01-02 18:16:13.512+00	3	15	{"kind":"amount_off","amount":200}	1	900	\N	\N	\N	\N	\N	f
\.
COPY public.login_tickets (id, secret_hash, openid, expires_at) FROM stdin;
01a2d766-e1af-7581-99c4-f36ff4387afc	G8d52UWeNy8GoxupEp8lKE51w23Fd0PNw6pOPdJzRd0	\N	2027-01-02 17:21:13.615+00
\.
COPY public.orders (id, flash_sale_id, created_at, pay_deadline, due_at, total, shipping_fee, paid_amount, refunded_amount, units, version, open_attempts, shippable, refund_requested, user_id, kind, status, lines, lines_of, request_key, request_content, payment_id, payment_provider, address, phone_key, refund_request, carrier, tracking_number, held_at, cancelled_at, cancel_reason, cancel_note, seat, team_id, group_buy_id, out_trade_no, source, channel, history) FROM stdin;
01a2d766-dd0e-7000-892c-ca1e991d08ce	\N	2027-01-02 17:16:12.43+00	2027-01-02 17:46:12.43+00	\N	16300	300	16300	16300	2	6	0	f	f	买家 o'ne	regular	refunded	[{"sku_id":"01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d766-dd10-7000-9365-8d62976df240	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:16:12.432Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d766-dd10-7000-9365-8d62976df240\\",\\"amount\\":16300,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:16:12.432Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-02T17:16:12.432Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"refund.created\\",\\"at\\":\\"2027-01-02T17:16:12.452Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\",\\"refund_id\\":\\"01a2d766-dd24-7000-b376-c501efbe9843\\",\\"amount\\":16300,\\"cause\\":\\"staff\\"}","{\\"type\\":\\"order.refunded\\",\\"at\\":\\"2027-01-02T17:16:12.452Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"refunded\\"}","{\\"type\\":\\"refund.succeeded\\",\\"at\\":\\"2027-01-02T17:16:12.459Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"refunded\\",\\"refund_id\\":\\"01a2d766-dd24-7000-b376-c501efbe9843\\",\\"amount\\":16300,\\"cause\\":\\"staff\\"}"}
01a2d766-dd12-7000-81c4-7de3e8800eac	\N	2027-01-02 17:16:12.434+00	2027-01-02 17:46:12.434+00	\N	16300	300	16300	0	2	4	0	f	t	买家 o'ne	regular	paid	[{"sku_id":"01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d766-dd14-7000-9a3b-6a62ccf7d5da	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	{"status":"open","reason":"Cracked","amount":16300,"created_at":"2027-01-02T17:16:12.464Z","note":null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:16:12.436Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d766-dd14-7000-9a3b-6a62ccf7d5da\\",\\"amount\\":16300,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:16:12.436Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-02T17:16:12.436Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"refund_request.opened\\",\\"at\\":\\"2027-01-02T17:16:12.464Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"paid\\",\\"reason\\":\\"Cracked\\",\\"amount\\":16300}"}
01a2d766-dd40-7000-ba75-52e0f597f5fd	01a2d766-dcaf-706c-af1e-a1670d49b9cf	2027-01-02 17:16:12.48+00	2027-01-02 17:31:12.48+00	\N	500	\N	500	500	1	3	0	f	f	买家 o'ne	flash	cancelled	[{"sku_id":"01a2d766-dc8d-789f-8de8-df1e5dd1d873","code":"POT-M","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"M"},"quantity":1,"unit_price":500}]	\N	febb3d4e-a813-127f-0d30-ae6f81ccf104	3705448472509185	\N	\N	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	2027-01-02 17:16:12.485+00	buyer	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"order.cancelled\\",\\"at\\":\\"2027-01-02T17:16:12.485Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"cancelled\\",\\"cause\\":\\"buyer\\"}","{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:16:12.489Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"cancelled\\",\\"payment_id\\":\\"01a2d766-dd49-7000-b535-9dcef5df287f\\",\\"amount\\":500,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"refund.created\\",\\"at\\":\\"2027-01-02T17:16:12.489Z\\",\\"by\\":\\"system\\",\\"status\\":\\"cancelled\\",\\"refund_id\\":\\"01a2d766-dd49-7001-8feb-c6a462d741c7\\",\\"amount\\":500,\\"cause\\":\\"order_cancelled\\"}"}
01a2d766-dd5a-7001-9b8b-2247490ce82b	\N	2027-01-02 17:16:12.506+00	2027-01-02 17:31:12.506+00	\N	7800	\N	7800	0	1	4	0	t	f	买家 o'ne	group	paid	[{"sku_id":"01a2d766-dc8d-78a1-a12c-e838badaeb4b","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d766-dd6a-7000-9d71-ba22f2e7c9c6	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	won	01a2d766-dd5a-7000-b1cc-7a79268869f6	01a2d766-dcbb-735f-ac54-40701bed8b1d	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:16:12.522Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d766-dd6a-7000-9d71-ba22f2e7c9c6\\",\\"amount\\":7800,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:16:12.522Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.team_completed\\",\\"at\\":\\"2027-01-02T17:16:12.532Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-02T17:16:12.532Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2d766-dd6d-7000-9678-b6e354670aff	\N	2027-01-02 17:16:12.525+00	2027-01-02 17:31:12.525+00	\N	7800	\N	7800	0	1	3	0	f	f	u-d4060281bb34	group	paid	[{"sku_id":"01a2d766-dc8d-78a1-a12c-e838badaeb4b","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d766-dd70-7000-bf90-d286251538ad	merchant	\N	\N	\N	\N	\N	\N	\N	\N	\N	won	01a2d766-dd5a-7000-b1cc-7a79268869f6	01a2d766-dcbb-735f-ac54-40701bed8b1d	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:16:12.528Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d766-dd70-7000-bf90-d286251538ad\\",\\"amount\\":7800,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:16:12.528Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.team_completed\\",\\"at\\":\\"2027-01-02T17:16:12.532Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2d766-dcf7-7000-82fb-22624f4ff447	\N	2027-01-02 17:16:12.407+00	2027-01-02 17:46:12.407+00	\N	16300	300	16300	0	2	7	0	f	f	买家 o'ne	regular	completed	[{"sku_id":"01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d766-dd08-7000-8206-04cf67309fb3	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	Post	TRACK-1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:16:12.424Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d766-dd08-7000-8206-04cf67309fb3\\",\\"amount\\":16300,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:16:12.424Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-02T17:16:12.424Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.ready_to_ship\\",\\"at\\":\\"2027-01-02T17:16:12.439Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"ready_to_ship\\"}","{\\"type\\":\\"order.shipped\\",\\"at\\":\\"2027-01-02T17:16:12.444Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"shipped\\",\\"carrier\\":\\"Post\\",\\"tracking_number\\":\\"TRACK-1\\"}","{\\"type\\":\\"order.received\\",\\"at\\":\\"2027-01-02T17:16:12.448Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"received\\"}","{\\"type\\":\\"order.completed\\",\\"at\\":\\"2027-01-02T17:16:13.459Z\\",\\"by\\":\\"system\\",\\"status\\":\\"completed\\"}"}
01a2d766-e120-7000-b7af-5b9172867522	01a2d766-dcaf-706c-af1e-a1670d49b9cf	2027-01-02 17:16:13.472+00	2027-01-02 17:31:13.472+00	\N	500	\N	500	0	1	3	0	t	f	买家 o'ne	flash	paid	[{"sku_id":"01a2d766-dc8d-789f-8de8-df1e5dd1d873","code":"POT-M","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"M"},"quantity":1,"unit_price":500}]	\N	\N	\N	01a2d766-e123-7000-a014-57fad47d095e	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:16:13.475Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d766-e123-7000-a014-57fad47d095e\\",\\"amount\\":500,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:16:13.475Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-02T17:16:13.475Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2d766-dd72-7000-8483-8d2937252645	\N	2027-01-02 17:16:12.53+00	2027-01-02 17:31:12.53+00	\N	7800	\N	7800	0	1	3	0	f	f	u-93d5b94317c0	group	paid	[{"sku_id":"01a2d766-dc8d-78a1-a12c-e838badaeb4b","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d766-dd74-7000-b96f-37a523df35a1	merchant	\N	\N	\N	\N	\N	\N	\N	\N	\N	won	01a2d766-dd5a-7000-b1cc-7a79268869f6	01a2d766-dcbb-735f-ac54-40701bed8b1d	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:16:12.532Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d766-dd74-7000-b96f-37a523df35a1\\",\\"amount\\":7800,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:16:12.532Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.team_completed\\",\\"at\\":\\"2027-01-02T17:16:12.532Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2d766-e15b-7001-a26e-6f539bbe5b4b	\N	2027-01-02 17:16:13.531+00	2027-01-02 17:16:28.531+00	\N	800	\N	800	0	1	3	0	f	f	u-09e37bb17c44	group	paid	[{"sku_id":"01a2d766-e147-70c5-8255-24575b987977","code":"abcba8e43294","title":"Phone 128G black","options":{},"quantity":1,"unit_price":800}]	\N	\N	\N	01a2d766-e161-7000-9c38-1c3b1ede0d4e	sandbox	\N	\N	\N	\N	\N	\N	\N	\N	\N	waiting	01a2d766-e15b-7000-a6a6-c8e0a8fe4cc4	01a2d766-e149-70ea-8bf7-8c6647d6686d	\N	\N	\N	{"{\\"type\\":\\"payment.started\\",\\"at\\":\\"2027-01-02T17:16:13.534Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"pending_payment\\",\\"attempt_id\\":\\"01a2d766-e15e-7000-81f2-bc795e86efbd\\",\\"provider\\":\\"sandbox\\"}","{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:16:13.537Z\\",\\"by\\":\\"system\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d766-e161-7000-9c38-1c3b1ede0d4e\\",\\"amount\\":800,\\"provider\\":\\"sandbox\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:16:13.537Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2d766-dd79-7000-94c7-9b7c31b1ad0b	\N	2027-01-02 17:16:12.537+00	2027-01-02 17:46:12.537+00	\N	8300	300	8300	100	1	5	0	f	f	u-c82656d1d2e6	regular	paid	[{"sku_id":"01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":1,"unit_price":8000}]	\N	\N	\N	01a2d766-dd7f-7000-bdeb-5d7bda45d4d0	sandbox	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.started\\",\\"at\\":\\"2027-01-02T17:16:12.541Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"pending_payment\\",\\"attempt_id\\":\\"01a2d766-dd7c-7000-a342-64719f6d7090\\",\\"provider\\":\\"sandbox\\"}","{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:16:12.543Z\\",\\"by\\":\\"system\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d766-dd7f-7000-bdeb-5d7bda45d4d0\\",\\"amount\\":8300,\\"provider\\":\\"sandbox\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:16:12.543Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"refund.created\\",\\"at\\":\\"2027-01-02T17:16:12.546Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\",\\"refund_id\\":\\"01a2d766-dd82-7000-af9b-bb494a77ef5e\\",\\"amount\\":100,\\"cause\\":\\"staff\\"}","{\\"type\\":\\"refund.succeeded\\",\\"at\\":\\"2027-01-02T17:16:12.774Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\",\\"refund_id\\":\\"01a2d766-dd82-7000-af9b-bb494a77ef5e\\",\\"amount\\":100,\\"cause\\":\\"staff\\"}"}
01a2d766-e13f-7000-be87-8cdb536f8885	\N	2027-01-02 17:16:13.503+00	2027-01-02 17:46:13.503+00	2027-01-02 17:16:28.509+00	1300	300	1300	0	1	5	0	f	f	买家 o'ne	regular	shipped	[{"sku_id":"01a2d766-e13b-7d3a-8763-06c36af228a7","code":"8988e6dbf1ca","title":"Phone 128G black","options":{},"quantity":1,"unit_price":1000}]	\N	\N	\N	01a2d766-e141-7000-abf6-79cef7b3eecb	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	Post	TRACK-1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:16:13.505Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d766-e141-7000-abf6-79cef7b3eecb\\",\\"amount\\":1300,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:16:13.505Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-02T17:16:13.505Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.ready_to_ship\\",\\"at\\":\\"2027-01-02T17:16:13.507Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"ready_to_ship\\"}","{\\"type\\":\\"order.shipped\\",\\"at\\":\\"2027-01-02T17:16:13.509Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"shipped\\",\\"carrier\\":\\"Post\\",\\"tracking_number\\":\\"TRACK-1\\"}"}
01a2d766-e134-7000-bd93-feb5b7182b6c	01a2d766-e12e-79a0-9e06-b7e8c03cd5b7	2027-01-02 17:16:13.492+00	2027-01-02 17:16:28.492+00	2027-01-02 17:16:28.492+00	500	\N	0	0	1	1	1	f	f	u-3b1d31e7acd0	flash	pending_payment	[{"sku_id":"01a2d766-e12b-7163-9be0-d27a9599063f","code":"03c3d4ee073d","title":"Phone 128G black","options":{},"quantity":1,"unit_price":500}]	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.started\\",\\"at\\":\\"2027-01-02T17:16:13.495Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"pending_payment\\",\\"attempt_id\\":\\"01a2d766-e137-7000-b5c2-34ca5312ab84\\",\\"provider\\":\\"sandbox\\"}"}
\.
COPY public.outbox (id, order_ids, entries, subject_id, type, data, webhook_id, last_position, created_at) FROM stdin;
1	{01a2d766-dcf7-7000-82fb-22624f4ff447}	{0}	\N	\N	\N	\N	1	2027-01-02 17:16:12.403782+00
2	{01a2d766-dcf7-7000-82fb-22624f4ff447,01a2d766-dcf7-7000-82fb-22624f4ff447,01a2d766-dcf7-7000-82fb-22624f4ff447}	{1,2,3}	\N	\N	\N	\N	4	2027-01-02 17:16:12.421293+00
3	{01a2d766-dd0e-7000-892c-ca1e991d08ce}	{0}	\N	\N	\N	\N	5	2027-01-02 17:16:12.430133+00
4	{01a2d766-dd0e-7000-892c-ca1e991d08ce,01a2d766-dd0e-7000-892c-ca1e991d08ce,01a2d766-dd0e-7000-892c-ca1e991d08ce}	{1,2,3}	\N	\N	\N	\N	8	2027-01-02 17:16:12.432557+00
5	{01a2d766-dd12-7000-81c4-7de3e8800eac}	{0}	\N	\N	\N	\N	9	2027-01-02 17:16:12.434531+00
6	{01a2d766-dd12-7000-81c4-7de3e8800eac,01a2d766-dd12-7000-81c4-7de3e8800eac,01a2d766-dd12-7000-81c4-7de3e8800eac}	{1,2,3}	\N	\N	\N	\N	12	2027-01-02 17:16:12.436361+00
7	{01a2d766-dcf7-7000-82fb-22624f4ff447}	{4}	\N	\N	\N	\N	13	2027-01-02 17:16:12.437957+00
8	{01a2d766-dcf7-7000-82fb-22624f4ff447}	{5}	\N	\N	\N	\N	14	2027-01-02 17:16:12.442968+00
9	{01a2d766-dcf7-7000-82fb-22624f4ff447}	{6}	\N	\N	\N	\N	15	2027-01-02 17:16:12.447775+00
10	{01a2d766-dd0e-7000-892c-ca1e991d08ce,01a2d766-dd0e-7000-892c-ca1e991d08ce}	{4,5}	\N	\N	\N	\N	17	2027-01-02 17:16:12.449726+00
11	{01a2d766-dd0e-7000-892c-ca1e991d08ce}	{6}	\N	\N	\N	\N	18	2027-01-02 17:16:12.458432+00
12	{01a2d766-dd12-7000-81c4-7de3e8800eac}	{4}	\N	\N	\N	\N	19	2027-01-02 17:16:12.462754+00
13	{01a2d766-dd40-7000-ba75-52e0f597f5fd}	{0}	\N	\N	\N	\N	20	2027-01-02 17:16:12.476175+00
14	{01a2d766-dd40-7000-ba75-52e0f597f5fd}	{1}	\N	\N	\N	\N	21	2027-01-02 17:16:12.485084+00
15	{01a2d766-dd40-7000-ba75-52e0f597f5fd,01a2d766-dd40-7000-ba75-52e0f597f5fd}	{2,3}	\N	\N	\N	\N	23	2027-01-02 17:16:12.488802+00
16	{01a2d766-dd5a-7001-9b8b-2247490ce82b}	{0}	\N	\N	\N	\N	24	2027-01-02 17:16:12.501445+00
17	{01a2d766-dd5a-7001-9b8b-2247490ce82b,01a2d766-dd5a-7001-9b8b-2247490ce82b}	{1,2}	\N	\N	\N	\N	26	2027-01-02 17:16:12.522124+00
18	{01a2d766-dd6d-7000-9678-b6e354670aff}	{0}	\N	\N	\N	\N	27	2027-01-02 17:16:12.524794+00
19	{01a2d766-dd6d-7000-9678-b6e354670aff,01a2d766-dd6d-7000-9678-b6e354670aff}	{1,2}	\N	\N	\N	\N	29	2027-01-02 17:16:12.527798+00
20	{01a2d766-dd72-7000-8483-8d2937252645}	{0}	\N	\N	\N	\N	30	2027-01-02 17:16:12.529742+00
21	{01a2d766-dd72-7000-8483-8d2937252645,01a2d766-dd72-7000-8483-8d2937252645,01a2d766-dd5a-7001-9b8b-2247490ce82b,01a2d766-dd6d-7000-9678-b6e354670aff,01a2d766-dd72-7000-8483-8d2937252645,01a2d766-dd5a-7001-9b8b-2247490ce82b}	{1,2,3,3,3,4}	\N	\N	\N	\N	36	2027-01-02 17:16:12.532167+00
22	{NULL}	{0}	01a2d766-dd5a-7000-b1cc-7a79268869f6	team.completed	{"team_id":"01a2d766-dd5a-7000-b1cc-7a79268869f6","group_buy_id":"01a2d766-dcbb-735f-ac54-40701bed8b1d","sku_id":"01a2d766-dc8d-78a1-a12c-e838badaeb4b","size":3,"members":[{"order_id":"01a2d766-dd5a-7001-9b8b-2247490ce82b","user_id":"买家 o'ne","out_trade_no":null},{"order_id":"01a2d766-dd6d-7000-9678-b6e354670aff","user_id":"u-d4060281bb34","out_trade_no":null},{"order_id":"01a2d766-dd72-7000-8483-8d2937252645","user_id":"u-93d5b94317c0","out_trade_no":null}]}	\N	37	2027-01-02 17:16:12.532+00
23	{01a2d766-dd79-7000-94c7-9b7c31b1ad0b}	{0}	\N	\N	\N	\N	38	2027-01-02 17:16:12.537552+00
24	{01a2d766-dd79-7000-94c7-9b7c31b1ad0b}	{1}	\N	\N	\N	\N	39	2027-01-02 17:16:12.540858+00
25	{01a2d766-dd79-7000-94c7-9b7c31b1ad0b,01a2d766-dd79-7000-94c7-9b7c31b1ad0b}	{2,3}	\N	\N	\N	\N	41	2027-01-02 17:16:12.543299+00
26	{01a2d766-dd79-7000-94c7-9b7c31b1ad0b}	{4}	\N	\N	\N	\N	42	2027-01-02 17:16:12.546036+00
27	{01a2d766-dd79-7000-94c7-9b7c31b1ad0b}	{5}	\N	\N	\N	\N	43	2027-01-02 17:16:12.773924+00
28	{01a2d766-dcf7-7000-82fb-22624f4ff447}	{7}	\N	\N	\N	\N	44	2027-01-02 17:16:13.457231+00
29	{01a2d766-e120-7000-b7af-5b9172867522}	{0}	\N	\N	\N	\N	45	2027-01-02 17:16:13.472042+00
30	{01a2d766-e120-7000-b7af-5b9172867522,01a2d766-e120-7000-b7af-5b9172867522,01a2d766-e120-7000-b7af-5b9172867522}	{1,2,3}	\N	\N	\N	\N	48	2027-01-02 17:16:13.475135+00
31	{01a2d766-e134-7000-bd93-feb5b7182b6c}	{0}	\N	\N	\N	\N	49	2027-01-02 17:16:13.492593+00
32	{01a2d766-e134-7000-bd93-feb5b7182b6c}	{1}	\N	\N	\N	\N	50	2027-01-02 17:16:13.495499+00
33	{01a2d766-e13f-7000-be87-8cdb536f8885}	{0}	\N	\N	\N	\N	51	2027-01-02 17:16:13.503584+00
34	{01a2d766-e13f-7000-be87-8cdb536f8885,01a2d766-e13f-7000-be87-8cdb536f8885,01a2d766-e13f-7000-be87-8cdb536f8885}	{1,2,3}	\N	\N	\N	\N	54	2027-01-02 17:16:13.505597+00
35	{01a2d766-e13f-7000-be87-8cdb536f8885}	{4}	\N	\N	\N	\N	55	2027-01-02 17:16:13.507218+00
36	{01a2d766-e13f-7000-be87-8cdb536f8885}	{5}	\N	\N	\N	\N	56	2027-01-02 17:16:13.509021+00
37	{01a2d766-e15b-7001-a26e-6f539bbe5b4b}	{0}	\N	\N	\N	\N	57	2027-01-02 17:16:13.530614+00
38	{01a2d766-e15b-7001-a26e-6f539bbe5b4b}	{1}	\N	\N	\N	\N	58	2027-01-02 17:16:13.5346+00
39	{01a2d766-e15b-7001-a26e-6f539bbe5b4b,01a2d766-e15b-7001-a26e-6f539bbe5b4b}	{2,3}	\N	\N	\N	\N	60	2027-01-02 17:16:13.53705+00
\.
COPY public.payment_attempts (id, order_id, amount, created_at, expires_at, next_check_at, asked_at, provider, method, status, reference, client) FROM stdin;
01a2d766-dd7c-7000-a342-64719f6d7090	01a2d766-dd79-7000-94c7-9b7c31b1ad0b	8300	2027-01-02 17:16:12.54+00	2027-01-02 17:46:12.537+00	\N	\N	sandbox	click	paid	\N	\N
01a2d766-e137-7000-b5c2-34ca5312ab84	01a2d766-e134-7000-bd93-feb5b7182b6c	500	2027-01-02 17:16:13.495+00	2027-01-02 17:16:28.492+00	2027-01-02 17:16:18.495+00	\N	sandbox	click	open	\N	{}
01a2d766-e15e-7000-81f2-bc795e86efbd	01a2d766-e15b-7001-a26e-6f539bbe5b4b	800	2027-01-02 17:16:13.534+00	2027-01-02 17:16:28.531+00	\N	\N	sandbox	click	paid	\N	\N
\.
COPY public.payments (id, order_id, amount, paid_at, created_at, accepted, provider, reference, source, channel) FROM stdin;
01a2d766-dd08-7000-8206-04cf67309fb3	01a2d766-dcf7-7000-82fb-22624f4ff447	16300	2027-01-02 17:16:12.424+00	2027-01-02 17:16:12.424+00	t	merchant	pay-b9178fefceb0	\N	\N
01a2d766-dd10-7000-9365-8d62976df240	01a2d766-dd0e-7000-892c-ca1e991d08ce	16300	2027-01-02 17:16:12.432+00	2027-01-02 17:16:12.432+00	t	merchant	pay-1d75a71e85b1	\N	\N
01a2d766-dd14-7000-9a3b-6a62ccf7d5da	01a2d766-dd12-7000-81c4-7de3e8800eac	16300	2027-01-02 17:16:12.436+00	2027-01-02 17:16:12.436+00	t	merchant	pay-a2d91d940738	\N	\N
01a2d766-dd49-7000-b535-9dcef5df287f	01a2d766-dd40-7000-ba75-52e0f597f5fd	500	2027-01-02 17:16:12.489+00	2027-01-02 17:16:12.489+00	f	merchant	pay-98b31a0437b0	\N	\N
01a2d766-dd6a-7000-9d71-ba22f2e7c9c6	01a2d766-dd5a-7001-9b8b-2247490ce82b	7800	2027-01-02 17:16:12.522+00	2027-01-02 17:16:12.522+00	t	merchant	pay-3412e76aa385	\N	\N
01a2d766-dd70-7000-bf90-d286251538ad	01a2d766-dd6d-7000-9678-b6e354670aff	7800	2027-01-02 17:16:12.528+00	2027-01-02 17:16:12.528+00	t	merchant	pay-d6b947004f66	\N	\N
01a2d766-dd74-7000-b96f-37a523df35a1	01a2d766-dd72-7000-8483-8d2937252645	7800	2027-01-02 17:16:12.532+00	2027-01-02 17:16:12.532+00	t	merchant	pay-375cf803bf38	\N	\N
01a2d766-dd7f-7000-bdeb-5d7bda45d4d0	01a2d766-dd79-7000-94c7-9b7c31b1ad0b	8300	2027-01-02 17:16:12.543+00	2027-01-02 17:16:12.543+00	t	sandbox	01a2d766-dd7c-7000-a342-64719f6d7090	\N	\N
01a2d766-e123-7000-a014-57fad47d095e	01a2d766-e120-7000-b7af-5b9172867522	500	2027-01-02 17:16:13.475+00	2027-01-02 17:16:13.475+00	t	merchant	pay-f3589d31823b	\N	\N
01a2d766-e141-7000-abf6-79cef7b3eecb	01a2d766-e13f-7000-be87-8cdb536f8885	1300	2027-01-02 17:16:13.505+00	2027-01-02 17:16:13.505+00	t	merchant	pay-97714e7a6d5e	\N	\N
01a2d766-e161-7000-9c38-1c3b1ede0d4e	01a2d766-e15b-7001-a26e-6f539bbe5b4b	800	2027-01-02 17:16:13.537+00	2027-01-02 17:16:13.537+00	t	sandbox	01a2d766-e15e-7000-81f2-bc795e86efbd	\N	\N
\.
COPY public.products (id, code, title, description, brand, category, images, attributes, status, version, created_at) FROM stdin;
01a2d766-dc8d-771c-a953-3e75c17abf34	01a2d766-dc8d-771c-a953-3e75c17abf34	茶壶 "Teapot" 🫖	Two\nlines\twith a \\	Kiln	Kitchen	["https://shop.example/pot.png"]	{"material":"clay"}	active	1	2027-01-02 17:16:12.301607+00
01a2d766-dca5-759a-ae0a-760ac78693dc	01a2d766-dca5-759a-ae0a-760ac78693dc	Phone 128G black				[]	{}	draft	1	2027-01-02 17:16:12.325418+00
01a2d766-e12b-715d-a342-2289d03418b1	01a2d766-e12b-715d-a342-2289d03418b1	Phone 128G black				[]	{}	active	1	2027-01-02 17:16:13.483116+00
01a2d766-e13b-7d34-8a57-6d1a81002f58	01a2d766-e13b-7d34-8a57-6d1a81002f58	Phone 128G black				[]	{}	active	1	2027-01-02 17:16:13.499859+00
01a2d766-e147-70bf-b562-134ae7071bab	01a2d766-e147-70bf-b562-134ae7071bab	Phone 128G black				[]	{}	active	1	2027-01-02 17:16:13.51107+00
\.
COPY public.provider_turns (provider, next_at) FROM stdin;
sandbox	2027-01-02 17:16:13.012999+00
\.
COPY public.refunds (id, order_id, payment_id, amount, status, cause, note, restock, created_at, provider, failure, next_check_at, sent_at, tries, voided, reference) FROM stdin;
01a2d766-dd24-7000-b376-c501efbe9843	01a2d766-dd0e-7000-892c-ca1e991d08ce	01a2d766-dd10-7000-9365-8d62976df240	16300	succeeded	staff	\N	[{"sku_id":"01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1","quantity":1}]	2027-01-02 17:16:12.452+00	merchant	\N	\N	\N	0	1	\N
01a2d766-dd49-7001-8feb-c6a462d741c7	01a2d766-dd40-7000-ba75-52e0f597f5fd	01a2d766-dd49-7000-b535-9dcef5df287f	500	pending	order_cancelled	\N	[]	2027-01-02 17:16:12.489+00	merchant	\N	\N	\N	0	0	\N
01a2d766-dd82-7000-af9b-bb494a77ef5e	01a2d766-dd79-7000-94c7-9b7c31b1ad0b	01a2d766-dd7f-7000-bdeb-5d7bda45d4d0	100	succeeded	staff	\N	[]	2027-01-02 17:16:12.546+00	sandbox	\N	\N	2027-01-02 17:16:12.762687+00	0	0	\N
\.
COPY public.replays (name, content, status, reply, created_at) FROM stdin;
d648ca44-a589-74bb-c71d-8063c95023bd	42635091930238506	200	{"id":"01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1","product_id":"01a2d766-dc8d-771c-a953-3e75c17abf34","code":"POT-S","options":{"size":"S"},"price":8000,"status":"active","available":107,"reserved":0,"sold":0,"in_sales":0}	2027-01-02 17:16:12.307545+00
\.
COPY public.sale_attempts (sale_id, outcome, count) FROM stdin;
01a2d766-dcaf-706c-af1e-a1670d49b9cf	accepted	2
01a2d766-e12e-79a0-9e06-b7e8c03cd5b7	accepted	1
01a2d766-e12e-79a0-9e06-b7e8c03cd5b7	queued	1
\.
COPY public.sale_queue (sale_id, user_id, ticket, quantity, polled_at, expires_at, request_key, request_content, address, phone_key) FROM stdin;
01a2d766-e12e-79a0-9e06-b7e8c03cd5b7	u-1e55e36ec337	1	1	2027-01-02 17:16:13.497+00	2027-01-02 17:16:27.497+00	\N	0	\N	\N
\.
COPY public.schema_migrations (version, applied_at) FROM stdin;
1	2027-01-02 17:16:10.57795+00
\.
COPY public.settings_log (id, actor, changes, created_at) FROM stdin;
01a2d766-dcd3-73eb-a2ec-94f07829a018	admin	[{"name":"auto_complete_seconds","from":2592000,"to":1},{"name":"shipping_fee","from":0,"to":300}]	2027-01-02 17:16:12.37074+00
01a2d766-e129-7537-bc19-1cceaabcd693	admin	[{"name":"auto_receive_seconds","from":604800,"to":15}]	2027-01-02 17:16:13.480961+00
\.
COPY public.shop (only_row, currency, settings, settings_version, keys_pruned_to) FROM stdin;
t	CNY	{"auto_complete_seconds":1,"auto_receive_seconds":15,"shipping_fee":300}	3	00000000-0000-0000-0000-000000000000
\.
COPY public.skus (id, product_id, code, options, price, status) FROM stdin;
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dc8d-771c-a953-3e75c17abf34	POT-S	{"size":"S"}	8000	active
01a2d766-dc8d-789f-8de8-df1e5dd1d873	01a2d766-dc8d-771c-a953-3e75c17abf34	POT-M	{"size":"M"}	8000	active
01a2d766-dc8d-78a1-a12c-e838badaeb4b	01a2d766-dc8d-771c-a953-3e75c17abf34	POT-L	{"size":"L"}	8000	active
01a2d766-dca5-75b2-a122-4b143a0de1ea	01a2d766-dca5-759a-ae0a-760ac78693dc	45700f2df8f6	{}	1000	active
01a2d766-e12b-7163-9be0-d27a9599063f	01a2d766-e12b-715d-a342-2289d03418b1	03c3d4ee073d	{}	1000	active
01a2d766-e13b-7d3a-8763-06c36af228a7	01a2d766-e13b-7d34-8a57-6d1a81002f58	8988e6dbf1ca	{}	1000	active
01a2d766-e147-70c5-8255-24575b987977	01a2d766-e147-70bf-b562-134ae7071bab	abcba8e43294	{}	1000	active
\.
COPY public.staff_keys (id, name, role, hash, created_at, revoked_at) FROM stdin;
01a2d766-d6a0-78ff-8e98-3df0fa4810bd	warehouse	fulfilment	BIlYiMU1_1wi6hcqlyQAf9ifDSCxdG4vFaQOSKg_Hpo	2027-01-02 17:16:10.784603+00	\N
\.
COPY public.stock_moves (sku_id, id, pool_id, kind, available, in_sales, reserved, sold, reason, actor, order_ids, quantities, created_at) FROM stdin;
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dc8d-78d1-92fe-5b3cd16f516b	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:16:12.301607+00
01a2d766-dc8d-789f-8de8-df1e5dd1d873	01a2d766-dc8d-792e-a5d0-1c9b7ecc06d3	01a2d766-dc8d-789f-8de8-df1e5dd1d873	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:16:12.301607+00
01a2d766-dc8d-78a1-a12c-e838badaeb4b	01a2d766-dc8d-792f-b543-4a7252fb5321	01a2d766-dc8d-78a1-a12c-e838badaeb4b	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:16:12.301607+00
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dc94-7b39-a2d3-7915af08df28	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	received	7	0	0	0	delivery	admin	{}	{}	2027-01-02 17:16:12.307545+00
01a2d766-dca5-75b2-a122-4b143a0de1ea	01a2d766-dca5-75e7-ac79-c505b509c3ad	01a2d766-dca5-75b2-a122-4b143a0de1ea	received	1	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:16:12.325418+00
01a2d766-dc8d-789f-8de8-df1e5dd1d873	01a2d766-dcaf-708f-b90c-8ced6d551e62	01a2d766-dcaf-706c-af1e-a1670d49b9cf	allotted	-10	10	0	0	\N	admin	{}	{}	2027-01-02 17:16:12.334794+00
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dcf7-7c91-8116-43468addbb57	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	ordered	-2	0	2	0	\N	\N	{01a2d766-dcf7-7000-82fb-22624f4ff447}	{2}	2027-01-02 17:16:12.403782+00
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dd08-7fd3-a9eb-58ebf8cb4d0e	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	sold	0	0	-2	2	\N	\N	{01a2d766-dcf7-7000-82fb-22624f4ff447}	{2}	2027-01-02 17:16:12.421293+00
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dd0e-78bd-ae07-7a0bce1d66ed	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	ordered	-2	0	2	0	\N	\N	{01a2d766-dd0e-7000-892c-ca1e991d08ce}	{2}	2027-01-02 17:16:12.430133+00
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dd10-7d74-ae42-761537906e9a	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	sold	0	0	-2	2	\N	\N	{01a2d766-dd0e-7000-892c-ca1e991d08ce}	{2}	2027-01-02 17:16:12.432557+00
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dd12-7c27-88ad-f81f57807fdd	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	ordered	-2	0	2	0	\N	\N	{01a2d766-dd12-7000-81c4-7de3e8800eac}	{2}	2027-01-02 17:16:12.434531+00
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dd14-7a57-9f27-7cdb64b2eb62	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	sold	0	0	-2	2	\N	\N	{01a2d766-dd12-7000-81c4-7de3e8800eac}	{2}	2027-01-02 17:16:12.436361+00
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dd24-72c1-9311-b5ab7688f7fb	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	restocked	1	0	0	-1	\N	\N	{01a2d766-dd0e-7000-892c-ca1e991d08ce}	{1}	2027-01-02 17:16:12.449726+00
01a2d766-dc8d-789f-8de8-df1e5dd1d873	01a2d766-dd41-7060-a9df-6c3cd8db1e94	01a2d766-dcaf-706c-af1e-a1670d49b9cf	ordered	0	-1	1	0	\N	\N	{01a2d766-dd40-7000-ba75-52e0f597f5fd}	{1}	2027-01-02 17:16:12.476175+00
01a2d766-dc8d-789f-8de8-df1e5dd1d873	01a2d766-dd46-7c9a-971f-92b34994592a	01a2d766-dcaf-706c-af1e-a1670d49b9cf	released	0	1	-1	0	\N	\N	{01a2d766-dd40-7000-ba75-52e0f597f5fd}	{1}	2027-01-02 17:16:12.485084+00
01a2d766-dc8d-78a1-a12c-e838badaeb4b	01a2d766-dd5a-7dec-b4a3-3e5fbfc38a5e	01a2d766-dc8d-78a1-a12c-e838badaeb4b	ordered	-1	0	1	0	\N	\N	{01a2d766-dd5a-7001-9b8b-2247490ce82b}	{1}	2027-01-02 17:16:12.501445+00
01a2d766-dc8d-78a1-a12c-e838badaeb4b	01a2d766-dd6a-7977-805d-6a89bd4d3c23	01a2d766-dc8d-78a1-a12c-e838badaeb4b	sold	0	0	-1	1	\N	\N	{01a2d766-dd5a-7001-9b8b-2247490ce82b}	{1}	2027-01-02 17:16:12.522124+00
01a2d766-dc8d-78a1-a12c-e838badaeb4b	01a2d766-dd6d-7a31-8a7b-aa3ecd5ed4c5	01a2d766-dc8d-78a1-a12c-e838badaeb4b	ordered	-1	0	1	0	\N	\N	{01a2d766-dd6d-7000-9678-b6e354670aff}	{1}	2027-01-02 17:16:12.524794+00
01a2d766-dc8d-78a1-a12c-e838badaeb4b	01a2d766-dd70-7178-9e44-c15bde23afc9	01a2d766-dc8d-78a1-a12c-e838badaeb4b	sold	0	0	-1	1	\N	\N	{01a2d766-dd6d-7000-9678-b6e354670aff}	{1}	2027-01-02 17:16:12.527798+00
01a2d766-dc8d-78a1-a12c-e838badaeb4b	01a2d766-dd72-7315-af17-9fc13bd69828	01a2d766-dc8d-78a1-a12c-e838badaeb4b	ordered	-1	0	1	0	\N	\N	{01a2d766-dd72-7000-8483-8d2937252645}	{1}	2027-01-02 17:16:12.529742+00
01a2d766-dc8d-78a1-a12c-e838badaeb4b	01a2d766-dd75-7069-bdba-97dc046b5803	01a2d766-dc8d-78a1-a12c-e838badaeb4b	sold	0	0	-1	1	\N	\N	{01a2d766-dd72-7000-8483-8d2937252645}	{1}	2027-01-02 17:16:12.532167+00
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dd79-7cc1-bced-53db43de8505	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	ordered	-1	0	1	0	\N	\N	{01a2d766-dd79-7000-94c7-9b7c31b1ad0b}	{1}	2027-01-02 17:16:12.537552+00
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dd7f-7c6c-8658-5876d49f574b	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	sold	0	0	-1	1	\N	\N	{01a2d766-dd79-7000-94c7-9b7c31b1ad0b}	{1}	2027-01-02 17:16:12.543299+00
01a2d766-dc8d-789f-8de8-df1e5dd1d873	01a2d766-e120-77de-b0b5-e99b7d428fac	01a2d766-dcaf-706c-af1e-a1670d49b9cf	ordered	0	-1	1	0	\N	\N	{01a2d766-e120-7000-b7af-5b9172867522}	{1}	2027-01-02 17:16:13.472042+00
01a2d766-dc8d-789f-8de8-df1e5dd1d873	01a2d766-e123-7832-a0aa-9a5a19723059	01a2d766-dcaf-706c-af1e-a1670d49b9cf	sold	0	0	-1	1	\N	\N	{01a2d766-e120-7000-b7af-5b9172867522}	{1}	2027-01-02 17:16:13.475135+00
01a2d766-e12b-7163-9be0-d27a9599063f	01a2d766-e12b-718d-bde7-2c9f608d2eb7	01a2d766-e12b-7163-9be0-d27a9599063f	received	1	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:16:13.483116+00
01a2d766-e12b-7163-9be0-d27a9599063f	01a2d766-e12e-79c6-82b6-bd1ef9e45c19	01a2d766-e12e-79a0-9e06-b7e8c03cd5b7	allotted	-1	1	0	0	\N	admin	{}	{}	2027-01-02 17:16:13.486367+00
01a2d766-e12b-7163-9be0-d27a9599063f	01a2d766-e134-7e82-a922-ba397c231c4a	01a2d766-e12e-79a0-9e06-b7e8c03cd5b7	ordered	0	-1	1	0	\N	\N	{01a2d766-e134-7000-bd93-feb5b7182b6c}	{1}	2027-01-02 17:16:13.492593+00
01a2d766-e13b-7d3a-8763-06c36af228a7	01a2d766-e13b-7d63-9b58-611237452670	01a2d766-e13b-7d3a-8763-06c36af228a7	received	10	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:16:13.499859+00
01a2d766-e13b-7d3a-8763-06c36af228a7	01a2d766-e13f-7da6-a381-d4a4ea16d08b	01a2d766-e13b-7d3a-8763-06c36af228a7	ordered	-1	0	1	0	\N	\N	{01a2d766-e13f-7000-be87-8cdb536f8885}	{1}	2027-01-02 17:16:13.503584+00
01a2d766-e13b-7d3a-8763-06c36af228a7	01a2d766-e141-7e13-bc31-dc9f3bbcd249	01a2d766-e13b-7d3a-8763-06c36af228a7	sold	0	0	-1	1	\N	\N	{01a2d766-e13f-7000-be87-8cdb536f8885}	{1}	2027-01-02 17:16:13.505597+00
01a2d766-e147-70c5-8255-24575b987977	01a2d766-e147-70df-8d71-e3e55a1b1cda	01a2d766-e147-70c5-8255-24575b987977	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:16:13.51107+00
01a2d766-e147-70c5-8255-24575b987977	01a2d766-e15b-728b-b38f-69eb4fc4b984	01a2d766-e147-70c5-8255-24575b987977	ordered	-1	0	1	0	\N	\N	{01a2d766-e15b-7001-a26e-6f539bbe5b4b}	{1}	2027-01-02 17:16:13.530614+00
01a2d766-e147-70c5-8255-24575b987977	01a2d766-e161-74fc-96e3-6c7c79c1b25c	01a2d766-e147-70c5-8255-24575b987977	sold	0	0	-1	1	\N	\N	{01a2d766-e15b-7001-a26e-6f539bbe5b4b}	{1}	2027-01-02 17:16:13.53705+00
\.
COPY public.stock_pools (id, sku_id, received, available, reserved, sold, passed_on, version, closed) FROM stdin;
01a2d766-dca5-75b2-a122-4b143a0de1ea	01a2d766-dca5-75b2-a122-4b143a0de1ea	1	1	0	0	0	0	f
01a2d766-dc8d-789f-8de8-df1e5dd1d873	01a2d766-dc8d-789f-8de8-df1e5dd1d873	100	90	0	0	10	1	f
01a2d766-dc8d-78a1-a12c-e838badaeb4b	01a2d766-dc8d-78a1-a12c-e838badaeb4b	100	97	0	3	0	6	f
01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	01a2d766-dc8d-7898-b3d1-6b5d8c4eadf1	107	101	0	6	0	10	f
01a2d766-dcaf-706c-af1e-a1670d49b9cf	01a2d766-dc8d-789f-8de8-df1e5dd1d873	10	9	0	1	0	4	f
01a2d766-e12b-7163-9be0-d27a9599063f	01a2d766-e12b-7163-9be0-d27a9599063f	1	0	0	0	1	1	f
01a2d766-e12e-79a0-9e06-b7e8c03cd5b7	01a2d766-e12b-7163-9be0-d27a9599063f	1	0	1	0	0	1	f
01a2d766-e13b-7d3a-8763-06c36af228a7	01a2d766-e13b-7d3a-8763-06c36af228a7	10	9	0	1	0	2	f
01a2d766-e147-70c5-8255-24575b987977	01a2d766-e147-70c5-8255-24575b987977	100	99	0	1	0	2	f
\.
COPY public.teams (id, group_buy_id, sku_id, original_price, pay_price, ends_at, size, locked, paid, payment_window_seconds, lot, completes_short, status) FROM stdin;
01a2d766-dd5a-7000-b1cc-7a79268869f6	01a2d766-dcbb-735f-ac54-40701bed8b1d	01a2d766-dc8d-78a1-a12c-e838badaeb4b	8000	7800	2027-01-02 18:16:12.506+00	3	3	3	900	23401	f	complete
01a2d766-e15b-7000-a6a6-c8e0a8fe4cc4	01a2d766-e149-70ea-8bf7-8c6647d6686d	01a2d766-e147-70c5-8255-24575b987977	1000	800	2027-01-02 17:16:28.531+00	3	1	1	900	48208	f	forming
\.
COPY public.webhooks (id, url, events, status, secret, "position", team_position, created_at) FROM stdin;
01a2d766-d68c-713e-96cd-c92faf599475	http://127.0.0.1:43501	["team.*"]	disabled	whsec_LRJOqdsLchqoRdRHs/FtXibe7RKjd0bt0AXmuFz6Lfb4	43	37	2027-01-02 17:16:10.764118+00
\.
COPY public.wechat_identities (appid, openid, unionid, user_id) FROM stdin;
wx0000000000000002	person@wx0000000000000002	\N	~wechat:01a2d766-e1b5-79fe-ac84-8bb278834b2d
\.
SELECT pg_catalog.setval('public.outbox_id_seq', 39, true);
SELECT pg_catalog.setval('public.sale_queue_ticket_seq', 1, true);
ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.audience_members
    ADD CONSTRAINT audience_members_pkey PRIMARY KEY (audience_id, user_id);
ALTER TABLE ONLY public.audiences
    ADD CONSTRAINT audiences_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cart_lines
    ADD CONSTRAINT cart_lines_pkey PRIMARY KEY (user_id, sku_id);
ALTER TABLE ONLY public.commit_marks
    ADD CONSTRAINT commit_marks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.flash_sales
    ADD CONSTRAINT flash_sales_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.group_buy_skus
    ADD CONSTRAINT group_buy_skus_pkey PRIMARY KEY (group_buy_id, sku_id);
ALTER TABLE ONLY public.group_buys
    ADD CONSTRAINT group_buys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.login_tickets
    ADD CONSTRAINT login_tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.payment_attempts
    ADD CONSTRAINT payment_attempts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_reference_provider_key UNIQUE (reference, provider);
ALTER TABLE ONLY public.products
    ADD CONSTRAINT products_code_key UNIQUE (code);
ALTER TABLE ONLY public.products
    ADD CONSTRAINT products_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.provider_turns
    ADD CONSTRAINT provider_turns_pkey PRIMARY KEY (provider);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sale_attempts
    ADD CONSTRAINT sale_attempts_pkey PRIMARY KEY (sale_id, outcome);
ALTER TABLE ONLY public.sale_queue
    ADD CONSTRAINT sale_queue_pkey PRIMARY KEY (sale_id, user_id);
ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.settings_log
    ADD CONSTRAINT settings_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.shop
    ADD CONSTRAINT shop_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.skus
    ADD CONSTRAINT skus_code_key UNIQUE (code);
ALTER TABLE ONLY public.skus
    ADD CONSTRAINT skus_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.staff_keys
    ADD CONSTRAINT staff_keys_name_key UNIQUE (name);
ALTER TABLE ONLY public.staff_keys
    ADD CONSTRAINT staff_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.stock_moves
    ADD CONSTRAINT stock_moves_pkey PRIMARY KEY (sku_id, id);
ALTER TABLE ONLY public.stock_pools
    ADD CONSTRAINT stock_pools_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.wechat_identities
    ADD CONSTRAINT wechat_identities_pkey PRIMARY KEY (appid, openid);
CREATE INDEX addresses_user_id_idx ON public.addresses USING hash (user_id);
CREATE INDEX deliveries_finished_at_idx ON public.deliveries USING btree (finished_at) WHERE (finished_at IS NOT NULL);
CREATE INDEX deliveries_webhook_id_id_idx ON public.deliveries USING btree (webhook_id, id);
CREATE INDEX deliveries_webhook_id_id_idx1 ON public.deliveries USING btree (webhook_id, id) WHERE (status = 'dead'::text);
CREATE INDEX deliveries_webhook_id_next_attempt_at_idx ON public.deliveries USING btree (webhook_id, next_attempt_at) WHERE (next_attempt_at IS NOT NULL);
CREATE INDEX flash_sales_ends_at_idx ON public.flash_sales USING btree (ends_at) WHERE (closed_at IS NULL);
CREATE INDEX group_buy_skus_sku_id_idx ON public.group_buy_skus USING btree (sku_id);
CREATE INDEX login_tickets_expires_at_idx ON public.login_tickets USING btree (expires_at);
CREATE INDEX orders_by_buyer ON public.orders USING btree (hashtext(user_id), uuid_hash(flash_sale_id));
CREATE INDEX orders_by_due_time ON public.orders USING btree (((status = 'pending_payment'::text)), due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX orders_by_key ON public.orders USING btree (request_key) WHERE (request_key IS NOT NULL);
CREATE INDEX orders_by_offer ON public.orders USING btree (group_buy_id, id) WHERE (group_buy_id IS NOT NULL);
CREATE INDEX orders_by_phone ON public.orders USING btree (public.week_of(created_at), phone_key) WHERE (phone_key IS NOT NULL);
CREATE INDEX orders_by_sale ON public.orders USING btree (flash_sale_id, id) WHERE (kind = 'flash'::text);
CREATE INDEX orders_by_status ON public.orders USING btree (status, id) WHERE (status <> 'pending_payment'::text);
CREATE INDEX orders_by_team ON public.orders USING btree (team_id) WHERE (team_id IS NOT NULL);
CREATE INDEX orders_by_tracking_number ON public.orders USING btree (tracking_number) WHERE (tracking_number IS NOT NULL);
CREATE UNIQUE INDEX orders_by_trade_number ON public.orders USING btree (out_trade_no, user_id) WHERE (out_trade_no IS NOT NULL);
CREATE INDEX orders_in_teams ON public.orders USING btree (id) WHERE (kind = 'group'::text);
CREATE INDEX orders_seated ON public.orders USING btree (user_id) WHERE (seat IS NOT NULL);
CREATE INDEX orders_unpaid ON public.orders USING btree (user_id) WHERE ((kind = 'regular'::text) AND (status = ANY (ARRAY['pending_payment'::text, 'pending_confirmation'::text])));
CREATE INDEX orders_with_refund_request ON public.orders USING btree (id) WHERE refund_requested;
CREATE INDEX outbox_id_idx ON public.outbox USING btree (id) WHERE (last_position IS NULL);
CREATE UNIQUE INDEX outbox_last_position_idx ON public.outbox USING btree (last_position) WHERE (last_position IS NOT NULL);
CREATE INDEX outbox_last_position_idx1 ON public.outbox USING btree (last_position) WHERE (type IS NOT NULL);
CREATE INDEX payment_attempts_order_id_idx ON public.payment_attempts USING btree (order_id) WHERE (next_check_at IS NOT NULL);
CREATE INDEX payment_attempts_provider_next_check_at_idx ON public.payment_attempts USING btree (provider, next_check_at) WHERE (next_check_at IS NOT NULL);
CREATE INDEX payments_order_id_idx ON public.payments USING btree (order_id);
CREATE INDEX products_by_grams ON public.products USING gin (public.search_grams(search_text)) WITH (gin_pending_list_limit='256');
CREATE INDEX products_category_id_idx ON public.products USING btree (category, id);
CREATE INDEX products_status_id_idx ON public.products USING btree (status, id) WHERE (status <> 'active'::text);
CREATE INDEX refunds_order_id_idx ON public.refunds USING btree (order_id);
CREATE INDEX refunds_payment_id_idx ON public.refunds USING btree (payment_id);
CREATE INDEX refunds_provider_next_check_at_idx ON public.refunds USING btree (provider, next_check_at) WHERE (next_check_at IS NOT NULL);
CREATE INDEX refunds_status_id_idx ON public.refunds USING btree (status, id) WHERE (status <> 'succeeded'::text);
CREATE INDEX replays_created_at_idx ON public.replays USING btree (created_at);
CREATE INDEX sale_queue_request_key_idx ON public.sale_queue USING btree (request_key) WHERE (request_key IS NOT NULL);
CREATE INDEX sale_queue_sale_id_ticket_idx ON public.sale_queue USING btree (sale_id, ticket);
CREATE INDEX sale_queue_timezone_idx ON public.sale_queue USING btree (((expires_at AT TIME ZONE 'UTC'::text)));
CREATE INDEX skus_product_id_id_idx ON public.skus USING btree (product_id, id);
CREATE INDEX staff_keys_id_idx ON public.staff_keys USING btree (id) WHERE (revoked_at IS NULL);
CREATE INDEX stock_pools_sku_id_idx ON public.stock_pools USING btree (sku_id);
CREATE INDEX teams_ends_at_idx ON public.teams USING btree (ends_at) WHERE (status = 'forming'::text);
CREATE INDEX teams_group_buy_id_id_idx ON public.teams USING btree (group_buy_id, id);
CREATE INDEX teams_group_buy_id_sku_id_lot_idx ON public.teams USING btree (group_buy_id, sku_id, lot) WHERE (status = 'forming'::text);
CREATE INDEX teams_id_idx ON public.teams USING btree (id) WHERE (status = 'failed'::text);
CREATE INDEX wechat_identities_unionid_idx ON public.wechat_identities USING btree (unionid) WHERE (unionid IS NOT NULL);
CREATE INDEX wechat_identities_user_id_idx ON public.wechat_identities USING btree (user_id);
CREATE CONSTRAINT TRIGGER refunds_within_payment AFTER INSERT OR UPDATE OF amount, payment_id ON public.refunds DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.refuse_refunds_above_payment();
ALTER TABLE ONLY public.cart_lines
    ADD CONSTRAINT cart_lines_sku_id_fkey FOREIGN KEY (sku_id) REFERENCES public.skus(id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES public.webhooks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.flash_sales
    ADD CONSTRAINT flash_sales_id_fkey FOREIGN KEY (id) REFERENCES public.stock_pools(id);
ALTER TABLE ONLY public.flash_sales
    ADD CONSTRAINT flash_sales_sku_id_fkey FOREIGN KEY (sku_id) REFERENCES public.skus(id);
ALTER TABLE ONLY public.group_buy_skus
    ADD CONSTRAINT group_buy_skus_group_buy_id_fkey FOREIGN KEY (group_buy_id) REFERENCES public.group_buys(id);
ALTER TABLE ONLY public.group_buy_skus
    ADD CONSTRAINT group_buy_skus_sku_id_fkey FOREIGN KEY (sku_id) REFERENCES public.skus(id);
ALTER TABLE ONLY public.group_buys
    ADD CONSTRAINT group_buys_discount_audience_id_fkey FOREIGN KEY (discount_audience_id) REFERENCES public.audiences(id);
ALTER TABLE ONLY public.group_buys
    ADD CONSTRAINT group_buys_join_audience_id_fkey FOREIGN KEY (join_audience_id) REFERENCES public.audiences(id);
ALTER TABLE ONLY public.group_buys
    ADD CONSTRAINT group_buys_see_audience_id_fkey FOREIGN KEY (see_audience_id) REFERENCES public.audiences(id);
ALTER TABLE ONLY public.group_buys
    ADD CONSTRAINT group_buys_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES public.webhooks(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.skus
    ADD CONSTRAINT skus_product_id_fkey FOREIGN KEY (product_id) REFERENCES public.products(id);
ALTER TABLE ONLY public.stock_pools
    ADD CONSTRAINT stock_pools_sku_id_fkey FOREIGN KEY (sku_id) REFERENCES public.skus(id);
