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
CREATE FUNCTION public.search_form(text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT
    RETURN lower(NORMALIZE($1, NFKC));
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
    history jsonb,
    CONSTRAINT based_on_latest_version CHECK ((version = COALESCE(jsonb_array_length(history), 0)))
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
01a2d709-ca4f-7169-ab3d-43d73de8d4b3	买家 o'ne	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N
\.
COPY public.audience_members (audience_id, user_id) FROM stdin;
01a2d709-ca37-726d-abd1-7cefab864008	买家 o'ne
\.
COPY public.audiences (id, edition, name, rule, refresh_hours, member_count, filled_at) FROM stdin;
01a2d709-ca37-726d-abd1-7cefab864008	01a2d709-ca39-7fc9-ac41-4005158e7666	Regulars	\N	24	1	2027-01-02 15:34:32.761307+00
\.
COPY public.cart_lines (user_id, sku_id, quantity, added_at) FROM stdin;
买家 o'ne	01a2d709-ca26-7602-b975-06210baffae0	2	2027-01-02 15:34:32.784664+00
\.
COPY public.commit_marks (id, committed) FROM stdin;
01a2d709-c3dd-7a34-b28b-39e487682e9e	t
01a2d709-c415-77f9-88cb-51a2ec0c64ce	t
01a2d709-c439-7c48-8363-3c4ae4c4bc0b	t
01a2d709-c446-7c05-ac1c-5e077a144810	t
01a2d709-ca29-7e0b-ab19-7c0462ba86a3	t
01a2d709-ca30-7c6b-bc40-dcacb33aca3a	t
01a2d709-ca35-7a4c-accd-2c0d3205a14c	t
01a2d709-ca37-7fd1-ba0b-173c7057ae1c	t
01a2d709-ca3b-760b-9586-8ee4fc8b3b95	t
01a2d709-ca3f-7e57-a2ab-53247128a3d2	t
01a2d709-ca4a-70c8-b9ec-c12a607f5ece	t
01a2d709-ca4b-7fe2-8cda-87844099e8b8	t
01a2d709-ca4f-784d-85f3-942dc892858e	t
01a2d709-ca52-798d-a1f2-782e39d646d4	t
01a2d709-ca61-74f9-8f0a-7ad7f1f100ab	t
01a2d709-ca72-7fe9-a2a6-c1180eea7eee	t
01a2d709-ca78-7091-bfc8-00cec52feba0	t
01a2d709-ca7a-7aa2-8e10-a147b44f93af	t
01a2d709-ca7d-74e2-9328-edf7dc8f07e3	t
01a2d709-ca7f-7584-bd84-82cb63db2489	t
01a2d709-ca82-7c0d-bddf-d3cd028602f0	t
01a2d709-ca87-72d3-86e4-701628919fb5	t
01a2d709-ca8a-7704-a98a-4ff66fd15505	t
01a2d709-ca8f-721b-aad5-ad64d7fb9bd2	t
01a2d709-ca9c-7dfa-89e8-fe3e1fb648f9	t
01a2d709-caa1-79e2-8eed-6e9f7e4bc9f5	t
01a2d709-cab2-7ea0-b958-769c7cd60e90	t
01a2d709-cab8-7b21-bab3-42ed9985c9ed	t
01a2d709-cabb-7f16-85b7-4cea000ec902	t
01a2d709-cad0-734f-952e-f070c84c35e6	t
01a2d709-cad6-747c-9a31-7f5b14214f37	t
01a2d709-cada-797f-a333-37e4bf245a93	t
01a2d709-cadd-73f4-a845-66c7cd113dc5	t
01a2d709-cadf-7719-9e3c-dd83e30ca14f	t
01a2d709-cae2-75d2-a3c6-44f2ffa8b223	t
01a2d709-cae6-7c65-912e-55e861fed643	t
01a2d709-caea-7ce1-a2b7-bf5d907e5aa5	t
01a2d709-caeb-7e08-9311-426d24f31774	t
01a2d709-caef-7144-b52c-0d3a1e3a8779	t
01a2d709-caf5-7063-8438-e5241789e0a7	t
01a2d709-cb08-75f3-a472-5cf3bcc8a87c	t
01a2d709-cb08-7d98-b39b-655e7dc3fed3	t
01a2d709-cb13-7d71-8ad6-b5a8f8497882	t
01a2d709-cb16-751e-8124-3464e0b586ee	t
01a2d709-cb18-777c-bc89-dea0c9b8c130	t
01a2d709-cbec-7a41-aa99-d14e8f32c436	t
01a2d709-cbef-7a23-9c88-88f84f409abb	t
01a2d709-cca9-75a0-9654-df57682dfdda	t
01a2d709-ccad-7cca-b14c-3ee0113927bb	t
01a2d709-ce86-7f13-9db4-f5191a8f80d9	t
01a2d709-ce9d-7c3a-bd54-59f1d971a83f	t
01a2d709-cea1-7706-93d9-c741d7ef551f	t
01a2d709-cea6-7f34-a7cd-c2200380a159	t
01a2d709-cea8-7a68-ba3e-d12e8b2f9787	t
01a2d709-cead-7a4a-8fa6-71e4e45276f3	t
01a2d709-ceb1-757c-9679-40c90df05cae	t
01a2d709-ceb6-725f-878f-5a3bd8297510	t
01a2d709-ceb8-7dc4-bb5f-e925ba017409	t
01a2d709-ceb9-7a87-8acd-5f4a09fb4363	t
01a2d709-cebc-7886-b081-2d871943601d	t
01a2d709-cebf-7da2-8b7e-d1ad91c33fb4	t
01a2d709-cec1-7ded-9a6e-7eb06b2b48d9	t
01a2d709-cec4-751e-aad3-b0ae189c359f	t
01a2d709-cec6-7e9b-88bd-b92ca5f11266	t
01a2d709-cec9-7bfd-9489-83aec7d97534	t
01a2d709-cecd-7594-8e67-1691da08cdc3	t
01a2d709-ced2-7504-9058-3c14efbc5483	t
01a2d709-ced4-79dc-9a68-30604b9ca3a9	t
01a2d709-ced7-782a-82a9-fd8a8c9154ca	t
01a2d709-ced8-72d3-a060-8fc5b904ac63	t
01a2d709-cedc-7d79-ae4a-23222ffb2703	t
01a2d709-cf0a-740d-87f2-9b982c6064bf	t
01a2d709-cf27-7770-bd99-de4872014537	t
01a2d709-cf2a-7cb9-8e3c-32a7d0b7933a	t
01a2d709-cf4c-776c-82cf-9e58a7b7e481	t
\.
COPY public.deliveries (id, webhook_id, event_id, body, status, failures, attempts, next_attempt_at, finished_at) FROM stdin;
01a2d709-cb11-769e-8cc5-62316a67ab16	01a2d709-c438-7fa8-82c0-1eb7616b9fb1	01a2d709-cad0-7000-93dc-13bf69988ff6_0	{"id":"01a2d709-cad0-7000-93dc-13bf69988ff6_0","type":"team.completed","timestamp":"2027-01-02T15:34:32.929Z","cursor":"37","data":{"team_id":"01a2d709-cad0-7000-93dc-13bf69988ff6","group_buy_id":"01a2d709-ca45-7fa8-a8d4-c7a362ed3cc4","sku_id":"01a2d709-ca26-760d-acf3-7560dd7e74b9","size":3,"members":[{"order_id":"01a2d709-cad0-7001-896d-f93ec9c42205","user_id":"买家 o'ne","out_trade_no":null},{"order_id":"01a2d709-cada-7000-87fa-14ee313d7ea9","user_id":"u-20fa05c6a165","out_trade_no":null},{"order_id":"01a2d709-cadf-7000-bf91-691c35da7399","user_id":"u-9f915c74dade","out_trade_no":null}]}}	succeeded	0	[{"at": "2027-01-02T15:34:32.983Z", "error": null, "duration_ms": 1, "http_status": 200}]	\N	2027-01-02 15:34:32.984492+00
\.
COPY public.flash_sales (id, sku_id, price, starts_at, ends_at, per_user_limit, payment_window_seconds, queue_seconds, guard, paused, closed_at, version, created_at) FROM stdin;
01a2d709-ca3d-7823-af59-3adb0b73016c	01a2d709-ca26-760c-b70a-9c7952774135	500	2027-01-02 15:34:31.764+00	2999-01-01 00:00:00+00	1	900	\N	none	f	\N	1	2027-01-02 15:34:32.765242+00
01a2d709-ceaf-7e1a-bb5f-be2e6e473e5b	01a2d709-ceaa-7fc8-8d22-beb9c6f48458	500	2027-01-02 15:34:32.903+00	2027-01-02 16:34:33.903+00	1	15	14	none	f	\N	1	2027-01-02 15:34:33.903667+00
\.
COPY public.group_buy_skus (group_buy_id, sku_id, listed, seats_open, participants, teams, completed_teams, failed_teams) FROM stdin;
01a2d709-ca45-7fa8-a8d4-c7a362ed3cc4	01a2d709-ca26-760d-acf3-7560dd7e74b9	t	0	3	1	1	0
01a2d709-cece-7e21-ae6d-db2113373fee	01a2d709-cecc-74cb-b440-626e269b08f6	t	2	1	1	0	0
\.
COPY public.group_buys (id, status, source, channel, starts_at, ends_at, team_size, team_window_seconds, discount, per_user_limit, payment_window_seconds, unit_cap, see_audience_id, join_audience_id, discount_audience_id, webhook_id, complete_short_teams) FROM stdin;
01a2d709-ca45-7fa8-a8d4-c7a362ed3cc4	active	\N	\N	2027-01-02 15:34:31.773+00	2999-01-01 00:00:00+00	3	3600	{"kind":"amount_off","amount":200}	1	900	\N	\N	\N	\N	\N	f
01a2d709-cece-7e21-ae6d-db2113373fee	active	\N	\N	2027-01-02 15:34:32.934+00	2027-01-02 16:34:33.934+00	3	15	{"kind":"amount_off","amount":200}	1	900	\N	\N	\N	\N	\N	f
\.
COPY public.login_tickets (id, secret_hash, openid, expires_at) FROM stdin;
01a2d709-cf25-7cbb-940c-075fed49ccdb	wcuk4UXgyVYAu5tXngq5Qelyh3wRXlHTnHCclWaKkcc	\N	2027-01-02 15:39:34.022+00
\.
COPY public.orders (id, flash_sale_id, created_at, pay_deadline, due_at, total, shipping_fee, paid_amount, refunded_amount, units, version, open_attempts, shippable, refund_requested, user_id, kind, status, lines, lines_of, request_key, request_content, payment_id, payment_provider, address, phone_key, refund_request, carrier, tracking_number, held_at, cancelled_at, cancel_reason, cancel_note, seat, team_id, group_buy_id, out_trade_no, source, channel, history) FROM stdin;
01a2d709-ca77-7000-ae8d-0b61f67939e2	\N	2027-01-02 15:34:32.823+00	2027-01-02 16:04:32.823+00	\N	16300	300	16300	16300	2	6	0	f	f	买家 o'ne	regular	refunded	[{"sku_id":"01a2d709-ca26-7602-b975-06210baffae0","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d709-ca7a-7000-b706-f6b5f5131b05	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T15:34:32.826Z", "by": "admin", "type": "payment.recorded", "amount": 16300, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d709-ca7a-7000-b706-f6b5f5131b05"}, {"at": "2027-01-02T15:34:32.826Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T15:34:32.826Z", "by": "system", "type": "order.shippable", "status": "paid"}, {"at": "2027-01-02T15:34:32.847Z", "by": "admin", "type": "refund.created", "cause": "staff", "amount": 16300, "status": "paid", "refund_id": "01a2d709-ca8f-7000-a416-c73d6f951dcf"}, {"at": "2027-01-02T15:34:32.847Z", "by": "admin", "type": "order.refunded", "status": "refunded"}, {"at": "2027-01-02T15:34:32.860Z", "by": "admin", "type": "refund.succeeded", "cause": "staff", "amount": 16300, "status": "refunded", "refund_id": "01a2d709-ca8f-7000-a416-c73d6f951dcf"}]
01a2d709-ca7d-7000-a834-48be61a1dc28	\N	2027-01-02 15:34:32.829+00	2027-01-02 16:04:32.829+00	\N	16300	300	16300	0	2	4	0	f	t	买家 o'ne	regular	paid	[{"sku_id":"01a2d709-ca26-7602-b975-06210baffae0","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d709-ca7f-7000-907c-9897ecabb0a0	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	{"status":"open","reason":"Cracked","amount":16300,"created_at":"2027-01-02T15:34:32.865Z","note":null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T15:34:32.831Z", "by": "admin", "type": "payment.recorded", "amount": 16300, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d709-ca7f-7000-907c-9897ecabb0a0"}, {"at": "2027-01-02T15:34:32.831Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T15:34:32.831Z", "by": "system", "type": "order.shippable", "status": "paid"}, {"at": "2027-01-02T15:34:32.865Z", "by": "buyer", "type": "refund_request.opened", "amount": 16300, "reason": "Cracked", "status": "paid"}]
01a2d709-cab2-7000-9cf3-bbf109ae4444	01a2d709-ca3d-7823-af59-3adb0b73016c	2027-01-02 15:34:32.882+00	2027-01-02 15:49:32.882+00	\N	500	\N	500	500	1	3	0	f	f	买家 o'ne	flash	cancelled	[{"sku_id":"01a2d709-ca26-760c-b70a-9c7952774135","code":"POT-M","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"M"},"quantity":1,"unit_price":500}]	\N	febb3d4e-a813-127f-0d30-ae6f81ccf104	4908349132376353	\N	\N	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	2027-01-02 15:34:32.887+00	buyer	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T15:34:32.887Z", "by": "buyer", "type": "order.cancelled", "cause": "buyer", "status": "cancelled"}, {"at": "2027-01-02T15:34:32.891Z", "by": "admin", "type": "payment.recorded", "amount": 500, "status": "cancelled", "provider": "merchant", "payment_id": "01a2d709-cabb-7000-a179-34205b07ba55"}, {"at": "2027-01-02T15:34:32.891Z", "by": "system", "type": "refund.created", "cause": "order_cancelled", "amount": 500, "status": "cancelled", "refund_id": "01a2d709-cabb-7001-bc26-836028b1383c"}]
01a2d709-cadf-7000-bf91-691c35da7399	\N	2027-01-02 15:34:32.927+00	2027-01-02 15:49:32.927+00	\N	7800	\N	7800	0	1	3	0	f	f	u-9f915c74dade	group	paid	[{"sku_id":"01a2d709-ca26-760d-acf3-7560dd7e74b9","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d709-cae1-7000-b4fb-997b63477390	merchant	\N	\N	\N	\N	\N	\N	\N	\N	\N	won	01a2d709-cad0-7000-93dc-13bf69988ff6	01a2d709-ca45-7fa8-a8d4-c7a362ed3cc4	\N	\N	\N	[{"at": "2027-01-02T15:34:32.929Z", "by": "admin", "type": "payment.recorded", "amount": 7800, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d709-cae1-7000-b4fb-997b63477390"}, {"at": "2027-01-02T15:34:32.929Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T15:34:32.929Z", "by": "system", "type": "order.team_completed", "status": "paid"}]
01a2d709-ca61-7000-8041-0cc2b7be6516	\N	2027-01-02 15:34:32.801+00	2027-01-02 16:04:32.801+00	\N	16300	300	16300	0	2	7	0	f	f	买家 o'ne	regular	completed	[{"sku_id":"01a2d709-ca26-7602-b975-06210baffae0","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d709-ca72-7000-abcf-81cb73345dd0	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	Post	TRACK-1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T15:34:32.818Z", "by": "admin", "type": "payment.recorded", "amount": 16300, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d709-ca72-7000-abcf-81cb73345dd0"}, {"at": "2027-01-02T15:34:32.818Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T15:34:32.818Z", "by": "system", "type": "order.shippable", "status": "paid"}, {"at": "2027-01-02T15:34:32.834Z", "by": "admin", "type": "order.ready_to_ship", "status": "ready_to_ship"}, {"at": "2027-01-02T15:34:32.839Z", "by": "admin", "type": "order.shipped", "status": "shipped", "carrier": "Post", "tracking_number": "TRACK-1"}, {"at": "2027-01-02T15:34:32.842Z", "by": "buyer", "type": "order.received", "status": "received"}, {"at": "2027-01-02T15:34:33.862Z", "by": "system", "type": "order.completed", "status": "completed"}]
01a2d709-ce9d-7000-bd64-8eb0f215d493	01a2d709-ca3d-7823-af59-3adb0b73016c	2027-01-02 15:34:33.885+00	2027-01-02 15:49:33.885+00	\N	500	\N	500	0	1	3	0	t	f	买家 o'ne	flash	paid	[{"sku_id":"01a2d709-ca26-760c-b70a-9c7952774135","code":"POT-M","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"M"},"quantity":1,"unit_price":500}]	\N	\N	\N	01a2d709-cea1-7000-95ea-f9dd52742f3e	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T15:34:33.889Z", "by": "admin", "type": "payment.recorded", "amount": 500, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d709-cea1-7000-95ea-f9dd52742f3e"}, {"at": "2027-01-02T15:34:33.889Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T15:34:33.889Z", "by": "system", "type": "order.shippable", "status": "paid"}]
01a2d709-ceb6-7000-90fd-bb3eb25be88f	01a2d709-ceaf-7e1a-bb5f-be2e6e473e5b	2027-01-02 15:34:33.91+00	2027-01-02 15:34:48.91+00	2027-01-02 15:34:48.91+00	500	\N	0	0	1	1	1	f	f	u-105ca4329da9	flash	pending_payment	[{"sku_id":"01a2d709-ceaa-7fc8-8d22-beb9c6f48458","code":"1cbbc4007a51","title":"Phone 128G black","options":{},"quantity":1,"unit_price":500}]	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T15:34:33.913Z", "by": "buyer", "type": "payment.started", "status": "pending_payment", "provider": "sandbox", "attempt_id": "01a2d709-ceb8-7000-88ca-4bc48ccbfde9"}]
01a2d709-cad0-7001-896d-f93ec9c42205	\N	2027-01-02 15:34:32.912+00	2027-01-02 15:49:32.912+00	\N	7800	\N	7800	0	1	4	0	t	f	买家 o'ne	group	paid	[{"sku_id":"01a2d709-ca26-760d-acf3-7560dd7e74b9","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d709-cad6-7000-8419-9b0e2bf76a9c	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	won	01a2d709-cad0-7000-93dc-13bf69988ff6	01a2d709-ca45-7fa8-a8d4-c7a362ed3cc4	\N	\N	\N	[{"at": "2027-01-02T15:34:32.918Z", "by": "admin", "type": "payment.recorded", "amount": 7800, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d709-cad6-7000-8419-9b0e2bf76a9c"}, {"at": "2027-01-02T15:34:32.918Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T15:34:32.929Z", "by": "system", "type": "order.team_completed", "status": "paid"}, {"at": "2027-01-02T15:34:32.929Z", "by": "system", "type": "order.shippable", "status": "paid"}]
01a2d709-cada-7000-87fa-14ee313d7ea9	\N	2027-01-02 15:34:32.922+00	2027-01-02 15:49:32.922+00	\N	7800	\N	7800	0	1	3	0	f	f	u-20fa05c6a165	group	paid	[{"sku_id":"01a2d709-ca26-760d-acf3-7560dd7e74b9","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d709-cadd-7000-8b9f-c3f5031298b2	merchant	\N	\N	\N	\N	\N	\N	\N	\N	\N	won	01a2d709-cad0-7000-93dc-13bf69988ff6	01a2d709-ca45-7fa8-a8d4-c7a362ed3cc4	\N	\N	\N	[{"at": "2027-01-02T15:34:32.925Z", "by": "admin", "type": "payment.recorded", "amount": 7800, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d709-cadd-7000-8b9f-c3f5031298b2"}, {"at": "2027-01-02T15:34:32.925Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T15:34:32.929Z", "by": "system", "type": "order.team_completed", "status": "paid"}]
01a2d709-cae6-7000-8af4-1042b1c7e03e	\N	2027-01-02 15:34:32.934+00	2027-01-02 16:04:32.934+00	\N	8300	300	8300	100	1	5	0	f	f	u-b5bb1acea069	regular	paid	[{"sku_id":"01a2d709-ca26-7602-b975-06210baffae0","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":1,"unit_price":8000}]	\N	\N	\N	01a2d709-caef-7000-9d45-5e2ac970bc27	sandbox	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T15:34:32.939Z", "by": "buyer", "type": "payment.started", "status": "pending_payment", "provider": "sandbox", "attempt_id": "01a2d709-caea-7000-bd18-df7399cc20a5"}, {"at": "2027-01-02T15:34:32.943Z", "by": "system", "type": "payment.recorded", "amount": 8300, "status": "pending_payment", "provider": "sandbox", "payment_id": "01a2d709-caef-7000-9d45-5e2ac970bc27"}, {"at": "2027-01-02T15:34:32.943Z", "by": "system", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T15:34:32.948Z", "by": "admin", "type": "refund.created", "cause": "staff", "amount": 100, "status": "paid", "refund_id": "01a2d709-caf4-7000-8087-5a3dd3e3ed78"}, {"at": "2027-01-02T15:34:33.199Z", "by": "system", "type": "refund.succeeded", "cause": "staff", "amount": 100, "status": "paid", "refund_id": "01a2d709-caf4-7000-8087-5a3dd3e3ed78"}]
01a2d709-cec1-7000-99be-3a26b0b599c1	\N	2027-01-02 15:34:33.921+00	2027-01-02 16:04:33.921+00	2027-01-02 15:34:48.929+00	1300	300	1300	0	1	5	0	f	f	买家 o'ne	regular	shipped	[{"sku_id":"01a2d709-cebe-7cc0-b7d0-4ffbb97b77bb","code":"a2414c037eab","title":"Phone 128G black","options":{},"quantity":1,"unit_price":1000}]	\N	\N	\N	01a2d709-cec4-7000-bc73-d8756901da72	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	Post	TRACK-1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T15:34:33.924Z", "by": "admin", "type": "payment.recorded", "amount": 1300, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d709-cec4-7000-bc73-d8756901da72"}, {"at": "2027-01-02T15:34:33.924Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T15:34:33.924Z", "by": "system", "type": "order.shippable", "status": "paid"}, {"at": "2027-01-02T15:34:33.926Z", "by": "admin", "type": "order.ready_to_ship", "status": "ready_to_ship"}, {"at": "2027-01-02T15:34:33.929Z", "by": "admin", "type": "order.shipped", "status": "shipped", "carrier": "Post", "tracking_number": "TRACK-1"}]
01a2d709-ced4-7001-8538-69d14daa64b8	\N	2027-01-02 15:34:33.94+00	2027-01-02 15:34:48.94+00	\N	800	\N	800	0	1	3	0	f	f	u-e92c970b14ba	group	paid	[{"sku_id":"01a2d709-cecc-74cb-b440-626e269b08f6","code":"f32010f44f4b","title":"Phone 128G black","options":{},"quantity":1,"unit_price":800}]	\N	\N	\N	01a2d709-cedc-7000-b727-2dc0407d7143	sandbox	\N	\N	\N	\N	\N	\N	\N	\N	\N	waiting	01a2d709-ced4-7000-8e9e-6556dd1230c9	01a2d709-cece-7e21-ae6d-db2113373fee	\N	\N	\N	[{"at": "2027-01-02T15:34:33.944Z", "by": "buyer", "type": "payment.started", "status": "pending_payment", "provider": "sandbox", "attempt_id": "01a2d709-ced7-7000-9427-b7324cb723dd"}, {"at": "2027-01-02T15:34:33.948Z", "by": "system", "type": "payment.recorded", "amount": 800, "status": "pending_payment", "provider": "sandbox", "payment_id": "01a2d709-cedc-7000-b727-2dc0407d7143"}, {"at": "2027-01-02T15:34:33.948Z", "by": "system", "type": "order.paid", "status": "paid"}]
\.
COPY public.outbox (id, order_ids, entries, subject_id, type, data, webhook_id, last_position, created_at) FROM stdin;
1	{01a2d709-ca61-7000-8041-0cc2b7be6516}	{0}	\N	\N	\N	\N	1	2027-01-02 15:34:32.79746+00
2	{01a2d709-ca61-7000-8041-0cc2b7be6516,01a2d709-ca61-7000-8041-0cc2b7be6516,01a2d709-ca61-7000-8041-0cc2b7be6516}	{1,2,3}	\N	\N	\N	\N	4	2027-01-02 15:34:32.815054+00
3	{01a2d709-ca77-7000-ae8d-0b61f67939e2}	{0}	\N	\N	\N	\N	5	2027-01-02 15:34:32.82363+00
4	{01a2d709-ca77-7000-ae8d-0b61f67939e2,01a2d709-ca77-7000-ae8d-0b61f67939e2,01a2d709-ca77-7000-ae8d-0b61f67939e2}	{1,2,3}	\N	\N	\N	\N	8	2027-01-02 15:34:32.826096+00
5	{01a2d709-ca7d-7000-a834-48be61a1dc28}	{0}	\N	\N	\N	\N	9	2027-01-02 15:34:32.829013+00
6	{01a2d709-ca7d-7000-a834-48be61a1dc28,01a2d709-ca7d-7000-a834-48be61a1dc28,01a2d709-ca7d-7000-a834-48be61a1dc28}	{1,2,3}	\N	\N	\N	\N	12	2027-01-02 15:34:32.831048+00
7	{01a2d709-ca61-7000-8041-0cc2b7be6516}	{4}	\N	\N	\N	\N	13	2027-01-02 15:34:32.832639+00
8	{01a2d709-ca61-7000-8041-0cc2b7be6516}	{5}	\N	\N	\N	\N	14	2027-01-02 15:34:32.837423+00
9	{01a2d709-ca61-7000-8041-0cc2b7be6516}	{6}	\N	\N	\N	\N	15	2027-01-02 15:34:32.842142+00
10	{01a2d709-ca77-7000-ae8d-0b61f67939e2,01a2d709-ca77-7000-ae8d-0b61f67939e2}	{4,5}	\N	\N	\N	\N	17	2027-01-02 15:34:32.844558+00
11	{01a2d709-ca77-7000-ae8d-0b61f67939e2}	{6}	\N	\N	\N	\N	18	2027-01-02 15:34:32.858336+00
12	{01a2d709-ca7d-7000-a834-48be61a1dc28}	{4}	\N	\N	\N	\N	19	2027-01-02 15:34:32.864406+00
13	{01a2d709-cab2-7000-9cf3-bbf109ae4444}	{0}	\N	\N	\N	\N	20	2027-01-02 15:34:32.877893+00
14	{01a2d709-cab2-7000-9cf3-bbf109ae4444}	{1}	\N	\N	\N	\N	21	2027-01-02 15:34:32.886968+00
15	{01a2d709-cab2-7000-9cf3-bbf109ae4444,01a2d709-cab2-7000-9cf3-bbf109ae4444}	{2,3}	\N	\N	\N	\N	23	2027-01-02 15:34:32.89146+00
16	{01a2d709-cad0-7001-896d-f93ec9c42205}	{0}	\N	\N	\N	\N	24	2027-01-02 15:34:32.907016+00
17	{01a2d709-cad0-7001-896d-f93ec9c42205,01a2d709-cad0-7001-896d-f93ec9c42205}	{1,2}	\N	\N	\N	\N	26	2027-01-02 15:34:32.917823+00
18	{01a2d709-cada-7000-87fa-14ee313d7ea9}	{0}	\N	\N	\N	\N	27	2027-01-02 15:34:32.921718+00
19	{01a2d709-cada-7000-87fa-14ee313d7ea9,01a2d709-cada-7000-87fa-14ee313d7ea9}	{1,2}	\N	\N	\N	\N	29	2027-01-02 15:34:32.924949+00
20	{01a2d709-cadf-7000-bf91-691c35da7399}	{0}	\N	\N	\N	\N	30	2027-01-02 15:34:32.926918+00
21	{01a2d709-cadf-7000-bf91-691c35da7399,01a2d709-cadf-7000-bf91-691c35da7399,01a2d709-cad0-7001-896d-f93ec9c42205,01a2d709-cada-7000-87fa-14ee313d7ea9,01a2d709-cadf-7000-bf91-691c35da7399,01a2d709-cad0-7001-896d-f93ec9c42205}	{1,2,3,3,3,4}	\N	\N	\N	\N	36	2027-01-02 15:34:32.929372+00
22	{NULL}	{0}	01a2d709-cad0-7000-93dc-13bf69988ff6	team.completed	{"team_id":"01a2d709-cad0-7000-93dc-13bf69988ff6","group_buy_id":"01a2d709-ca45-7fa8-a8d4-c7a362ed3cc4","sku_id":"01a2d709-ca26-760d-acf3-7560dd7e74b9","size":3,"members":[{"order_id":"01a2d709-cad0-7001-896d-f93ec9c42205","user_id":"买家 o'ne","out_trade_no":null},{"order_id":"01a2d709-cada-7000-87fa-14ee313d7ea9","user_id":"u-20fa05c6a165","out_trade_no":null},{"order_id":"01a2d709-cadf-7000-bf91-691c35da7399","user_id":"u-9f915c74dade","out_trade_no":null}]}	\N	37	2027-01-02 15:34:32.929+00
23	{01a2d709-cae6-7000-8af4-1042b1c7e03e}	{0}	\N	\N	\N	\N	38	2027-01-02 15:34:32.934384+00
24	{01a2d709-cae6-7000-8af4-1042b1c7e03e}	{1}	\N	\N	\N	\N	39	2027-01-02 15:34:32.93965+00
25	{01a2d709-cae6-7000-8af4-1042b1c7e03e,01a2d709-cae6-7000-8af4-1042b1c7e03e}	{2,3}	\N	\N	\N	\N	41	2027-01-02 15:34:32.942693+00
26	{01a2d709-cae6-7000-8af4-1042b1c7e03e}	{4}	\N	\N	\N	\N	42	2027-01-02 15:34:32.946779+00
27	{01a2d709-cae6-7000-8af4-1042b1c7e03e}	{5}	\N	\N	\N	\N	43	2027-01-02 15:34:33.199141+00
28	{01a2d709-ca61-7000-8041-0cc2b7be6516}	{7}	\N	\N	\N	\N	44	2027-01-02 15:34:33.856377+00
29	{01a2d709-ce9d-7000-bd64-8eb0f215d493}	{0}	\N	\N	\N	\N	45	2027-01-02 15:34:33.885113+00
30	{01a2d709-ce9d-7000-bd64-8eb0f215d493,01a2d709-ce9d-7000-bd64-8eb0f215d493,01a2d709-ce9d-7000-bd64-8eb0f215d493}	{1,2,3}	\N	\N	\N	\N	48	2027-01-02 15:34:33.889021+00
31	{01a2d709-ceb6-7000-90fd-bb3eb25be88f}	{0}	\N	\N	\N	\N	49	2027-01-02 15:34:33.909676+00
32	{01a2d709-ceb6-7000-90fd-bb3eb25be88f}	{1}	\N	\N	\N	\N	50	2027-01-02 15:34:33.913431+00
33	{01a2d709-cec1-7000-99be-3a26b0b599c1}	{0}	\N	\N	\N	\N	51	2027-01-02 15:34:33.921511+00
34	{01a2d709-cec1-7000-99be-3a26b0b599c1,01a2d709-cec1-7000-99be-3a26b0b599c1,01a2d709-cec1-7000-99be-3a26b0b599c1}	{1,2,3}	\N	\N	\N	\N	54	2027-01-02 15:34:33.923871+00
35	{01a2d709-cec1-7000-99be-3a26b0b599c1}	{4}	\N	\N	\N	\N	55	2027-01-02 15:34:33.926096+00
36	{01a2d709-cec1-7000-99be-3a26b0b599c1}	{5}	\N	\N	\N	\N	56	2027-01-02 15:34:33.928966+00
37	{01a2d709-ced4-7001-8538-69d14daa64b8}	{0}	\N	\N	\N	\N	57	2027-01-02 15:34:33.940013+00
38	{01a2d709-ced4-7001-8538-69d14daa64b8}	{1}	\N	\N	\N	\N	58	2027-01-02 15:34:33.943986+00
39	{01a2d709-ced4-7001-8538-69d14daa64b8,01a2d709-ced4-7001-8538-69d14daa64b8}	{2,3}	\N	\N	\N	\N	60	2027-01-02 15:34:33.948539+00
\.
COPY public.payment_attempts (id, order_id, amount, created_at, expires_at, next_check_at, asked_at, provider, method, status, reference, client) FROM stdin;
01a2d709-caea-7000-bd18-df7399cc20a5	01a2d709-cae6-7000-8af4-1042b1c7e03e	8300	2027-01-02 15:34:32.938+00	2027-01-02 16:04:32.934+00	\N	\N	sandbox	click	paid	\N	\N
01a2d709-ceb8-7000-88ca-4bc48ccbfde9	01a2d709-ceb6-7000-90fd-bb3eb25be88f	500	2027-01-02 15:34:33.912+00	2027-01-02 15:34:48.91+00	2027-01-02 15:34:38.913+00	\N	sandbox	click	open	\N	{}
01a2d709-ced7-7000-9427-b7324cb723dd	01a2d709-ced4-7001-8538-69d14daa64b8	800	2027-01-02 15:34:33.943+00	2027-01-02 15:34:48.94+00	\N	\N	sandbox	click	paid	\N	\N
\.
COPY public.payments (id, order_id, amount, paid_at, created_at, accepted, provider, reference, source, channel) FROM stdin;
01a2d709-ca72-7000-abcf-81cb73345dd0	01a2d709-ca61-7000-8041-0cc2b7be6516	16300	2027-01-02 15:34:32.818+00	2027-01-02 15:34:32.818+00	t	merchant	pay-1bd3dda7acbd	\N	\N
01a2d709-ca7a-7000-b706-f6b5f5131b05	01a2d709-ca77-7000-ae8d-0b61f67939e2	16300	2027-01-02 15:34:32.826+00	2027-01-02 15:34:32.826+00	t	merchant	pay-8f1edc0368aa	\N	\N
01a2d709-ca7f-7000-907c-9897ecabb0a0	01a2d709-ca7d-7000-a834-48be61a1dc28	16300	2027-01-02 15:34:32.831+00	2027-01-02 15:34:32.831+00	t	merchant	pay-446bfcc6644d	\N	\N
01a2d709-cabb-7000-a179-34205b07ba55	01a2d709-cab2-7000-9cf3-bbf109ae4444	500	2027-01-02 15:34:32.891+00	2027-01-02 15:34:32.891+00	f	merchant	pay-a881ad0bd6d4	\N	\N
01a2d709-cad6-7000-8419-9b0e2bf76a9c	01a2d709-cad0-7001-896d-f93ec9c42205	7800	2027-01-02 15:34:32.918+00	2027-01-02 15:34:32.918+00	t	merchant	pay-0880b975a1c2	\N	\N
01a2d709-cadd-7000-8b9f-c3f5031298b2	01a2d709-cada-7000-87fa-14ee313d7ea9	7800	2027-01-02 15:34:32.925+00	2027-01-02 15:34:32.925+00	t	merchant	pay-061cd0ca1841	\N	\N
01a2d709-cae1-7000-b4fb-997b63477390	01a2d709-cadf-7000-bf91-691c35da7399	7800	2027-01-02 15:34:32.929+00	2027-01-02 15:34:32.929+00	t	merchant	pay-2f0cd432404a	\N	\N
01a2d709-caef-7000-9d45-5e2ac970bc27	01a2d709-cae6-7000-8af4-1042b1c7e03e	8300	2027-01-02 15:34:32.942+00	2027-01-02 15:34:32.943+00	t	sandbox	01a2d709-caea-7000-bd18-df7399cc20a5	\N	\N
01a2d709-cea1-7000-95ea-f9dd52742f3e	01a2d709-ce9d-7000-bd64-8eb0f215d493	500	2027-01-02 15:34:33.889+00	2027-01-02 15:34:33.889+00	t	merchant	pay-57a027a69742	\N	\N
01a2d709-cec4-7000-bc73-d8756901da72	01a2d709-cec1-7000-99be-3a26b0b599c1	1300	2027-01-02 15:34:33.924+00	2027-01-02 15:34:33.924+00	t	merchant	pay-06939587d39d	\N	\N
01a2d709-cedc-7000-b727-2dc0407d7143	01a2d709-ced4-7001-8538-69d14daa64b8	800	2027-01-02 15:34:33.948+00	2027-01-02 15:34:33.948+00	t	sandbox	01a2d709-ced7-7000-9427-b7324cb723dd	\N	\N
\.
COPY public.products (id, code, title, description, brand, category, images, attributes, status, version, created_at) FROM stdin;
01a2d709-ca26-75d6-8cc4-9dc7232d1417	01a2d709-ca26-75d6-8cc4-9dc7232d1417	茶壶 "Teapot" 🫖	Two\nlines\twith a \\	Kiln	Kitchen	["https://shop.example/pot.png"]	{"material":"clay"}	active	1	2027-01-02 15:34:32.742463+00
01a2d709-ca33-73a8-91a5-6dc34eec9aaa	01a2d709-ca33-73a8-91a5-6dc34eec9aaa	Phone 128G black				[]	{}	draft	1	2027-01-02 15:34:32.755322+00
01a2d709-ceaa-7fbb-bf03-772720e768b1	01a2d709-ceaa-7fbb-bf03-772720e768b1	Phone 128G black				[]	{}	active	1	2027-01-02 15:34:33.899031+00
01a2d709-cebe-7cb8-a59a-6df6e75d9062	01a2d709-cebe-7cb8-a59a-6df6e75d9062	Phone 128G black				[]	{}	active	1	2027-01-02 15:34:33.918827+00
01a2d709-cecc-74bf-8697-022edf2996e3	01a2d709-cecc-74bf-8697-022edf2996e3	Phone 128G black				[]	{}	active	1	2027-01-02 15:34:33.93234+00
\.
COPY public.provider_turns (provider, next_at) FROM stdin;
sandbox	2027-01-02 15:34:33.446392+00
\.
COPY public.refunds (id, order_id, payment_id, amount, status, cause, note, restock, created_at, provider, failure, next_check_at, sent_at, tries, voided, reference) FROM stdin;
01a2d709-ca8f-7000-a416-c73d6f951dcf	01a2d709-ca77-7000-ae8d-0b61f67939e2	01a2d709-ca7a-7000-b706-f6b5f5131b05	16300	succeeded	staff	\N	[{"sku_id":"01a2d709-ca26-7602-b975-06210baffae0","quantity":1}]	2027-01-02 15:34:32.847+00	merchant	\N	\N	\N	0	1	\N
01a2d709-cabb-7001-bc26-836028b1383c	01a2d709-cab2-7000-9cf3-bbf109ae4444	01a2d709-cabb-7000-a179-34205b07ba55	500	pending	order_cancelled	\N	[]	2027-01-02 15:34:32.891+00	merchant	\N	\N	\N	0	0	\N
01a2d709-caf4-7000-8087-5a3dd3e3ed78	01a2d709-cae6-7000-8af4-1042b1c7e03e	01a2d709-caef-7000-9d45-5e2ac970bc27	100	succeeded	staff	\N	[]	2027-01-02 15:34:32.948+00	sandbox	\N	\N	2027-01-02 15:34:33.196027+00	0	0	\N
\.
COPY public.replays (name, content, status, reply, created_at) FROM stdin;
d648ca44-a589-74bb-c71d-8063c95023bd	42907860043604678	200	{"id":"01a2d709-ca26-7602-b975-06210baffae0","product_id":"01a2d709-ca26-75d6-8cc4-9dc7232d1417","code":"POT-S","options":{"size":"S"},"price":8000,"status":"active","available":107,"reserved":0,"sold":0,"in_sales":0}	2027-01-02 15:34:32.750485+00
\.
COPY public.sale_attempts (sale_id, outcome, count) FROM stdin;
01a2d709-ca3d-7823-af59-3adb0b73016c	accepted	2
01a2d709-ceaf-7e1a-bb5f-be2e6e473e5b	accepted	1
01a2d709-ceaf-7e1a-bb5f-be2e6e473e5b	queued	1
\.
COPY public.sale_queue (sale_id, user_id, ticket, quantity, polled_at, expires_at, request_key, request_content, address, phone_key) FROM stdin;
01a2d709-ceaf-7e1a-bb5f-be2e6e473e5b	u-9ba7ebf3efd9	1	1	2027-01-02 15:34:33.916+00	2027-01-02 15:34:47.916+00	\N	0	\N	\N
\.
COPY public.schema_migrations (version, applied_at) FROM stdin;
1	2027-01-02 15:34:31.023002+00
\.
COPY public.settings_log (id, actor, changes, created_at) FROM stdin;
01a2d709-ca4b-7fd6-a6f8-12ffc923e11f	admin	[{"name":"auto_complete_seconds","from":2592000,"to":1},{"name":"shipping_fee","from":0,"to":300}]	2027-01-02 15:34:32.77958+00
01a2d709-cea8-7a5c-b980-ae7685b8bcfe	admin	[{"name":"auto_receive_seconds","from":604800,"to":15}]	2027-01-02 15:34:33.896468+00
\.
COPY public.shop (only_row, currency, settings, settings_version, keys_pruned_to) FROM stdin;
t	CNY	{"auto_complete_seconds":1,"auto_receive_seconds":15,"shipping_fee":300}	3	00000000-0000-0000-0000-000000000000
\.
COPY public.skus (id, product_id, code, options, price, status) FROM stdin;
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-ca26-75d6-8cc4-9dc7232d1417	POT-S	{"size":"S"}	8000	active
01a2d709-ca26-760c-b70a-9c7952774135	01a2d709-ca26-75d6-8cc4-9dc7232d1417	POT-M	{"size":"M"}	8000	active
01a2d709-ca26-760d-acf3-7560dd7e74b9	01a2d709-ca26-75d6-8cc4-9dc7232d1417	POT-L	{"size":"L"}	8000	active
01a2d709-ca33-73c2-adb9-4c874582bd5e	01a2d709-ca33-73a8-91a5-6dc34eec9aaa	13e09ca108b0	{}	1000	active
01a2d709-ceaa-7fc8-8d22-beb9c6f48458	01a2d709-ceaa-7fbb-bf03-772720e768b1	1cbbc4007a51	{}	1000	active
01a2d709-cebe-7cc0-b7d0-4ffbb97b77bb	01a2d709-cebe-7cb8-a59a-6df6e75d9062	a2414c037eab	{}	1000	active
01a2d709-cecc-74cb-b440-626e269b08f6	01a2d709-cecc-74bf-8697-022edf2996e3	f32010f44f4b	{}	1000	active
\.
COPY public.staff_keys (id, name, role, hash, created_at, revoked_at) FROM stdin;
01a2d709-c446-73d3-9ce7-9b6a2787375a	warehouse	fulfilment	4KK1zi9pBbug2_E2s4YLzjocDXv3HeMJFUaBvXLEnlA	2027-01-02 15:34:31.238261+00	\N
\.
COPY public.stock_moves (sku_id, id, pool_id, kind, available, in_sales, reserved, sold, reason, actor, order_ids, quantities, created_at) FROM stdin;
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-ca26-763c-9e1e-adffd4c62f35	01a2d709-ca26-7602-b975-06210baffae0	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 15:34:32.742463+00
01a2d709-ca26-760c-b70a-9c7952774135	01a2d709-ca26-76ab-b3da-19bfe357d660	01a2d709-ca26-760c-b70a-9c7952774135	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 15:34:32.742463+00
01a2d709-ca26-760d-acf3-7560dd7e74b9	01a2d709-ca26-76ac-baad-b7fb4394dc25	01a2d709-ca26-760d-acf3-7560dd7e74b9	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 15:34:32.742463+00
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-ca2f-7562-be65-de02554de3ae	01a2d709-ca26-7602-b975-06210baffae0	received	7	0	0	0	delivery	admin	{}	{}	2027-01-02 15:34:32.750485+00
01a2d709-ca33-73c2-adb9-4c874582bd5e	01a2d709-ca33-73fa-b9ce-ae8a35f3182f	01a2d709-ca33-73c2-adb9-4c874582bd5e	received	1	0	0	0	opening stock	admin	{}	{}	2027-01-02 15:34:32.755322+00
01a2d709-ca26-760c-b70a-9c7952774135	01a2d709-ca3d-784b-a051-b671065b08b0	01a2d709-ca3d-7823-af59-3adb0b73016c	allotted	-10	10	0	0	\N	admin	{}	{}	2027-01-02 15:34:32.765242+00
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-ca61-74c2-8b22-f045a1aad1ec	01a2d709-ca26-7602-b975-06210baffae0	ordered	-2	0	2	0	\N	\N	{01a2d709-ca61-7000-8041-0cc2b7be6516}	{2}	2027-01-02 15:34:32.79746+00
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-ca72-7f72-96bd-69c003190e0e	01a2d709-ca26-7602-b975-06210baffae0	sold	0	0	-2	2	\N	\N	{01a2d709-ca61-7000-8041-0cc2b7be6516}	{2}	2027-01-02 15:34:32.815054+00
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-ca78-7051-8572-197b29f9aa76	01a2d709-ca26-7602-b975-06210baffae0	ordered	-2	0	2	0	\N	\N	{01a2d709-ca77-7000-ae8d-0b61f67939e2}	{2}	2027-01-02 15:34:32.82363+00
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-ca7a-7a71-b1fa-37ceb7beee95	01a2d709-ca26-7602-b975-06210baffae0	sold	0	0	-2	2	\N	\N	{01a2d709-ca77-7000-ae8d-0b61f67939e2}	{2}	2027-01-02 15:34:32.826096+00
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-ca7d-749f-8633-6b2cf0d5eba8	01a2d709-ca26-7602-b975-06210baffae0	ordered	-2	0	2	0	\N	\N	{01a2d709-ca7d-7000-a834-48be61a1dc28}	{2}	2027-01-02 15:34:32.829013+00
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-ca7f-7555-879e-02ebd522da50	01a2d709-ca26-7602-b975-06210baffae0	sold	0	0	-2	2	\N	\N	{01a2d709-ca7d-7000-a834-48be61a1dc28}	{2}	2027-01-02 15:34:32.831048+00
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-ca8f-719b-925f-443fa35ddd4f	01a2d709-ca26-7602-b975-06210baffae0	restocked	1	0	0	-1	\N	\N	{01a2d709-ca77-7000-ae8d-0b61f67939e2}	{1}	2027-01-02 15:34:32.844558+00
01a2d709-ca26-760c-b70a-9c7952774135	01a2d709-cab2-7e6e-b1f1-c41d1daab8df	01a2d709-ca3d-7823-af59-3adb0b73016c	ordered	0	-1	1	0	\N	\N	{01a2d709-cab2-7000-9cf3-bbf109ae4444}	{1}	2027-01-02 15:34:32.877893+00
01a2d709-ca26-760c-b70a-9c7952774135	01a2d709-cab8-7b0a-86ca-61a0087f0f40	01a2d709-ca3d-7823-af59-3adb0b73016c	released	0	1	-1	0	\N	\N	{01a2d709-cab2-7000-9cf3-bbf109ae4444}	{1}	2027-01-02 15:34:32.886968+00
01a2d709-ca26-760d-acf3-7560dd7e74b9	01a2d709-cad0-72dd-b0f3-38c163183b96	01a2d709-ca26-760d-acf3-7560dd7e74b9	ordered	-1	0	1	0	\N	\N	{01a2d709-cad0-7001-896d-f93ec9c42205}	{1}	2027-01-02 15:34:32.907016+00
01a2d709-ca26-760d-acf3-7560dd7e74b9	01a2d709-cad6-73e8-aa4b-29a1f36c83e8	01a2d709-ca26-760d-acf3-7560dd7e74b9	sold	0	0	-1	1	\N	\N	{01a2d709-cad0-7001-896d-f93ec9c42205}	{1}	2027-01-02 15:34:32.917823+00
01a2d709-ca26-760d-acf3-7560dd7e74b9	01a2d709-cada-794f-99de-5848e2f85925	01a2d709-ca26-760d-acf3-7560dd7e74b9	ordered	-1	0	1	0	\N	\N	{01a2d709-cada-7000-87fa-14ee313d7ea9}	{1}	2027-01-02 15:34:32.921718+00
01a2d709-ca26-760d-acf3-7560dd7e74b9	01a2d709-cadd-73c6-a85d-2c2a6c123001	01a2d709-ca26-760d-acf3-7560dd7e74b9	sold	0	0	-1	1	\N	\N	{01a2d709-cada-7000-87fa-14ee313d7ea9}	{1}	2027-01-02 15:34:32.924949+00
01a2d709-ca26-760d-acf3-7560dd7e74b9	01a2d709-cadf-76e9-a6cb-3cccb5ec817a	01a2d709-ca26-760d-acf3-7560dd7e74b9	ordered	-1	0	1	0	\N	\N	{01a2d709-cadf-7000-bf91-691c35da7399}	{1}	2027-01-02 15:34:32.926918+00
01a2d709-ca26-760d-acf3-7560dd7e74b9	01a2d709-cae2-7586-8ff5-184e30723a01	01a2d709-ca26-760d-acf3-7560dd7e74b9	sold	0	0	-1	1	\N	\N	{01a2d709-cadf-7000-bf91-691c35da7399}	{1}	2027-01-02 15:34:32.929372+00
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-cae6-7c12-aee3-3f72afe9db57	01a2d709-ca26-7602-b975-06210baffae0	ordered	-1	0	1	0	\N	\N	{01a2d709-cae6-7000-8af4-1042b1c7e03e}	{1}	2027-01-02 15:34:32.934384+00
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-caef-7128-b920-26bf20a4fe42	01a2d709-ca26-7602-b975-06210baffae0	sold	0	0	-1	1	\N	\N	{01a2d709-cae6-7000-8af4-1042b1c7e03e}	{1}	2027-01-02 15:34:32.942693+00
01a2d709-ca26-760c-b70a-9c7952774135	01a2d709-ce9d-7bf5-89d2-927f46403d36	01a2d709-ca3d-7823-af59-3adb0b73016c	ordered	0	-1	1	0	\N	\N	{01a2d709-ce9d-7000-bd64-8eb0f215d493}	{1}	2027-01-02 15:34:33.885113+00
01a2d709-ca26-760c-b70a-9c7952774135	01a2d709-cea1-76da-a1d4-7cb4bcca2cd4	01a2d709-ca3d-7823-af59-3adb0b73016c	sold	0	0	-1	1	\N	\N	{01a2d709-ce9d-7000-bd64-8eb0f215d493}	{1}	2027-01-02 15:34:33.889021+00
01a2d709-ceaa-7fc8-8d22-beb9c6f48458	01a2d709-ceaa-7ffd-916e-2395b0ac760e	01a2d709-ceaa-7fc8-8d22-beb9c6f48458	received	1	0	0	0	opening stock	admin	{}	{}	2027-01-02 15:34:33.899031+00
01a2d709-ceaa-7fc8-8d22-beb9c6f48458	01a2d709-ceaf-7e43-944f-7eb8c5fac85b	01a2d709-ceaf-7e1a-bb5f-be2e6e473e5b	allotted	-1	1	0	0	\N	admin	{}	{}	2027-01-02 15:34:33.903667+00
01a2d709-ceaa-7fc8-8d22-beb9c6f48458	01a2d709-ceb6-71dd-8470-44bc3f75e170	01a2d709-ceaf-7e1a-bb5f-be2e6e473e5b	ordered	0	-1	1	0	\N	\N	{01a2d709-ceb6-7000-90fd-bb3eb25be88f}	{1}	2027-01-02 15:34:33.909676+00
01a2d709-cebe-7cc0-b7d0-4ffbb97b77bb	01a2d709-cebe-7ce0-9501-3d15394a14b2	01a2d709-cebe-7cc0-b7d0-4ffbb97b77bb	received	10	0	0	0	opening stock	admin	{}	{}	2027-01-02 15:34:33.918827+00
01a2d709-cebe-7cc0-b7d0-4ffbb97b77bb	01a2d709-cec1-7dcd-83ad-022b15490944	01a2d709-cebe-7cc0-b7d0-4ffbb97b77bb	ordered	-1	0	1	0	\N	\N	{01a2d709-cec1-7000-99be-3a26b0b599c1}	{1}	2027-01-02 15:34:33.921511+00
01a2d709-cebe-7cc0-b7d0-4ffbb97b77bb	01a2d709-cec4-743b-8c37-22235ebe542b	01a2d709-cebe-7cc0-b7d0-4ffbb97b77bb	sold	0	0	-1	1	\N	\N	{01a2d709-cec1-7000-99be-3a26b0b599c1}	{1}	2027-01-02 15:34:33.923871+00
01a2d709-cecc-74cb-b440-626e269b08f6	01a2d709-cecc-74ee-ab0e-b7d99e6bd36b	01a2d709-cecc-74cb-b440-626e269b08f6	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 15:34:33.93234+00
01a2d709-cecc-74cb-b440-626e269b08f6	01a2d709-ced4-79a7-ac53-d30fe006faa1	01a2d709-cecc-74cb-b440-626e269b08f6	ordered	-1	0	1	0	\N	\N	{01a2d709-ced4-7001-8538-69d14daa64b8}	{1}	2027-01-02 15:34:33.940013+00
01a2d709-cecc-74cb-b440-626e269b08f6	01a2d709-cedc-7d61-b9af-e0c2b97cf11c	01a2d709-cecc-74cb-b440-626e269b08f6	sold	0	0	-1	1	\N	\N	{01a2d709-ced4-7001-8538-69d14daa64b8}	{1}	2027-01-02 15:34:33.948539+00
\.
COPY public.stock_pools (id, sku_id, received, available, reserved, sold, passed_on, version, closed) FROM stdin;
01a2d709-ca33-73c2-adb9-4c874582bd5e	01a2d709-ca33-73c2-adb9-4c874582bd5e	1	1	0	0	0	0	f
01a2d709-ca26-760c-b70a-9c7952774135	01a2d709-ca26-760c-b70a-9c7952774135	100	90	0	0	10	1	f
01a2d709-ca26-760d-acf3-7560dd7e74b9	01a2d709-ca26-760d-acf3-7560dd7e74b9	100	97	0	3	0	6	f
01a2d709-ca26-7602-b975-06210baffae0	01a2d709-ca26-7602-b975-06210baffae0	107	101	0	6	0	10	f
01a2d709-ca3d-7823-af59-3adb0b73016c	01a2d709-ca26-760c-b70a-9c7952774135	10	9	0	1	0	4	f
01a2d709-ceaa-7fc8-8d22-beb9c6f48458	01a2d709-ceaa-7fc8-8d22-beb9c6f48458	1	0	0	0	1	1	f
01a2d709-ceaf-7e1a-bb5f-be2e6e473e5b	01a2d709-ceaa-7fc8-8d22-beb9c6f48458	1	0	1	0	0	1	f
01a2d709-cebe-7cc0-b7d0-4ffbb97b77bb	01a2d709-cebe-7cc0-b7d0-4ffbb97b77bb	10	9	0	1	0	2	f
01a2d709-cecc-74cb-b440-626e269b08f6	01a2d709-cecc-74cb-b440-626e269b08f6	100	99	0	1	0	2	f
\.
COPY public.teams (id, group_buy_id, sku_id, original_price, pay_price, ends_at, size, locked, paid, payment_window_seconds, lot, completes_short, status) FROM stdin;
01a2d709-cad0-7000-93dc-13bf69988ff6	01a2d709-ca45-7fa8-a8d4-c7a362ed3cc4	01a2d709-ca26-760d-acf3-7560dd7e74b9	8000	7800	2027-01-02 16:34:32.912+00	3	3	3	900	44287	f	complete
01a2d709-ced4-7000-8e9e-6556dd1230c9	01a2d709-cece-7e21-ae6d-db2113373fee	01a2d709-cecc-74cb-b440-626e269b08f6	1000	800	2027-01-02 15:34:48.94+00	3	1	1	900	20938	f	forming
\.
COPY public.webhooks (id, url, events, status, secret, "position", team_position, created_at) FROM stdin;
01a2d709-c438-7fa8-82c0-1eb7616b9fb1	http://127.0.0.1:43181	["team.*"]	disabled	whsec_fGRpCEso/NC2m2WpQSSSvRGf12xTvf3v/gVqFQ2Dj5I1	43	37	2027-01-02 15:34:31.225005+00
\.
COPY public.wechat_identities (appid, openid, unionid, user_id) FROM stdin;
wx0000000000000002	person@wx0000000000000002	\N	~wechat:01a2d709-cf2a-7c3b-a770-4e6e3bc15aef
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
CREATE INDEX addresses_user_id_idx ON public.addresses USING btree (user_id);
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
CREATE INDEX orders_by_phone ON public.orders USING btree (((status = 'pending_payment'::text)), phone_key) WHERE (phone_key IS NOT NULL);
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
CREATE INDEX products_category_id_idx ON public.products USING btree (category, id);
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
