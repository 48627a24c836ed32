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
CREATE FUNCTION public.week_of(uuid) RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN (((get_byte(uuid_send($1), 0) << 11) + (get_byte(uuid_send($1), 1) << 3)) + (get_byte(uuid_send($1), 2) >> 5));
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
    last_order_id uuid,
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
01a2e0f1-0ffa-7e23-8fc8-0bae4bbc847a	买家 o'ne	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N
\.
COPY public.audience_members (audience_id, user_id) FROM stdin;
01a2e0f1-0fea-765f-bbdb-70802dc17147	买家 o'ne
\.
COPY public.audiences (id, edition, name, rule, refresh_hours, member_count, filled_at) FROM stdin;
01a2e0f1-0fea-765f-bbdb-70802dc17147	01a2e0f1-0fed-7162-9c07-9e2502666790	Regulars	\N	24	1	2027-01-04 13:43:44.364544+00
\.
COPY public.cart_lines (user_id, sku_id, quantity, added_at) FROM stdin;
买家 o'ne	01a2e0f1-0fdc-7d70-a66f-738d67d40925	2	2027-01-04 13:43:44.380144+00
\.
COPY public.commit_marks (id, committed) FROM stdin;
01a2e0f1-09be-77c3-b4f6-fe05f8476aca	t
01a2e0f1-09e4-780b-9f9b-f35b14077bce	t
01a2e0f1-09f3-798a-bd58-12f10d3101f3	t
01a2e0f1-09fd-7a9d-be30-9444ab0631e9	t
01a2e0f1-0fe0-759a-8864-585e99c47165	t
01a2e0f1-0fe4-71d2-8ecf-70462a952f4b	t
01a2e0f1-0fe8-7823-9820-2d266818ba4b	t
01a2e0f1-0feb-7508-a7fc-991ca8b2384e	t
01a2e0f1-0fee-742a-8924-300ef3988d4f	t
01a2e0f1-0ff1-72f5-809b-87f33da32e07	t
01a2e0f1-0ff6-7deb-a604-7aeb04ae9c3e	t
01a2e0f1-0ff8-76f9-b43e-0490653a830d	t
01a2e0f1-0ffb-7291-9cdd-8988c517aa6f	t
01a2e0f1-0ffd-7ba0-87a1-c96fca5c0f21	t
01a2e0f1-1008-76f0-9f61-2b10065ba19c	t
01a2e0f1-1014-7f51-8da1-44622f4e4871	t
01a2e0f1-1015-70a7-91b6-d026a208f4fe	t
01a2e0f1-1019-76ce-9de7-fb628cb4d6be	t
01a2e0f1-1019-7492-ab35-141b833d6365	t
01a2e0f1-101b-739e-b7c5-f6deb9da7d85	t
01a2e0f1-101c-7b68-8df6-65003ed430da	t
01a2e0f1-101d-7f32-9cee-688975444f69	t
01a2e0f1-101f-7fdf-9e2f-5128ac8873a8	t
01a2e0f1-1023-76d5-a796-a1ade752135e	t
01a2e0f1-1025-7a99-8dbc-7bf1e2964961	t
01a2e0f1-1029-71b7-a717-d53a011c6a25	t
01a2e0f1-1030-7312-943f-0746a4f79ffc	t
01a2e0f1-1034-76d4-aa87-4262ebbef1f3	t
01a2e0f1-1041-79dd-bd42-fbc8a9806cb6	t
01a2e0f1-1046-7f46-be94-ff424e084882	t
01a2e0f1-1049-71e6-b515-a206f687f271	t
01a2e0f1-1057-77de-a996-77ab0a74fdc8	t
01a2e0f1-105c-74f8-b578-cd524bc599d5	t
01a2e0f1-105f-7407-b071-d85e40e5c91a	t
01a2e0f1-1061-75ca-9e26-9e72f5134212	t
01a2e0f1-1063-73d9-9860-c8ff143e8774	t
01a2e0f1-1067-728f-92d0-38f08608911c	t
01a2e0f1-106a-70ad-91f2-81d1de4051ed	t
01a2e0f1-106b-7ed2-80bc-ed8a843bcbe1	t
01a2e0f1-106c-7b6d-90c5-50e0e30fbe7a	t
01a2e0f1-106f-7156-8701-e0679ccd92ca	t
01a2e0f1-1071-763a-8712-8b66120bc8bb	t
01a2e0f1-10b2-760e-a617-c7f172df315d	t
01a2e0f1-10b4-7bb5-a4f3-47e2a68a9ecc	t
01a2e0f1-10d6-7fe9-95dc-005922e53f20	t
01a2e0f1-10e2-7994-bbb0-0b2cc71e3af5	t
01a2e0f1-10e4-72ae-89f3-c4229cd462ad	t
01a2e0f1-10e5-73ad-b0fd-f63f0c3d524a	t
01a2e0f1-10e7-77a6-99cc-d1c3ef0e2688	t
01a2e0f1-1419-7691-95bd-9afb6cb06e7d	t
01a2e0f1-1427-7c27-8146-3c4df732c4b7	t
01a2e0f1-142a-7514-b1a4-aa2ecdd6e45c	t
01a2e0f1-142f-7ef4-a334-b832a74564f8	t
01a2e0f1-1431-7937-b551-1d167c9bb88b	t
01a2e0f1-1435-783c-b111-e84448db8f66	t
01a2e0f1-1438-78a0-a66e-009a2c1fb4e9	t
01a2e0f1-1448-7fdf-8786-3108a1a65cb0	t
01a2e0f1-144c-7d07-a63a-dfd3e699b6d2	t
01a2e0f1-144d-7bf2-a1cb-b7400291b495	t
01a2e0f1-1450-792e-9262-1757b662d80b	t
01a2e0f1-1456-7a56-9866-3c6b513d9463	t
01a2e0f1-1459-73ae-a517-ab0d98e29894	t
01a2e0f1-145b-7734-a3be-5d3920afd479	t
01a2e0f1-145c-7e79-a5c0-f7a2f5dec2ac	t
01a2e0f1-145d-7d8a-83ea-ce781e242fa2	t
01a2e0f1-145f-7a3d-aa23-d0f0c1532278	t
01a2e0f1-1462-757b-9778-fa21ce384877	t
01a2e0f1-1466-75d7-a734-450dd0daa8a5	t
01a2e0f1-146b-7b70-b2e0-60257488d544	t
01a2e0f1-146e-7592-bb6f-212c533e51ed	t
01a2e0f1-146f-73bf-8868-ebc7cdf6f931	t
01a2e0f1-1471-7dad-9aeb-f2b33202da6d	t
01a2e0f1-14ad-740f-bb8e-f298f26d6554	t
01a2e0f1-14b5-7eb3-8199-f9315acee818	t
01a2e0f1-14b9-7a47-8837-0a412df600fb	t
\.
COPY public.deliveries (id, webhook_id, event_id, body, status, failures, attempts, next_attempt_at, finished_at) FROM stdin;
01a2e0f1-10e3-79d2-a528-5c922f345d2d	01a2e0f1-09f2-7dbb-8d23-b90f25bd1412	01a2e0f1-1057-7000-865d-8f5da3406d59_0	{"id":"01a2e0f1-1057-7000-865d-8f5da3406d59_0","type":"team.completed","timestamp":"2027-01-04T13:43:44.486Z","cursor":"37","data":{"team_id":"01a2e0f1-1057-7000-865d-8f5da3406d59","group_buy_id":"01a2e0f1-0ff4-7443-ab1b-2e788d83f95e","sku_id":"01a2e0f1-0fdc-7d7b-98be-13c4b380790b","size":3,"members":[{"order_id":"01a2e0f1-1057-7001-8329-3043b2281413","user_id":"买家 o'ne","out_trade_no":null},{"order_id":"01a2e0f1-105f-7000-b50c-f9521d07518c","user_id":"u-bdf10e36d7c6","out_trade_no":null},{"order_id":"01a2e0f1-1063-7000-a89d-c2c5933de12e","user_id":"u-e69e6c996dd3","out_trade_no":null}]}}	succeeded	0	[{"at": "2027-01-04T13:43:44.614Z", "error": null, "duration_ms": 1, "http_status": 200}]	\N	2027-01-04 13:43:44.615521+00
\.
COPY public.flash_sales (id, sku_id, price, starts_at, ends_at, per_user_limit, payment_window_seconds, queue_seconds, guard, paused, closed_at, version, created_at) FROM stdin;
01a2e0f1-0fef-7b25-8409-d59f0a30b8d1	01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470	500	2027-01-04 13:43:43.367+00	2999-01-01 00:00:00+00	1	900	\N	none	f	\N	1	2027-01-04 13:43:44.367483+00
01a2e0f1-1437-72a6-9b26-706c85f549e4	01a2e0f1-1433-76d0-bc04-46caebd9fba0	500	2027-01-04 13:43:44.462+00	2027-01-04 14:43:45.462+00	1	15	14	none	f	\N	1	2027-01-04 13:43:45.462921+00
\.
COPY public.group_buy_skus (group_buy_id, sku_id, listed, seats_open, participants, teams, completed_teams, failed_teams) FROM stdin;
01a2e0f1-0ff4-7443-ab1b-2e788d83f95e	01a2e0f1-0fdc-7d7b-98be-13c4b380790b	t	0	3	1	1	0
01a2e0f1-1463-7a08-bdb0-bedbc9303154	01a2e0f1-1461-78dd-9ef7-d3a5157d0225	t	2	1	1	0	0
\.
COPY public.group_buys (id, status, source, channel, starts_at, ends_at, team_size, team_window_seconds, discount, per_user_limit, payment_window_seconds, unit_cap, see_audience_id, join_audience_id, discount_audience_id, webhook_id, complete_short_teams) FROM stdin;
01a2e0f1-0ff4-7443-ab1b-2e788d83f95e	active	\N	\N	2027-01-04 13:43:43.372+00	2999-01-01 00:00:00+00	3	3600	{"kind":"amount_off","amount":200}	1	900	\N	\N	\N	\N	\N	f
01a2e0f1-1463-7a08-bdb0-bedbc9303154	active	\N	\N	2027-01-04 13:43:44.507+00	2027-01-04 14:43:45.507+00	3	15	{"kind":"amount_off","amount":200}	1	900	\N	\N	\N	\N	\N	f
\.
COPY public.login_tickets (id, secret_hash, openid, expires_at) FROM stdin;
01a2e0f1-14b3-7df0-a93b-1b7e56f53928	WZvV_QP6xEQuQNMdtwzYjt-vFjK5xxLmQzqcFDJT_6k	\N	2027-01-04 13:48:45.588+00
\.
COPY public.orders (id, flash_sale_id, created_at, pay_deadline, due_at, total, shipping_fee, paid_amount, refunded_amount, units, version, open_attempts, shippable, refund_requested, user_id, kind, status, lines, lines_of, request_key, request_content, payment_id, payment_provider, address, phone_key, refund_request, carrier, tracking_number, held_at, cancelled_at, cancel_reason, cancel_note, seat, team_id, group_buy_id, out_trade_no, source, channel, history) FROM stdin;
01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03	\N	2027-01-04 13:43:44.409+00	2027-01-04 14:13:44.409+00	\N	16300	300	16300	16300	2	6	0	f	f	买家 o'ne	regular	refunded	[{"sku_id":"01a2e0f1-0fdc-7d70-a66f-738d67d40925","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2e0f1-101b-7000-a525-84a8352643dc	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-04T13:43:44.411Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2e0f1-101b-7000-a525-84a8352643dc\\",\\"amount\\":16300,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-04T13:43:44.411Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-04T13:43:44.411Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"refund.created\\",\\"at\\":\\"2027-01-04T13:43:44.425Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\",\\"refund_id\\":\\"01a2e0f1-1029-7000-addb-4e0250c26cc8\\",\\"amount\\":16300,\\"cause\\":\\"staff\\"}","{\\"type\\":\\"order.refunded\\",\\"at\\":\\"2027-01-04T13:43:44.425Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"refunded\\"}","{\\"type\\":\\"refund.succeeded\\",\\"at\\":\\"2027-01-04T13:43:44.431Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"refunded\\",\\"refund_id\\":\\"01a2e0f1-1029-7000-addb-4e0250c26cc8\\",\\"amount\\":16300,\\"cause\\":\\"staff\\"}"}
01a2e0f1-101c-7000-bfa9-f57802771942	\N	2027-01-04 13:43:44.412+00	2027-01-04 14:13:44.412+00	\N	16300	300	16300	0	2	4	0	f	t	买家 o'ne	regular	paid	[{"sku_id":"01a2e0f1-0fdc-7d70-a66f-738d67d40925","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2e0f1-101d-7000-b4bb-aa9694e3f2cd	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	{"status":"open","reason":"Cracked","amount":16300,"created_at":"2027-01-04T13:43:44.436Z","note":null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-04T13:43:44.413Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2e0f1-101d-7000-b4bb-aa9694e3f2cd\\",\\"amount\\":16300,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-04T13:43:44.413Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-04T13:43:44.413Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"refund_request.opened\\",\\"at\\":\\"2027-01-04T13:43:44.436Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"paid\\",\\"reason\\":\\"Cracked\\",\\"amount\\":16300}"}
01a2e0f1-1041-7000-955f-29249eaea14e	01a2e0f1-0fef-7b25-8409-d59f0a30b8d1	2027-01-04 13:43:44.449+00	2027-01-04 13:58:44.449+00	\N	500	\N	500	500	1	3	0	f	f	买家 o'ne	flash	cancelled	[{"sku_id":"01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470","code":"POT-M","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"M"},"quantity":1,"unit_price":500}]	\N	febb3d4e-a813-127f-0d30-ae6f81ccf104	39346985805534782	\N	\N	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	2027-01-04 13:43:44.453+00	buyer	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"order.cancelled\\",\\"at\\":\\"2027-01-04T13:43:44.453Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"cancelled\\",\\"cause\\":\\"buyer\\"}","{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-04T13:43:44.457Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"cancelled\\",\\"payment_id\\":\\"01a2e0f1-1049-7000-8e23-f0a8c2169fa3\\",\\"amount\\":500,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"refund.created\\",\\"at\\":\\"2027-01-04T13:43:44.457Z\\",\\"by\\":\\"system\\",\\"status\\":\\"cancelled\\",\\"refund_id\\":\\"01a2e0f1-1049-7001-bbce-cef5c75b51f9\\",\\"amount\\":500,\\"cause\\":\\"order_cancelled\\"}"}
01a2e0f1-1057-7001-8329-3043b2281413	\N	2027-01-04 13:43:44.471+00	2027-01-04 13:58:44.471+00	\N	7800	\N	7800	0	1	4	0	t	f	买家 o'ne	group	paid	[{"sku_id":"01a2e0f1-0fdc-7d7b-98be-13c4b380790b","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2e0f1-105c-7000-9213-60a0218e2be6	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	won	01a2e0f1-1057-7000-865d-8f5da3406d59	01a2e0f1-0ff4-7443-ab1b-2e788d83f95e	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-04T13:43:44.476Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2e0f1-105c-7000-9213-60a0218e2be6\\",\\"amount\\":7800,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-04T13:43:44.476Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.team_completed\\",\\"at\\":\\"2027-01-04T13:43:44.486Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-04T13:43:44.486Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2e0f1-105f-7000-b50c-f9521d07518c	\N	2027-01-04 13:43:44.479+00	2027-01-04 13:58:44.479+00	\N	7800	\N	7800	0	1	3	0	f	f	u-bdf10e36d7c6	group	paid	[{"sku_id":"01a2e0f1-0fdc-7d7b-98be-13c4b380790b","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2e0f1-1061-7000-ac48-d33d80255760	merchant	\N	\N	\N	\N	\N	\N	\N	\N	\N	won	01a2e0f1-1057-7000-865d-8f5da3406d59	01a2e0f1-0ff4-7443-ab1b-2e788d83f95e	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-04T13:43:44.481Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2e0f1-1061-7000-ac48-d33d80255760\\",\\"amount\\":7800,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-04T13:43:44.481Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.team_completed\\",\\"at\\":\\"2027-01-04T13:43:44.486Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2e0f1-1008-7000-bafb-074897d6d124	\N	2027-01-04 13:43:44.392+00	2027-01-04 14:13:44.392+00	\N	16300	300	16300	0	2	7	0	f	f	买家 o'ne	regular	completed	[{"sku_id":"01a2e0f1-0fdc-7d70-a66f-738d67d40925","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2e0f1-1014-7000-aa65-1bd5dcbe09e0	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	Post	TRACK-1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-04T13:43:44.404Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2e0f1-1014-7000-aa65-1bd5dcbe09e0\\",\\"amount\\":16300,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-04T13:43:44.404Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-04T13:43:44.404Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.ready_to_ship\\",\\"at\\":\\"2027-01-04T13:43:44.415Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"ready_to_ship\\"}","{\\"type\\":\\"order.shipped\\",\\"at\\":\\"2027-01-04T13:43:44.419Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"shipped\\",\\"carrier\\":\\"Post\\",\\"tracking_number\\":\\"TRACK-1\\"}","{\\"type\\":\\"order.received\\",\\"at\\":\\"2027-01-04T13:43:44.421Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"received\\"}","{\\"type\\":\\"order.completed\\",\\"at\\":\\"2027-01-04T13:43:45.433Z\\",\\"by\\":\\"system\\",\\"status\\":\\"completed\\"}"}
01a2e0f1-1427-7000-aa4d-f098ec7a3428	01a2e0f1-0fef-7b25-8409-d59f0a30b8d1	2027-01-04 13:43:45.447+00	2027-01-04 13:58:45.447+00	\N	500	\N	500	0	1	3	0	t	f	买家 o'ne	flash	paid	[{"sku_id":"01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470","code":"POT-M","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"M"},"quantity":1,"unit_price":500}]	\N	\N	\N	01a2e0f1-142a-7000-98c4-470c7c433b65	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-04T13:43:45.450Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2e0f1-142a-7000-98c4-470c7c433b65\\",\\"amount\\":500,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-04T13:43:45.450Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-04T13:43:45.450Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2e0f1-1063-7000-a89d-c2c5933de12e	\N	2027-01-04 13:43:44.483+00	2027-01-04 13:58:44.483+00	\N	7800	\N	7800	0	1	3	0	f	f	u-e69e6c996dd3	group	paid	[{"sku_id":"01a2e0f1-0fdc-7d7b-98be-13c4b380790b","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2e0f1-1066-7000-8f28-5552d8463141	merchant	\N	\N	\N	\N	\N	\N	\N	\N	\N	won	01a2e0f1-1057-7000-865d-8f5da3406d59	01a2e0f1-0ff4-7443-ab1b-2e788d83f95e	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-04T13:43:44.486Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2e0f1-1066-7000-8f28-5552d8463141\\",\\"amount\\":7800,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-04T13:43:44.486Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.team_completed\\",\\"at\\":\\"2027-01-04T13:43:44.486Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2e0f1-146b-7001-8dad-c052d9c6048d	\N	2027-01-04 13:43:45.515+00	2027-01-04 13:44:00.515+00	\N	800	\N	800	0	1	3	0	f	f	u-8f2cc3bc1360	group	paid	[{"sku_id":"01a2e0f1-1461-78dd-9ef7-d3a5157d0225","code":"56b5c0debcfc","title":"Phone 128G black","options":{},"quantity":1,"unit_price":800}]	\N	\N	\N	01a2e0f1-1471-7000-93f2-a530843e3bac	sandbox	\N	\N	\N	\N	\N	\N	\N	\N	\N	waiting	01a2e0f1-146b-7000-9009-f291f9e6d475	01a2e0f1-1463-7a08-bdb0-bedbc9303154	\N	\N	\N	{"{\\"type\\":\\"payment.started\\",\\"at\\":\\"2027-01-04T13:43:45.519Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"pending_payment\\",\\"attempt_id\\":\\"01a2e0f1-146e-7000-b58e-398647e2a7b6\\",\\"provider\\":\\"sandbox\\"}","{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-04T13:43:45.521Z\\",\\"by\\":\\"system\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2e0f1-1471-7000-93f2-a530843e3bac\\",\\"amount\\":800,\\"provider\\":\\"sandbox\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-04T13:43:45.521Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2e0f1-1069-7000-b818-98b551800201	\N	2027-01-04 13:43:44.489+00	2027-01-04 14:13:44.489+00	\N	8300	300	8300	100	1	5	0	f	f	u-de1f4a72b424	regular	paid	[{"sku_id":"01a2e0f1-0fdc-7d70-a66f-738d67d40925","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":1,"unit_price":8000}]	\N	\N	\N	01a2e0f1-106f-7000-990b-2588a49ef65e	sandbox	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.started\\",\\"at\\":\\"2027-01-04T13:43:44.492Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"pending_payment\\",\\"attempt_id\\":\\"01a2e0f1-106b-7000-8d53-d562989ffa14\\",\\"provider\\":\\"sandbox\\"}","{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-04T13:43:44.495Z\\",\\"by\\":\\"system\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2e0f1-106f-7000-990b-2588a49ef65e\\",\\"amount\\":8300,\\"provider\\":\\"sandbox\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-04T13:43:44.495Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"refund.created\\",\\"at\\":\\"2027-01-04T13:43:44.497Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\",\\"refund_id\\":\\"01a2e0f1-1071-7000-a29d-dafb770d2cb6\\",\\"amount\\":100,\\"cause\\":\\"staff\\"}","{\\"type\\":\\"refund.succeeded\\",\\"at\\":\\"2027-01-04T13:43:44.564Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\",\\"refund_id\\":\\"01a2e0f1-1071-7000-a29d-dafb770d2cb6\\",\\"amount\\":100,\\"cause\\":\\"staff\\"}"}
01a2e0f1-1448-7000-a1e6-999536c339c6	01a2e0f1-1437-72a6-9b26-706c85f549e4	2027-01-04 13:43:45.48+00	2027-01-04 13:44:00.48+00	2027-01-04 13:44:00.48+00	500	\N	0	0	1	1	1	f	f	u-3c43c039ec28	flash	pending_payment	[{"sku_id":"01a2e0f1-1433-76d0-bc04-46caebd9fba0","code":"e80ec0acbc82","title":"Phone 128G black","options":{},"quantity":1,"unit_price":500}]	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.started\\",\\"at\\":\\"2027-01-04T13:43:45.485Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"pending_payment\\",\\"attempt_id\\":\\"01a2e0f1-144c-7000-9d9b-4be276c6181d\\",\\"provider\\":\\"sandbox\\"}"}
01a2e0f1-1459-7000-b415-75c0f1808394	\N	2027-01-04 13:43:45.497+00	2027-01-04 14:13:45.497+00	2027-01-04 13:44:00.503+00	1300	300	1300	0	1	5	0	f	f	买家 o'ne	regular	shipped	[{"sku_id":"01a2e0f1-1453-757a-a2cd-25e34e663c36","code":"993eb5e4d623","title":"Phone 128G black","options":{},"quantity":1,"unit_price":1000}]	\N	\N	\N	01a2e0f1-145b-7000-b794-7e401a1b0093	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	Post	TRACK-1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-04T13:43:45.499Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2e0f1-145b-7000-b794-7e401a1b0093\\",\\"amount\\":1300,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-04T13:43:45.499Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-04T13:43:45.499Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.ready_to_ship\\",\\"at\\":\\"2027-01-04T13:43:45.501Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"ready_to_ship\\"}","{\\"type\\":\\"order.shipped\\",\\"at\\":\\"2027-01-04T13:43:45.503Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"shipped\\",\\"carrier\\":\\"Post\\",\\"tracking_number\\":\\"TRACK-1\\"}"}
\.
COPY public.outbox (id, order_ids, entries, subject_id, type, data, webhook_id, last_position, created_at) FROM stdin;
1	{01a2e0f1-1008-7000-bafb-074897d6d124}	{0}	\N	\N	\N	\N	1	2027-01-04 13:43:44.3896+00
2	{01a2e0f1-1008-7000-bafb-074897d6d124,01a2e0f1-1008-7000-bafb-074897d6d124,01a2e0f1-1008-7000-bafb-074897d6d124}	{1,2,3}	\N	\N	\N	\N	4	2027-01-04 13:43:44.402374+00
3	{01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03}	{0}	\N	\N	\N	\N	5	2027-01-04 13:43:44.40895+00
4	{01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03,01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03,01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03}	{1,2,3}	\N	\N	\N	\N	8	2027-01-04 13:43:44.410951+00
5	{01a2e0f1-101c-7000-bfa9-f57802771942}	{0}	\N	\N	\N	\N	9	2027-01-04 13:43:44.412486+00
6	{01a2e0f1-101c-7000-bfa9-f57802771942,01a2e0f1-101c-7000-bfa9-f57802771942,01a2e0f1-101c-7000-bfa9-f57802771942}	{1,2,3}	\N	\N	\N	\N	12	2027-01-04 13:43:44.413773+00
7	{01a2e0f1-1008-7000-bafb-074897d6d124}	{4}	\N	\N	\N	\N	13	2027-01-04 13:43:44.414856+00
8	{01a2e0f1-1008-7000-bafb-074897d6d124}	{5}	\N	\N	\N	\N	14	2027-01-04 13:43:44.417946+00
9	{01a2e0f1-1008-7000-bafb-074897d6d124}	{6}	\N	\N	\N	\N	15	2027-01-04 13:43:44.421456+00
10	{01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03,01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03}	{4,5}	\N	\N	\N	\N	17	2027-01-04 13:43:44.423105+00
11	{01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03}	{6}	\N	\N	\N	\N	18	2027-01-04 13:43:44.4303+00
12	{01a2e0f1-101c-7000-bfa9-f57802771942}	{4}	\N	\N	\N	\N	19	2027-01-04 13:43:44.435076+00
13	{01a2e0f1-1041-7000-955f-29249eaea14e}	{0}	\N	\N	\N	\N	20	2027-01-04 13:43:44.446062+00
14	{01a2e0f1-1041-7000-955f-29249eaea14e}	{1}	\N	\N	\N	\N	21	2027-01-04 13:43:44.453248+00
15	{01a2e0f1-1041-7000-955f-29249eaea14e,01a2e0f1-1041-7000-955f-29249eaea14e}	{2,3}	\N	\N	\N	\N	23	2027-01-04 13:43:44.456864+00
16	{01a2e0f1-1057-7001-8329-3043b2281413}	{0}	\N	\N	\N	\N	24	2027-01-04 13:43:44.467364+00
17	{01a2e0f1-1057-7001-8329-3043b2281413,01a2e0f1-1057-7001-8329-3043b2281413}	{1,2}	\N	\N	\N	\N	26	2027-01-04 13:43:44.475908+00
18	{01a2e0f1-105f-7000-b50c-f9521d07518c}	{0}	\N	\N	\N	\N	27	2027-01-04 13:43:44.478508+00
19	{01a2e0f1-105f-7000-b50c-f9521d07518c,01a2e0f1-105f-7000-b50c-f9521d07518c}	{1,2}	\N	\N	\N	\N	29	2027-01-04 13:43:44.481121+00
20	{01a2e0f1-1063-7000-a89d-c2c5933de12e}	{0}	\N	\N	\N	\N	30	2027-01-04 13:43:44.482755+00
21	{01a2e0f1-1063-7000-a89d-c2c5933de12e,01a2e0f1-1063-7000-a89d-c2c5933de12e,01a2e0f1-1057-7001-8329-3043b2281413,01a2e0f1-105f-7000-b50c-f9521d07518c,01a2e0f1-1063-7000-a89d-c2c5933de12e,01a2e0f1-1057-7001-8329-3043b2281413}	{1,2,3,3,3,4}	\N	\N	\N	\N	36	2027-01-04 13:43:44.486279+00
22	{NULL}	{0}	01a2e0f1-1057-7000-865d-8f5da3406d59	team.completed	{"team_id":"01a2e0f1-1057-7000-865d-8f5da3406d59","group_buy_id":"01a2e0f1-0ff4-7443-ab1b-2e788d83f95e","sku_id":"01a2e0f1-0fdc-7d7b-98be-13c4b380790b","size":3,"members":[{"order_id":"01a2e0f1-1057-7001-8329-3043b2281413","user_id":"买家 o'ne","out_trade_no":null},{"order_id":"01a2e0f1-105f-7000-b50c-f9521d07518c","user_id":"u-bdf10e36d7c6","out_trade_no":null},{"order_id":"01a2e0f1-1063-7000-a89d-c2c5933de12e","user_id":"u-e69e6c996dd3","out_trade_no":null}]}	\N	37	2027-01-04 13:43:44.486+00
23	{01a2e0f1-1069-7000-b818-98b551800201}	{0}	\N	\N	\N	\N	38	2027-01-04 13:43:44.489783+00
24	{01a2e0f1-1069-7000-b818-98b551800201}	{1}	\N	\N	\N	\N	39	2027-01-04 13:43:44.492528+00
25	{01a2e0f1-1069-7000-b818-98b551800201,01a2e0f1-1069-7000-b818-98b551800201}	{2,3}	\N	\N	\N	\N	41	2027-01-04 13:43:44.494745+00
26	{01a2e0f1-1069-7000-b818-98b551800201}	{4}	\N	\N	\N	\N	42	2027-01-04 13:43:44.497075+00
27	{01a2e0f1-1069-7000-b818-98b551800201}	{5}	\N	\N	\N	\N	43	2027-01-04 13:43:44.564223+00
28	{01a2e0f1-1008-7000-bafb-074897d6d124}	{7}	\N	\N	\N	\N	44	2027-01-04 13:43:45.430986+00
29	{01a2e0f1-1427-7000-aa4d-f098ec7a3428}	{0}	\N	\N	\N	\N	45	2027-01-04 13:43:45.447302+00
30	{01a2e0f1-1427-7000-aa4d-f098ec7a3428,01a2e0f1-1427-7000-aa4d-f098ec7a3428,01a2e0f1-1427-7000-aa4d-f098ec7a3428}	{1,2,3}	\N	\N	\N	\N	48	2027-01-04 13:43:45.449869+00
31	{01a2e0f1-1448-7000-a1e6-999536c339c6}	{0}	\N	\N	\N	\N	49	2027-01-04 13:43:45.477539+00
32	{01a2e0f1-1448-7000-a1e6-999536c339c6}	{1}	\N	\N	\N	\N	50	2027-01-04 13:43:45.485482+00
33	{01a2e0f1-1459-7000-b415-75c0f1808394}	{0}	\N	\N	\N	\N	51	2027-01-04 13:43:45.496803+00
34	{01a2e0f1-1459-7000-b415-75c0f1808394,01a2e0f1-1459-7000-b415-75c0f1808394,01a2e0f1-1459-7000-b415-75c0f1808394}	{1,2,3}	\N	\N	\N	\N	54	2027-01-04 13:43:45.49902+00
35	{01a2e0f1-1459-7000-b415-75c0f1808394}	{4}	\N	\N	\N	\N	55	2027-01-04 13:43:45.501503+00
36	{01a2e0f1-1459-7000-b415-75c0f1808394}	{5}	\N	\N	\N	\N	56	2027-01-04 13:43:45.503306+00
37	{01a2e0f1-146b-7001-8dad-c052d9c6048d}	{0}	\N	\N	\N	\N	57	2027-01-04 13:43:45.515142+00
38	{01a2e0f1-146b-7001-8dad-c052d9c6048d}	{1}	\N	\N	\N	\N	58	2027-01-04 13:43:45.518987+00
39	{01a2e0f1-146b-7001-8dad-c052d9c6048d,01a2e0f1-146b-7001-8dad-c052d9c6048d}	{2,3}	\N	\N	\N	\N	60	2027-01-04 13:43:45.521514+00
\.
COPY public.payment_attempts (id, order_id, amount, created_at, expires_at, next_check_at, asked_at, provider, method, status, reference, client) FROM stdin;
01a2e0f1-106b-7000-8d53-d562989ffa14	01a2e0f1-1069-7000-b818-98b551800201	8300	2027-01-04 13:43:44.491+00	2027-01-04 14:13:44.489+00	\N	\N	sandbox	click	paid	\N	\N
01a2e0f1-144c-7000-9d9b-4be276c6181d	01a2e0f1-1448-7000-a1e6-999536c339c6	500	2027-01-04 13:43:45.484+00	2027-01-04 13:44:00.48+00	2027-01-04 13:43:50.485+00	\N	sandbox	click	open	\N	{}
01a2e0f1-146e-7000-b58e-398647e2a7b6	01a2e0f1-146b-7001-8dad-c052d9c6048d	800	2027-01-04 13:43:45.518+00	2027-01-04 13:44:00.515+00	\N	\N	sandbox	click	paid	\N	\N
\.
COPY public.payments (id, order_id, amount, paid_at, created_at, accepted, provider, reference, source, channel) FROM stdin;
01a2e0f1-1014-7000-aa65-1bd5dcbe09e0	01a2e0f1-1008-7000-bafb-074897d6d124	16300	2027-01-04 13:43:44.404+00	2027-01-04 13:43:44.404+00	t	merchant	pay-0f024a81a2c1	\N	\N
01a2e0f1-101b-7000-a525-84a8352643dc	01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03	16300	2027-01-04 13:43:44.411+00	2027-01-04 13:43:44.411+00	t	merchant	pay-4fb0aa853195	\N	\N
01a2e0f1-101d-7000-b4bb-aa9694e3f2cd	01a2e0f1-101c-7000-bfa9-f57802771942	16300	2027-01-04 13:43:44.413+00	2027-01-04 13:43:44.413+00	t	merchant	pay-29ad42417a6c	\N	\N
01a2e0f1-1049-7000-8e23-f0a8c2169fa3	01a2e0f1-1041-7000-955f-29249eaea14e	500	2027-01-04 13:43:44.457+00	2027-01-04 13:43:44.457+00	f	merchant	pay-1287b6468687	\N	\N
01a2e0f1-105c-7000-9213-60a0218e2be6	01a2e0f1-1057-7001-8329-3043b2281413	7800	2027-01-04 13:43:44.476+00	2027-01-04 13:43:44.476+00	t	merchant	pay-ca25770cdd0a	\N	\N
01a2e0f1-1061-7000-ac48-d33d80255760	01a2e0f1-105f-7000-b50c-f9521d07518c	7800	2027-01-04 13:43:44.481+00	2027-01-04 13:43:44.481+00	t	merchant	pay-5bc4e3bb6a40	\N	\N
01a2e0f1-1066-7000-8f28-5552d8463141	01a2e0f1-1063-7000-a89d-c2c5933de12e	7800	2027-01-04 13:43:44.486+00	2027-01-04 13:43:44.486+00	t	merchant	pay-c43c628d7fa8	\N	\N
01a2e0f1-106f-7000-990b-2588a49ef65e	01a2e0f1-1069-7000-b818-98b551800201	8300	2027-01-04 13:43:44.494+00	2027-01-04 13:43:44.495+00	t	sandbox	01a2e0f1-106b-7000-8d53-d562989ffa14	\N	\N
01a2e0f1-142a-7000-98c4-470c7c433b65	01a2e0f1-1427-7000-aa4d-f098ec7a3428	500	2027-01-04 13:43:45.45+00	2027-01-04 13:43:45.45+00	t	merchant	pay-a98d44bbb0f1	\N	\N
01a2e0f1-145b-7000-b794-7e401a1b0093	01a2e0f1-1459-7000-b415-75c0f1808394	1300	2027-01-04 13:43:45.499+00	2027-01-04 13:43:45.499+00	t	merchant	pay-1af85b9662e9	\N	\N
01a2e0f1-1471-7000-93f2-a530843e3bac	01a2e0f1-146b-7001-8dad-c052d9c6048d	800	2027-01-04 13:43:45.521+00	2027-01-04 13:43:45.521+00	t	sandbox	01a2e0f1-146e-7000-b58e-398647e2a7b6	\N	\N
\.
COPY public.products (id, code, title, description, brand, category, images, attributes, status, version, created_at) FROM stdin;
01a2e0f1-0fdc-7c3c-9b00-c34a7a8c2db4	01a2e0f1-0fdc-7c3c-9b00-c34a7a8c2db4	茶壶 "Teapot" 🫖	Two\nlines\twith a \\	Kiln	Kitchen	["https://shop.example/pot.png"]	{"material":"clay"}	active	1	2027-01-04 13:43:44.348917+00
01a2e0f1-0fe5-7f37-89c3-8d6064e6a51c	01a2e0f1-0fe5-7f37-89c3-8d6064e6a51c	Phone 128G black				[]	{}	draft	1	2027-01-04 13:43:44.358029+00
01a2e0f1-1433-76c7-9194-cb3ba808e707	01a2e0f1-1433-76c7-9194-cb3ba808e707	Phone 128G black				[]	{}	active	1	2027-01-04 13:43:45.459493+00
01a2e0f1-1453-7572-b890-09a9d3be54ad	01a2e0f1-1453-7572-b890-09a9d3be54ad	Phone 128G black				[]	{}	active	1	2027-01-04 13:43:45.491411+00
01a2e0f1-1461-78d4-947a-cae8912ce052	01a2e0f1-1461-78d4-947a-cae8912ce052	Phone 128G black				[]	{}	active	1	2027-01-04 13:43:45.505608+00
\.
COPY public.provider_turns (provider, next_at) FROM stdin;
sandbox	2027-01-04 13:43:44.812102+00
\.
COPY public.refunds (id, order_id, payment_id, amount, status, cause, note, restock, created_at, provider, failure, next_check_at, sent_at, tries, voided, reference) FROM stdin;
01a2e0f1-1029-7000-addb-4e0250c26cc8	01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03	01a2e0f1-101b-7000-a525-84a8352643dc	16300	succeeded	staff	\N	[{"sku_id":"01a2e0f1-0fdc-7d70-a66f-738d67d40925","quantity":1}]	2027-01-04 13:43:44.425+00	merchant	\N	\N	\N	0	1	\N
01a2e0f1-1049-7001-bbce-cef5c75b51f9	01a2e0f1-1041-7000-955f-29249eaea14e	01a2e0f1-1049-7000-8e23-f0a8c2169fa3	500	pending	order_cancelled	\N	[]	2027-01-04 13:43:44.457+00	merchant	\N	\N	\N	0	0	\N
01a2e0f1-1071-7000-a29d-dafb770d2cb6	01a2e0f1-1069-7000-b818-98b551800201	01a2e0f1-106f-7000-990b-2588a49ef65e	100	succeeded	staff	\N	[]	2027-01-04 13:43:44.497+00	sandbox	\N	\N	2027-01-04 13:43:44.561807+00	0	0	\N
\.
COPY public.replays (name, content, status, reply, created_at) FROM stdin;
d648ca44-a589-74bb-c71d-8063c95023bd	31463946874088724	200	{"id":"01a2e0f1-0fdc-7d70-a66f-738d67d40925","product_id":"01a2e0f1-0fdc-7c3c-9b00-c34a7a8c2db4","code":"POT-S","options":{"size":"S"},"price":8000,"status":"active","available":107,"reserved":0,"sold":0,"in_sales":0}	2027-01-04 13:43:44.354289+00
\.
COPY public.sale_attempts (sale_id, outcome, count) FROM stdin;
01a2e0f1-0fef-7b25-8409-d59f0a30b8d1	accepted	2
01a2e0f1-1437-72a6-9b26-706c85f549e4	accepted	1
01a2e0f1-1437-72a6-9b26-706c85f549e4	queued	1
\.
COPY public.sale_queue (sale_id, user_id, ticket, quantity, polled_at, expires_at, request_key, request_content, address, phone_key) FROM stdin;
01a2e0f1-1437-72a6-9b26-706c85f549e4	u-a049676b4ecf	1	1	2027-01-04 13:43:45.488+00	2027-01-04 13:43:59.488+00	\N	0	\N	\N
\.
COPY public.schema_migrations (version, applied_at) FROM stdin;
1	2027-01-04 13:43:42.612056+00
\.
COPY public.settings_log (id, actor, changes, created_at) FROM stdin;
01a2e0f1-0ff8-76ec-bb0e-7e0458c0ba47	admin	[{"name":"auto_complete_seconds","from":2592000,"to":1},{"name":"shipping_fee","from":0,"to":300}]	2027-01-04 13:43:44.376059+00
01a2e0f1-1431-7925-80d7-fa7ea9fcc753	admin	[{"name":"auto_receive_seconds","from":604800,"to":15}]	2027-01-04 13:43:45.457208+00
\.
COPY public.shop (only_row, currency, settings, settings_version, keys_pruned_to) FROM stdin;
t	CNY	{"auto_complete_seconds":1,"auto_receive_seconds":15,"shipping_fee":300}	3	00000000-0000-0000-0000-000000000000
\.
COPY public.skus (id, product_id, code, options, price, status) FROM stdin;
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-0fdc-7c3c-9b00-c34a7a8c2db4	POT-S	{"size":"S"}	8000	active
01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470	01a2e0f1-0fdc-7c3c-9b00-c34a7a8c2db4	POT-M	{"size":"M"}	8000	active
01a2e0f1-0fdc-7d7b-98be-13c4b380790b	01a2e0f1-0fdc-7c3c-9b00-c34a7a8c2db4	POT-L	{"size":"L"}	8000	active
01a2e0f1-0fe5-7f50-9d08-5aa39a45d8c0	01a2e0f1-0fe5-7f37-89c3-8d6064e6a51c	8ff8152678af	{}	1000	active
01a2e0f1-1433-76d0-bc04-46caebd9fba0	01a2e0f1-1433-76c7-9194-cb3ba808e707	e80ec0acbc82	{}	1000	active
01a2e0f1-1453-757a-a2cd-25e34e663c36	01a2e0f1-1453-7572-b890-09a9d3be54ad	993eb5e4d623	{}	1000	active
01a2e0f1-1461-78dd-9ef7-d3a5157d0225	01a2e0f1-1461-78d4-947a-cae8912ce052	56b5c0debcfc	{}	1000	active
\.
COPY public.staff_keys (id, name, role, hash, created_at, revoked_at) FROM stdin;
01a2e0f1-09fd-718f-a472-a59a05ada54a	warehouse	fulfilment	OISsWlk_g3QgTqo2xWg1cszdE4oaWSL7iAIH112rYBc	2027-01-04 13:43:42.845133+00	\N
\.
COPY public.stock_moves (sku_id, id, pool_id, kind, available, in_sales, reserved, sold, reason, actor, order_ids, quantities, created_at) FROM stdin;
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-0fdc-7da3-a806-969f51cf01cd	01a2e0f1-0fdc-7d70-a66f-738d67d40925	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-04 13:43:44.348917+00
01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470	01a2e0f1-0fdc-7e06-9ca6-49065ffb44e6	01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-04 13:43:44.348917+00
01a2e0f1-0fdc-7d7b-98be-13c4b380790b	01a2e0f1-0fdc-7e07-8801-5bb059fb0455	01a2e0f1-0fdc-7d7b-98be-13c4b380790b	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-04 13:43:44.348917+00
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-0fe2-7e44-bfa9-c8a92e4b2606	01a2e0f1-0fdc-7d70-a66f-738d67d40925	received	7	0	0	0	delivery	admin	{}	{}	2027-01-04 13:43:44.354289+00
01a2e0f1-0fe5-7f50-9d08-5aa39a45d8c0	01a2e0f1-0fe5-7f9b-a1f3-8afc4c63b713	01a2e0f1-0fe5-7f50-9d08-5aa39a45d8c0	received	1	0	0	0	opening stock	admin	{}	{}	2027-01-04 13:43:44.358029+00
01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470	01a2e0f1-0fef-7b47-bcae-042fd6c5f7ec	01a2e0f1-0fef-7b25-8409-d59f0a30b8d1	allotted	-10	10	0	0	\N	admin	{}	{}	2027-01-04 13:43:44.367483+00
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-1008-7660-902d-4d35bd7ecec3	01a2e0f1-0fdc-7d70-a66f-738d67d40925	ordered	-2	0	2	0	\N	\N	{01a2e0f1-1008-7000-bafb-074897d6d124}	{2}	2027-01-04 13:43:44.3896+00
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-1015-7036-81bd-ff62d2451754	01a2e0f1-0fdc-7d70-a66f-738d67d40925	sold	0	0	-2	2	\N	\N	{01a2e0f1-1008-7000-bafb-074897d6d124}	{2}	2027-01-04 13:43:44.402374+00
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-1019-746b-90f5-beaf556223de	01a2e0f1-0fdc-7d70-a66f-738d67d40925	ordered	-2	0	2	0	\N	\N	{01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03}	{2}	2027-01-04 13:43:44.40895+00
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-101b-737b-89a2-d8d235b55b5d	01a2e0f1-0fdc-7d70-a66f-738d67d40925	sold	0	0	-2	2	\N	\N	{01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03}	{2}	2027-01-04 13:43:44.410951+00
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-101c-7b3b-9c35-410b61a1e505	01a2e0f1-0fdc-7d70-a66f-738d67d40925	ordered	-2	0	2	0	\N	\N	{01a2e0f1-101c-7000-bfa9-f57802771942}	{2}	2027-01-04 13:43:44.412486+00
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-101d-7f0e-b0c2-34f373aeb012	01a2e0f1-0fdc-7d70-a66f-738d67d40925	sold	0	0	-2	2	\N	\N	{01a2e0f1-101c-7000-bfa9-f57802771942}	{2}	2027-01-04 13:43:44.413773+00
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-1029-7160-8aca-580598f70b6e	01a2e0f1-0fdc-7d70-a66f-738d67d40925	restocked	1	0	0	-1	\N	\N	{01a2e0f1-1019-7000-a0a2-a7a2ce7f0d03}	{1}	2027-01-04 13:43:44.423105+00
01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470	01a2e0f1-1041-79ad-ab51-dc42c4ac05a5	01a2e0f1-0fef-7b25-8409-d59f0a30b8d1	ordered	0	-1	1	0	\N	\N	{01a2e0f1-1041-7000-955f-29249eaea14e}	{1}	2027-01-04 13:43:44.446062+00
01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470	01a2e0f1-1046-7e6c-bd12-19ee9bb08088	01a2e0f1-0fef-7b25-8409-d59f0a30b8d1	released	0	1	-1	0	\N	\N	{01a2e0f1-1041-7000-955f-29249eaea14e}	{1}	2027-01-04 13:43:44.453248+00
01a2e0f1-0fdc-7d7b-98be-13c4b380790b	01a2e0f1-1057-7783-8b74-415175267ca0	01a2e0f1-0fdc-7d7b-98be-13c4b380790b	ordered	-1	0	1	0	\N	\N	{01a2e0f1-1057-7001-8329-3043b2281413}	{1}	2027-01-04 13:43:44.467364+00
01a2e0f1-0fdc-7d7b-98be-13c4b380790b	01a2e0f1-105c-74c3-b348-03e6a7dd3b4f	01a2e0f1-0fdc-7d7b-98be-13c4b380790b	sold	0	0	-1	1	\N	\N	{01a2e0f1-1057-7001-8329-3043b2281413}	{1}	2027-01-04 13:43:44.475908+00
01a2e0f1-0fdc-7d7b-98be-13c4b380790b	01a2e0f1-105f-73d9-ac4a-b3c2aec4976a	01a2e0f1-0fdc-7d7b-98be-13c4b380790b	ordered	-1	0	1	0	\N	\N	{01a2e0f1-105f-7000-b50c-f9521d07518c}	{1}	2027-01-04 13:43:44.478508+00
01a2e0f1-0fdc-7d7b-98be-13c4b380790b	01a2e0f1-1061-759f-9bcd-d4b8ce099eb2	01a2e0f1-0fdc-7d7b-98be-13c4b380790b	sold	0	0	-1	1	\N	\N	{01a2e0f1-105f-7000-b50c-f9521d07518c}	{1}	2027-01-04 13:43:44.481121+00
01a2e0f1-0fdc-7d7b-98be-13c4b380790b	01a2e0f1-1063-73b6-a5ad-7a0511908fa0	01a2e0f1-0fdc-7d7b-98be-13c4b380790b	ordered	-1	0	1	0	\N	\N	{01a2e0f1-1063-7000-a89d-c2c5933de12e}	{1}	2027-01-04 13:43:44.482755+00
01a2e0f1-0fdc-7d7b-98be-13c4b380790b	01a2e0f1-1067-7250-a1cf-6ce425b8b796	01a2e0f1-0fdc-7d7b-98be-13c4b380790b	sold	0	0	-1	1	\N	\N	{01a2e0f1-1063-7000-a89d-c2c5933de12e}	{1}	2027-01-04 13:43:44.486279+00
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-106a-7082-bb4d-e1645050171e	01a2e0f1-0fdc-7d70-a66f-738d67d40925	ordered	-1	0	1	0	\N	\N	{01a2e0f1-1069-7000-b818-98b551800201}	{1}	2027-01-04 13:43:44.489783+00
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-106f-713c-85ab-e18236355b95	01a2e0f1-0fdc-7d70-a66f-738d67d40925	sold	0	0	-1	1	\N	\N	{01a2e0f1-1069-7000-b818-98b551800201}	{1}	2027-01-04 13:43:44.494745+00
01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470	01a2e0f1-1427-7bf5-80d7-347a3cf28c49	01a2e0f1-0fef-7b25-8409-d59f0a30b8d1	ordered	0	-1	1	0	\N	\N	{01a2e0f1-1427-7000-aa4d-f098ec7a3428}	{1}	2027-01-04 13:43:45.447302+00
01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470	01a2e0f1-142a-74ef-a90b-3e3369cdd3ee	01a2e0f1-0fef-7b25-8409-d59f0a30b8d1	sold	0	0	-1	1	\N	\N	{01a2e0f1-1427-7000-aa4d-f098ec7a3428}	{1}	2027-01-04 13:43:45.449869+00
01a2e0f1-1433-76d0-bc04-46caebd9fba0	01a2e0f1-1433-7712-b22d-03ba2c05135a	01a2e0f1-1433-76d0-bc04-46caebd9fba0	received	1	0	0	0	opening stock	admin	{}	{}	2027-01-04 13:43:45.459493+00
01a2e0f1-1433-76d0-bc04-46caebd9fba0	01a2e0f1-1437-7306-bee4-d56da2d48703	01a2e0f1-1437-72a6-9b26-706c85f549e4	allotted	-1	1	0	0	\N	admin	{}	{}	2027-01-04 13:43:45.462921+00
01a2e0f1-1433-76d0-bc04-46caebd9fba0	01a2e0f1-1448-7f79-bf9b-98f850e86a54	01a2e0f1-1437-72a6-9b26-706c85f549e4	ordered	0	-1	1	0	\N	\N	{01a2e0f1-1448-7000-a1e6-999536c339c6}	{1}	2027-01-04 13:43:45.477539+00
01a2e0f1-1453-757a-a2cd-25e34e663c36	01a2e0f1-1453-75a5-84fb-91380cc8c951	01a2e0f1-1453-757a-a2cd-25e34e663c36	received	10	0	0	0	opening stock	admin	{}	{}	2027-01-04 13:43:45.491411+00
01a2e0f1-1453-757a-a2cd-25e34e663c36	01a2e0f1-1459-7392-bdb7-708010a63946	01a2e0f1-1453-757a-a2cd-25e34e663c36	ordered	-1	0	1	0	\N	\N	{01a2e0f1-1459-7000-b415-75c0f1808394}	{1}	2027-01-04 13:43:45.496803+00
01a2e0f1-1453-757a-a2cd-25e34e663c36	01a2e0f1-145b-7718-bdf3-35a3cc2fee64	01a2e0f1-1453-757a-a2cd-25e34e663c36	sold	0	0	-1	1	\N	\N	{01a2e0f1-1459-7000-b415-75c0f1808394}	{1}	2027-01-04 13:43:45.49902+00
01a2e0f1-1461-78dd-9ef7-d3a5157d0225	01a2e0f1-1461-7914-8ad8-b67fa43fbfb4	01a2e0f1-1461-78dd-9ef7-d3a5157d0225	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-04 13:43:45.505608+00
01a2e0f1-1461-78dd-9ef7-d3a5157d0225	01a2e0f1-146b-7b38-9003-5e22771f1941	01a2e0f1-1461-78dd-9ef7-d3a5157d0225	ordered	-1	0	1	0	\N	\N	{01a2e0f1-146b-7001-8dad-c052d9c6048d}	{1}	2027-01-04 13:43:45.515142+00
01a2e0f1-1461-78dd-9ef7-d3a5157d0225	01a2e0f1-1471-7d8f-8f5f-a91ffdaf8e3b	01a2e0f1-1461-78dd-9ef7-d3a5157d0225	sold	0	0	-1	1	\N	\N	{01a2e0f1-146b-7001-8dad-c052d9c6048d}	{1}	2027-01-04 13:43:45.521514+00
\.
COPY public.stock_pools (id, sku_id, received, available, reserved, sold, passed_on, version, closed, last_order_id) FROM stdin;
01a2e0f1-1453-757a-a2cd-25e34e663c36	01a2e0f1-1453-757a-a2cd-25e34e663c36	10	9	0	1	0	2	f	01a2e0f1-1459-7000-b415-75c0f1808394
01a2e0f1-0fe5-7f50-9d08-5aa39a45d8c0	01a2e0f1-0fe5-7f50-9d08-5aa39a45d8c0	1	1	0	0	0	0	f	\N
01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470	01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470	100	90	0	0	10	1	f	\N
01a2e0f1-1461-78dd-9ef7-d3a5157d0225	01a2e0f1-1461-78dd-9ef7-d3a5157d0225	100	99	0	1	0	2	f	01a2e0f1-146b-7001-8dad-c052d9c6048d
01a2e0f1-0fdc-7d7b-98be-13c4b380790b	01a2e0f1-0fdc-7d7b-98be-13c4b380790b	100	97	0	3	0	6	f	01a2e0f1-1063-7000-a89d-c2c5933de12e
01a2e0f1-0fdc-7d70-a66f-738d67d40925	01a2e0f1-0fdc-7d70-a66f-738d67d40925	107	101	0	6	0	10	f	01a2e0f1-1069-7000-b818-98b551800201
01a2e0f1-0fef-7b25-8409-d59f0a30b8d1	01a2e0f1-0fdc-7d79-9f1f-0f2bcadda470	10	9	0	1	0	4	f	01a2e0f1-1427-7000-aa4d-f098ec7a3428
01a2e0f1-1433-76d0-bc04-46caebd9fba0	01a2e0f1-1433-76d0-bc04-46caebd9fba0	1	0	0	0	1	1	f	\N
01a2e0f1-1437-72a6-9b26-706c85f549e4	01a2e0f1-1433-76d0-bc04-46caebd9fba0	1	0	1	0	0	1	f	01a2e0f1-1448-7000-a1e6-999536c339c6
\.
COPY public.teams (id, group_buy_id, sku_id, original_price, pay_price, ends_at, size, locked, paid, payment_window_seconds, lot, completes_short, status) FROM stdin;
01a2e0f1-1057-7000-865d-8f5da3406d59	01a2e0f1-0ff4-7443-ab1b-2e788d83f95e	01a2e0f1-0fdc-7d7b-98be-13c4b380790b	8000	7800	2027-01-04 14:43:44.471+00	3	3	3	900	3771	f	complete
01a2e0f1-146b-7000-9009-f291f9e6d475	01a2e0f1-1463-7a08-bdb0-bedbc9303154	01a2e0f1-1461-78dd-9ef7-d3a5157d0225	1000	800	2027-01-04 13:44:00.515+00	3	1	1	900	46669	f	forming
\.
COPY public.webhooks (id, url, events, status, secret, "position", team_position, created_at) FROM stdin;
01a2e0f1-09f2-7dbb-8d23-b90f25bd1412	http://127.0.0.1:44255	["team.*"]	disabled	whsec_K+ClbiqbNrB3PDMkGiVkdhmf/SoWoyj9JPHDaG9R7u3r	43	37	2027-01-04 13:43:42.834896+00
\.
COPY public.wechat_identities (appid, openid, unionid, user_id) FROM stdin;
wx0000000000000002	person@wx0000000000000002	\N	~wechat:01a2e0f1-14b9-7964-a0c8-7d6838f4f43d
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
CREATE INDEX orders_by_buyer ON public.orders USING btree (hashtext(user_id), uuid_hash(flash_sale_id)) WITH (deduplicate_items=off);
CREATE INDEX orders_by_due_time ON public.orders USING btree (((status = 'pending_payment'::text)), due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX orders_by_key ON public.orders USING btree (request_key) WHERE (request_key IS NOT NULL);
CREATE INDEX orders_by_offer ON public.orders USING btree (group_buy_id, id) WHERE (group_buy_id IS NOT NULL);
CREATE INDEX orders_by_phone ON public.orders USING btree (public.week_of(id), phone_key) WHERE (phone_key IS NOT NULL);
CREATE INDEX orders_by_sale ON public.orders USING btree (flash_sale_id, id) WITH (deduplicate_items=off) WHERE (kind = 'flash'::text);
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
CREATE INDEX sale_queue_timezone_idx ON public.sale_queue USING btree ((expires_at AT TIME ZONE 'UTC'::text));
CREATE INDEX skus_product_id_id_idx ON public.skus USING btree (product_id, id);
CREATE INDEX staff_keys_id_idx ON public.staff_keys USING btree (id) WHERE (revoked_at IS NULL);
CREATE INDEX stock_moves_by_sku ON public.stock_moves USING btree (public.week_of(id), sku_id, id);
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
