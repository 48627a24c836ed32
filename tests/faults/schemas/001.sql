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
01a2d6ad-0c69-76a7-b143-fbec8de6a217	买家 o'ne	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N
\.
COPY public.audience_members (audience_id, user_id) FROM stdin;
01a2d6ad-0c07-726a-9ad5-5f9f179210d2	买家 o'ne
\.
COPY public.audiences (id, edition, name, rule, refresh_hours, member_count, filled_at) FROM stdin;
01a2d6ad-0c07-726a-9ad5-5f9f179210d2	01a2d6ad-0c21-791a-82f3-0a50c072f4ba	Regulars	\N	24	1	2027-01-02 13:53:14.784768+00
\.
COPY public.cart_lines (user_id, sku_id, quantity, added_at) FROM stdin;
买家 o'ne	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	2	2027-01-02 13:53:14.865241+00
\.
COPY public.commit_marks (id, committed) FROM stdin;
01a2d6ad-0448-7c4b-95b1-fe63a7c85f9c	t
01a2d6ad-0486-78c8-aece-86ca37534c6a	t
01a2d6ad-049d-7746-8ec7-d7ae62b57884	t
01a2d6ad-04ac-766e-a05f-35a1c9d397b5	t
01a2d6ad-0a90-7ebf-8461-8844e0a9b27a	t
01a2d6ad-0bde-7a28-bf51-f039141e3bb9	t
01a2d6ad-0bf3-70ec-86cc-f5b0edef902b	t
01a2d6ad-0c0a-7305-a43f-bc9da6aaadb2	t
01a2d6ad-0c25-783c-84a2-ce06d1cacf25	t
01a2d6ad-0c44-7340-a158-d1557a6e9796	t
01a2d6ad-0c61-74d3-b5cc-5e8937a72b75	t
01a2d6ad-0c64-7a79-aaf2-d4a8b911d013	t
01a2d6ad-0c69-7dab-bd11-cc2f3b1e6eb0	t
01a2d6ad-0c73-77b7-ad3e-417edbff0c84	t
01a2d6ad-0c95-7599-b06b-81ad59ab99cd	t
01a2d6ad-0cd1-7a9a-bdd0-a35c38b01525	t
01a2d6ad-0d13-7d75-8b21-0b3f638d411b	t
01a2d6ad-0d2f-792a-9abb-e87d287ee361	t
01a2d6ad-0d34-79b8-ac6d-2083f007ec33	t
01a2d6ad-0d38-76fb-bbf1-d1f86c1cad07	t
01a2d6ad-0d3b-7936-9352-d8b84fe4f414	t
01a2d6ad-0d45-729f-aa7a-2a9ba7251f1b	t
01a2d6ad-0dc9-7410-82d4-4bd41d888043	t
01a2d6ad-0e02-7bd7-8edb-e228b09b0fe6	t
01a2d6ad-0e83-7a23-9230-eb7791134d87	t
01a2d6ad-0e85-7131-b030-78de005b1577	t
01a2d6ad-0e90-7d87-9bbf-d018d45a7932	t
01a2d6ad-0e9d-76ca-99b2-dbe86370d84f	t
01a2d6ad-0ea8-7a6a-966a-feef8e74c2d7	t
01a2d6ad-0eae-7878-9188-918fc61694b1	t
01a2d6ad-0eca-7dc4-aaea-b277d8695b8f	t
01a2d6ad-0ed2-76a6-a093-05b8f94cb69a	t
01a2d6ad-0edd-798b-82a9-6ae322c70482	t
01a2d6ad-0efc-787d-af5c-6693578e7156	t
01a2d6ad-0f00-7d01-9c96-e5a9ac52f17e	t
01a2d6ad-0f07-71d3-bdc6-611d3365add6	t
01a2d6ad-0f10-7751-86cc-ae746c3f00a8	t
01a2d6ad-0f13-73ce-8e5b-c6472cd15147	t
01a2d6ad-0f19-7196-987c-4a6c86415a9b	t
01a2d6ad-0f1e-7a2d-b490-191c50d2bf8b	t
01a2d6ad-0f28-7ac6-818a-e9eaedbec357	t
01a2d6ad-0f2d-712d-a38f-c70306a7d089	t
01a2d6ad-0f2e-7a2d-a47f-87aede485de5	t
01a2d6ad-0f35-765a-bfd3-e7585283f3f3	t
01a2d6ad-0f3d-7a49-9349-422c984143b3	t
01a2d6ad-0f64-7cf4-959a-5b068151bbdc	t
01a2d6ad-0f60-7db3-8211-31bf53431076	t
01a2d6ad-0f6b-75d1-9e36-9159a536b964	t
01a2d6ad-0f72-71e2-901f-ca6693e46166	t
01a2d6ad-0f73-7a84-af86-452e831a1d9b	t
01a2d6ad-0f76-7c30-9d7a-6279c5212c18	t
01a2d6ad-103e-7953-9dd8-46c5223520fe	t
01a2d6ad-1045-74c4-8c42-0c9964c4dc4c	t
01a2d6ad-12a2-7456-bad7-c80ec6a99d65	t
01a2d6ad-12b3-7c5d-8fb6-46ea3824bbaf	t
01a2d6ad-12b9-7983-af21-e66d80c4b7ad	t
01a2d6ad-12c8-7ad5-a1e0-2347936bcc0d	t
01a2d6ad-12cb-7b5f-baab-85905decd781	t
01a2d6ad-12ce-7899-9bfb-5c733d407e5c	t
01a2d6ad-12d4-79c3-bdc2-fff518545247	t
01a2d6ad-12ee-7cee-ba3f-d0a7d452944c	t
01a2d6ad-12f9-7acf-9837-bcf69749d465	t
01a2d6ad-12fc-79d5-8c50-b4d3121815ca	t
01a2d6ad-1305-7b8e-b2dd-b36fcbcaee73	t
01a2d6ad-130c-7529-bc40-e2af1d3550a0	t
01a2d6ad-1314-7d9c-8c2c-ace182c0583b	t
01a2d6ad-1324-7e47-ad76-7f72c56f4697	t
01a2d6ad-1328-7dad-8b5c-f9c9a845922d	t
01a2d6ad-1330-7b24-8454-f961c3a94d4e	t
01a2d6ad-1339-70a5-905a-cf4e999e75eb	t
01a2d6ad-134f-700d-aa68-694b2499f7d3	t
01a2d6ad-1353-7ae0-bee0-e383b431fefb	t
01a2d6ad-135e-72c1-9106-c6a59c7d46fc	t
01a2d6ad-1368-7d0a-8585-c0876ea9f3d3	t
01a2d6ad-136d-733f-9bf1-3e71c2beaa06	t
01a2d6ad-1370-7c0f-a4b0-558d87634370	t
01a2d6ad-13c4-7b4f-b63d-a8d255528746	t
01a2d6ad-1415-7251-9884-9db64113526b	t
01a2d6ad-1437-7403-b5be-24fdd6a336ba	t
01a2d6ad-143b-79dc-aebc-929d3b0b7021	t
\.
COPY public.deliveries (id, webhook_id, event_id, body, status, failures, attempts, next_attempt_at, finished_at) FROM stdin;
01a2d6ad-0f67-7d67-b28a-4f9a3c8fe655	01a2d6ad-049c-7a5a-b7bd-3227e9ffda06	01a2d6ad-0efc-7000-a741-fdd911fa4890_0	{"id":"01a2d6ad-0efc-7000-a741-fdd911fa4890_0","type":"team.completed","timestamp":"2027-01-02T13:53:15.549Z","cursor":"37","data":{"team_id":"01a2d6ad-0efc-7000-a741-fdd911fa4890","group_buy_id":"01a2d6ad-0c57-72e5-b3ce-12d146eff0ae","sku_id":"01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d","size":3,"members":[{"order_id":"01a2d6ad-0efc-7001-ba29-ecd4806fd17c","user_id":"买家 o'ne","out_trade_no":null},{"order_id":"01a2d6ad-0f10-7000-9c8e-b3be66424e32","user_id":"u-e338879313a6","out_trade_no":null},{"order_id":"01a2d6ad-0f19-7000-890b-204bc96901f4","user_id":"u-226395cbd2a6","out_trade_no":null}]}}	succeeded	0	[{"at": "2027-01-02T13:53:15.637Z", "error": null, "duration_ms": 1, "http_status": 200}]	\N	2027-01-02 13:53:15.638783+00
\.
COPY public.flash_sales (id, sku_id, price, starts_at, ends_at, per_user_limit, payment_window_seconds, queue_seconds, guard, paused, closed_at, version, created_at) FROM stdin;
01a2d6ad-0c40-7d9b-939b-17d11259b43b	01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041	500	2027-01-02 13:53:13.802+00	2999-01-01 00:00:00+00	1	900	\N	none	f	\N	1	2027-01-02 13:53:14.816358+00
01a2d6ad-12d3-7585-8930-483eb8dbaab9	01a2d6ad-12cd-79b2-b616-4906b63749e9	500	2027-01-02 13:53:15.498+00	2027-01-02 14:53:16.498+00	1	15	14	none	f	\N	1	2027-01-02 13:53:16.499153+00
\.
COPY public.group_buy_skus (group_buy_id, sku_id, listed, seats_open, participants, teams, completed_teams, failed_teams) FROM stdin;
01a2d6ad-0c57-72e5-b3ce-12d146eff0ae	01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	t	0	3	1	1	0
01a2d6ad-1347-72d2-8629-7328718c9b17	01a2d6ad-1338-71ff-b400-26461e656e52	t	2	1	1	0	0
\.
COPY public.group_buys (id, status, source, channel, starts_at, ends_at, team_size, team_window_seconds, discount, per_user_limit, payment_window_seconds, unit_cap, see_audience_id, join_audience_id, discount_audience_id, webhook_id, complete_short_teams) FROM stdin;
01a2d6ad-0c57-72e5-b3ce-12d146eff0ae	active	\N	\N	2027-01-02 13:53:13.838+00	2999-01-01 00:00:00+00	3	3600	{"kind":"amount_off","amount":200}	1	900	\N	\N	\N	\N	\N	f
01a2d6ad-1347-72d2-8629-7328718c9b17	active	\N	\N	2027-01-02 13:53:15.614+00	2027-01-02 14:53:16.614+00	3	15	{"kind":"amount_off","amount":200}	1	900	\N	\N	\N	\N	\N	f
\.
COPY public.login_tickets (id, secret_hash, openid, expires_at) FROM stdin;
01a2d6ad-142f-7a5e-abca-f2aee83dce0f	JTSYJPJd7BfbrCLLOUQ4_jR4cjqn7ENvIj41IFpo9mQ	\N	2027-01-02 13:58:16.847+00
\.
COPY public.orders (id, flash_sale_id, created_at, pay_deadline, due_at, total, shipping_fee, paid_amount, refunded_amount, units, version, open_attempts, shippable, refund_requested, user_id, kind, status, lines, lines_of, request_key, request_content, payment_id, payment_provider, address, phone_key, refund_request, carrier, tracking_number, held_at, cancelled_at, cancel_reason, cancel_note, seat, team_id, group_buy_id, out_trade_no, source, channel, history) FROM stdin;
01a2d6ad-0d2f-7000-a42e-2e8a10811801	\N	2027-01-02 13:53:15.055+00	2027-01-02 14:23:15.055+00	\N	16300	300	16300	16300	2	6	0	f	f	买家 o'ne	regular	refunded	[{"sku_id":"01a2d6ad-0a8b-7e91-9461-7dcad0891e3c","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d6ad-0d38-7000-a9ad-bf4496b4a6ab	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T13:53:15.064Z", "by": "admin", "type": "payment.recorded", "amount": 16300, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6ad-0d38-7000-a9ad-bf4496b4a6ab"}, {"at": "2027-01-02T13:53:15.064Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T13:53:15.064Z", "by": "system", "type": "order.shippable", "status": "paid"}, {"at": "2027-01-02T13:53:15.421Z", "by": "admin", "type": "refund.created", "cause": "staff", "amount": 16300, "status": "paid", "refund_id": "01a2d6ad-0e9d-7000-9566-899eff530856"}, {"at": "2027-01-02T13:53:15.421Z", "by": "admin", "type": "order.refunded", "status": "refunded"}, {"at": "2027-01-02T13:53:15.432Z", "by": "admin", "type": "refund.succeeded", "cause": "staff", "amount": 16300, "status": "refunded", "refund_id": "01a2d6ad-0e9d-7000-9566-899eff530856"}]
01a2d6ad-0d3b-7000-9b46-cfbb82f62754	\N	2027-01-02 13:53:15.067+00	2027-01-02 14:23:15.067+00	\N	16300	300	16300	0	2	4	0	f	t	买家 o'ne	regular	paid	[{"sku_id":"01a2d6ad-0a8b-7e91-9461-7dcad0891e3c","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d6ad-0d45-7000-8be8-3d52e67ef9a8	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	{"status":"open","reason":"Cracked","amount":16300,"created_at":"2027-01-02T13:53:15.438Z","note":null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T13:53:15.077Z", "by": "admin", "type": "payment.recorded", "amount": 16300, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6ad-0d45-7000-8be8-3d52e67ef9a8"}, {"at": "2027-01-02T13:53:15.077Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T13:53:15.077Z", "by": "system", "type": "order.shippable", "status": "paid"}, {"at": "2027-01-02T13:53:15.438Z", "by": "buyer", "type": "refund_request.opened", "amount": 16300, "reason": "Cracked", "status": "paid"}]
01a2d6ad-0ec9-7000-b01e-7106b3acfba7	01a2d6ad-0c40-7d9b-939b-17d11259b43b	2027-01-02 13:53:15.465+00	2027-01-02 14:08:15.465+00	\N	500	\N	500	500	1	3	0	f	f	买家 o'ne	flash	cancelled	[{"sku_id":"01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041","code":"POT-M","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"M"},"quantity":1,"unit_price":500}]	\N	febb3d4e-a813-127f-0d30-ae6f81ccf104	25869050143434918	\N	\N	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	2027-01-02 13:53:15.473+00	buyer	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T13:53:15.473Z", "by": "buyer", "type": "order.cancelled", "cause": "buyer", "status": "cancelled"}, {"at": "2027-01-02T13:53:15.485Z", "by": "admin", "type": "payment.recorded", "amount": 500, "status": "cancelled", "provider": "merchant", "payment_id": "01a2d6ad-0edd-7000-bc0f-8e80fb279d35"}, {"at": "2027-01-02T13:53:15.485Z", "by": "system", "type": "refund.created", "cause": "order_cancelled", "amount": 500, "status": "cancelled", "refund_id": "01a2d6ad-0edd-7001-a4be-4370e2ec6a50"}]
01a2d6ad-0f19-7000-890b-204bc96901f4	\N	2027-01-02 13:53:15.545+00	2027-01-02 14:08:15.545+00	\N	7800	\N	7800	0	1	3	0	f	f	u-226395cbd2a6	group	paid	[{"sku_id":"01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d6ad-0f1d-7000-a3c4-7727c949a8ca	merchant	\N	\N	\N	\N	\N	\N	\N	\N	\N	won	01a2d6ad-0efc-7000-a741-fdd911fa4890	01a2d6ad-0c57-72e5-b3ce-12d146eff0ae	\N	\N	\N	[{"at": "2027-01-02T13:53:15.549Z", "by": "admin", "type": "payment.recorded", "amount": 7800, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6ad-0f1d-7000-a3c4-7727c949a8ca"}, {"at": "2027-01-02T13:53:15.549Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T13:53:15.549Z", "by": "system", "type": "order.team_completed", "status": "paid"}]
01a2d6ad-0c90-7000-9669-874a4c873032	\N	2027-01-02 13:53:14.896+00	2027-01-02 14:23:14.896+00	\N	16300	300	16300	0	2	7	0	f	f	买家 o'ne	regular	completed	[{"sku_id":"01a2d6ad-0a8b-7e91-9461-7dcad0891e3c","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d6ad-0cd1-7000-8939-d73f692a6d30	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	Post	TRACK-1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T13:53:14.961Z", "by": "admin", "type": "payment.recorded", "amount": 16300, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6ad-0cd1-7000-8939-d73f692a6d30"}, {"at": "2027-01-02T13:53:14.961Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T13:53:14.961Z", "by": "system", "type": "order.shippable", "status": "paid"}, {"at": "2027-01-02T13:53:15.209Z", "by": "admin", "type": "order.ready_to_ship", "status": "ready_to_ship"}, {"at": "2027-01-02T13:53:15.397Z", "by": "admin", "type": "order.shipped", "status": "shipped", "carrier": "Post", "tracking_number": "TRACK-1"}, {"at": "2027-01-02T13:53:15.408Z", "by": "buyer", "type": "order.received", "status": "received"}, {"at": "2027-01-02T13:53:16.450Z", "by": "system", "type": "order.completed", "status": "completed"}]
01a2d6ad-12b3-7000-86f6-40ae16db71f5	01a2d6ad-0c40-7d9b-939b-17d11259b43b	2027-01-02 13:53:16.467+00	2027-01-02 14:08:16.467+00	\N	500	\N	500	0	1	3	0	t	f	买家 o'ne	flash	paid	[{"sku_id":"01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041","code":"POT-M","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"M"},"quantity":1,"unit_price":500}]	\N	\N	\N	01a2d6ad-12b9-7000-ab99-9b0a2b0a7938	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T13:53:16.473Z", "by": "admin", "type": "payment.recorded", "amount": 500, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6ad-12b9-7000-ab99-9b0a2b0a7938"}, {"at": "2027-01-02T13:53:16.473Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T13:53:16.473Z", "by": "system", "type": "order.shippable", "status": "paid"}]
01a2d6ad-12ee-7000-a819-5ca04606eff0	01a2d6ad-12d3-7585-8930-483eb8dbaab9	2027-01-02 13:53:16.526+00	2027-01-02 13:53:31.526+00	2027-01-02 13:53:31.526+00	500	\N	0	0	1	1	1	f	f	u-67ee7e1c1622	flash	pending_payment	[{"sku_id":"01a2d6ad-12cd-79b2-b616-4906b63749e9","code":"7bf66e2f42bb","title":"Phone 128G black","options":{},"quantity":1,"unit_price":500}]	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T13:53:16.540Z", "by": "buyer", "type": "payment.started", "status": "pending_payment", "provider": "sandbox", "attempt_id": "01a2d6ad-12f9-7000-bbf1-2472ae3ac07f"}]
01a2d6ad-0efc-7001-ba29-ecd4806fd17c	\N	2027-01-02 13:53:15.516+00	2027-01-02 14:08:15.516+00	\N	7800	\N	7800	0	1	4	0	t	f	买家 o'ne	group	paid	[{"sku_id":"01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d6ad-0f07-7000-98b1-1d3fcf607d53	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	won	01a2d6ad-0efc-7000-a741-fdd911fa4890	01a2d6ad-0c57-72e5-b3ce-12d146eff0ae	\N	\N	\N	[{"at": "2027-01-02T13:53:15.527Z", "by": "admin", "type": "payment.recorded", "amount": 7800, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6ad-0f07-7000-98b1-1d3fcf607d53"}, {"at": "2027-01-02T13:53:15.527Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T13:53:15.549Z", "by": "system", "type": "order.team_completed", "status": "paid"}, {"at": "2027-01-02T13:53:15.549Z", "by": "system", "type": "order.shippable", "status": "paid"}]
01a2d6ad-0f10-7000-9c8e-b3be66424e32	\N	2027-01-02 13:53:15.536+00	2027-01-02 14:08:15.536+00	\N	7800	\N	7800	0	1	3	0	f	f	u-e338879313a6	group	paid	[{"sku_id":"01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d6ad-0f13-7000-a5ff-1189b24c5475	merchant	\N	\N	\N	\N	\N	\N	\N	\N	\N	won	01a2d6ad-0efc-7000-a741-fdd911fa4890	01a2d6ad-0c57-72e5-b3ce-12d146eff0ae	\N	\N	\N	[{"at": "2027-01-02T13:53:15.539Z", "by": "admin", "type": "payment.recorded", "amount": 7800, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6ad-0f13-7000-a5ff-1189b24c5475"}, {"at": "2027-01-02T13:53:15.539Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T13:53:15.549Z", "by": "system", "type": "order.team_completed", "status": "paid"}]
01a2d6ad-0f28-7000-95fa-e204a3f75c0f	\N	2027-01-02 13:53:15.56+00	2027-01-02 14:23:15.56+00	\N	8300	300	8300	100	1	5	0	f	f	u-13c2007cbf5e	regular	paid	[{"sku_id":"01a2d6ad-0a8b-7e91-9461-7dcad0891e3c","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":1,"unit_price":8000}]	\N	\N	\N	01a2d6ad-0f35-7000-b349-43a85c492bfa	sandbox	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T13:53:15.566Z", "by": "buyer", "type": "payment.started", "status": "pending_payment", "provider": "sandbox", "attempt_id": "01a2d6ad-0f2c-7000-aabe-b6ef96d89784"}, {"at": "2027-01-02T13:53:15.573Z", "by": "system", "type": "payment.recorded", "amount": 8300, "status": "pending_payment", "provider": "sandbox", "payment_id": "01a2d6ad-0f35-7000-b349-43a85c492bfa"}, {"at": "2027-01-02T13:53:15.573Z", "by": "system", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T13:53:15.581Z", "by": "admin", "type": "refund.created", "cause": "staff", "amount": 100, "status": "paid", "refund_id": "01a2d6ad-0f3d-7000-a71a-5331f2597f85"}, {"at": "2027-01-02T13:53:15.634Z", "by": "system", "type": "refund.succeeded", "cause": "staff", "amount": 100, "status": "paid", "refund_id": "01a2d6ad-0f3d-7000-a71a-5331f2597f85"}]
01a2d6ad-1314-7000-a446-8d405caedfdd	\N	2027-01-02 13:53:16.564+00	2027-01-02 14:23:16.564+00	2027-01-02 13:53:31.592+00	1300	300	1300	0	1	5	0	f	f	买家 o'ne	regular	shipped	[{"sku_id":"01a2d6ad-1308-7b58-85d5-6913b8612f3d","code":"3de9543670b3","title":"Phone 128G black","options":{},"quantity":1,"unit_price":1000}]	\N	\N	\N	01a2d6ad-1324-7000-a5b3-44e6b443dcd3	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	Post	TRACK-1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T13:53:16.580Z", "by": "admin", "type": "payment.recorded", "amount": 1300, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6ad-1324-7000-a5b3-44e6b443dcd3"}, {"at": "2027-01-02T13:53:16.580Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T13:53:16.580Z", "by": "system", "type": "order.shippable", "status": "paid"}, {"at": "2027-01-02T13:53:16.584Z", "by": "admin", "type": "order.ready_to_ship", "status": "ready_to_ship"}, {"at": "2027-01-02T13:53:16.592Z", "by": "admin", "type": "order.shipped", "status": "shipped", "carrier": "Post", "tracking_number": "TRACK-1"}]
01a2d6ad-1353-7001-b8c3-5f40b7974116	\N	2027-01-02 13:53:16.627+00	2027-01-02 13:53:31.627+00	\N	800	\N	800	0	1	3	0	f	f	u-13fe1ba6a9e2	group	paid	[{"sku_id":"01a2d6ad-1338-71ff-b400-26461e656e52","code":"d4d411399ec9","title":"Phone 128G black","options":{},"quantity":1,"unit_price":800}]	\N	\N	\N	01a2d6ad-1370-7000-9abf-7abc9aa156b8	sandbox	\N	\N	\N	\N	\N	\N	\N	\N	\N	waiting	01a2d6ad-1353-7000-aa6a-0dbd5e8a3ca9	01a2d6ad-1347-72d2-8629-7328718c9b17	\N	\N	\N	[{"at": "2027-01-02T13:53:16.648Z", "by": "buyer", "type": "payment.started", "status": "pending_payment", "provider": "sandbox", "attempt_id": "01a2d6ad-135e-7000-b39a-402376b6b040"}, {"at": "2027-01-02T13:53:16.656Z", "by": "system", "type": "payment.recorded", "amount": 800, "status": "pending_payment", "provider": "sandbox", "payment_id": "01a2d6ad-1370-7000-9abf-7abc9aa156b8"}, {"at": "2027-01-02T13:53:16.656Z", "by": "system", "type": "order.paid", "status": "paid"}]
\.
COPY public.outbox (id, order_ids, entries, subject_id, type, data, webhook_id, last_position, created_at) FROM stdin;
1	{01a2d6ad-0c90-7000-9669-874a4c873032}	{0}	\N	\N	\N	\N	1	2027-01-02 13:53:14.889155+00
2	{01a2d6ad-0c90-7000-9669-874a4c873032,01a2d6ad-0c90-7000-9669-874a4c873032,01a2d6ad-0c90-7000-9669-874a4c873032}	{1,2,3}	\N	\N	\N	\N	4	2027-01-02 13:53:14.958277+00
3	{01a2d6ad-0d2f-7000-a42e-2e8a10811801}	{0}	\N	\N	\N	\N	5	2027-01-02 13:53:15.055214+00
4	{01a2d6ad-0d2f-7000-a42e-2e8a10811801,01a2d6ad-0d2f-7000-a42e-2e8a10811801,01a2d6ad-0d2f-7000-a42e-2e8a10811801}	{1,2,3}	\N	\N	\N	\N	8	2027-01-02 13:53:15.063996+00
5	{01a2d6ad-0d3b-7000-9b46-cfbb82f62754}	{0}	\N	\N	\N	\N	9	2027-01-02 13:53:15.067307+00
6	{01a2d6ad-0d3b-7000-9b46-cfbb82f62754,01a2d6ad-0d3b-7000-9b46-cfbb82f62754,01a2d6ad-0d3b-7000-9b46-cfbb82f62754}	{1,2,3}	\N	\N	\N	\N	12	2027-01-02 13:53:15.076785+00
7	{01a2d6ad-0c90-7000-9669-874a4c873032}	{4}	\N	\N	\N	\N	13	2027-01-02 13:53:15.207228+00
8	{01a2d6ad-0c90-7000-9669-874a4c873032}	{5}	\N	\N	\N	\N	14	2027-01-02 13:53:15.394363+00
9	{01a2d6ad-0c90-7000-9669-874a4c873032}	{6}	\N	\N	\N	\N	15	2027-01-02 13:53:15.408505+00
10	{01a2d6ad-0d2f-7000-a42e-2e8a10811801,01a2d6ad-0d2f-7000-a42e-2e8a10811801}	{4,5}	\N	\N	\N	\N	17	2027-01-02 13:53:15.416757+00
11	{01a2d6ad-0d2f-7000-a42e-2e8a10811801}	{6}	\N	\N	\N	\N	18	2027-01-02 13:53:15.429463+00
12	{01a2d6ad-0d3b-7000-9b46-cfbb82f62754}	{4}	\N	\N	\N	\N	19	2027-01-02 13:53:15.43639+00
13	{01a2d6ad-0ec9-7000-b01e-7106b3acfba7}	{0}	\N	\N	\N	\N	20	2027-01-02 13:53:15.460303+00
14	{01a2d6ad-0ec9-7000-b01e-7106b3acfba7}	{1}	\N	\N	\N	\N	21	2027-01-02 13:53:15.47271+00
15	{01a2d6ad-0ec9-7000-b01e-7106b3acfba7,01a2d6ad-0ec9-7000-b01e-7106b3acfba7}	{2,3}	\N	\N	\N	\N	23	2027-01-02 13:53:15.485236+00
16	{01a2d6ad-0efc-7001-ba29-ecd4806fd17c}	{0}	\N	\N	\N	\N	24	2027-01-02 13:53:15.505434+00
17	{01a2d6ad-0efc-7001-ba29-ecd4806fd17c,01a2d6ad-0efc-7001-ba29-ecd4806fd17c}	{1,2}	\N	\N	\N	\N	26	2027-01-02 13:53:15.526665+00
18	{01a2d6ad-0f10-7000-9c8e-b3be66424e32}	{0}	\N	\N	\N	\N	27	2027-01-02 13:53:15.53085+00
19	{01a2d6ad-0f10-7000-9c8e-b3be66424e32,01a2d6ad-0f10-7000-9c8e-b3be66424e32}	{1,2}	\N	\N	\N	\N	29	2027-01-02 13:53:15.53893+00
20	{01a2d6ad-0f19-7000-890b-204bc96901f4}	{0}	\N	\N	\N	\N	30	2027-01-02 13:53:15.544533+00
21	{01a2d6ad-0f19-7000-890b-204bc96901f4,01a2d6ad-0f19-7000-890b-204bc96901f4,01a2d6ad-0efc-7001-ba29-ecd4806fd17c,01a2d6ad-0f10-7000-9c8e-b3be66424e32,01a2d6ad-0f19-7000-890b-204bc96901f4,01a2d6ad-0efc-7001-ba29-ecd4806fd17c}	{1,2,3,3,3,4}	\N	\N	\N	\N	36	2027-01-02 13:53:15.549659+00
22	{NULL}	{0}	01a2d6ad-0efc-7000-a741-fdd911fa4890	team.completed	{"team_id":"01a2d6ad-0efc-7000-a741-fdd911fa4890","group_buy_id":"01a2d6ad-0c57-72e5-b3ce-12d146eff0ae","sku_id":"01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d","size":3,"members":[{"order_id":"01a2d6ad-0efc-7001-ba29-ecd4806fd17c","user_id":"买家 o'ne","out_trade_no":null},{"order_id":"01a2d6ad-0f10-7000-9c8e-b3be66424e32","user_id":"u-e338879313a6","out_trade_no":null},{"order_id":"01a2d6ad-0f19-7000-890b-204bc96901f4","user_id":"u-226395cbd2a6","out_trade_no":null}]}	\N	37	2027-01-02 13:53:15.549+00
23	{01a2d6ad-0f28-7000-95fa-e204a3f75c0f}	{0}	\N	\N	\N	\N	38	2027-01-02 13:53:15.560101+00
24	{01a2d6ad-0f28-7000-95fa-e204a3f75c0f}	{1}	\N	\N	\N	\N	39	2027-01-02 13:53:15.566407+00
25	{01a2d6ad-0f28-7000-95fa-e204a3f75c0f,01a2d6ad-0f28-7000-95fa-e204a3f75c0f}	{2,3}	\N	\N	\N	\N	41	2027-01-02 13:53:15.572844+00
26	{01a2d6ad-0f28-7000-95fa-e204a3f75c0f}	{4}	\N	\N	\N	\N	42	2027-01-02 13:53:15.580726+00
27	{01a2d6ad-0f28-7000-95fa-e204a3f75c0f}	{5}	\N	\N	\N	\N	43	2027-01-02 13:53:15.633599+00
28	{01a2d6ad-0c90-7000-9669-874a4c873032}	{7}	\N	\N	\N	\N	44	2027-01-02 13:53:16.445359+00
29	{01a2d6ad-12b3-7000-86f6-40ae16db71f5}	{0}	\N	\N	\N	\N	45	2027-01-02 13:53:16.467281+00
30	{01a2d6ad-12b3-7000-86f6-40ae16db71f5,01a2d6ad-12b3-7000-86f6-40ae16db71f5,01a2d6ad-12b3-7000-86f6-40ae16db71f5}	{1,2,3}	\N	\N	\N	\N	48	2027-01-02 13:53:16.473169+00
31	{01a2d6ad-12ee-7000-a819-5ca04606eff0}	{0}	\N	\N	\N	\N	49	2027-01-02 13:53:16.526446+00
32	{01a2d6ad-12ee-7000-a819-5ca04606eff0}	{1}	\N	\N	\N	\N	50	2027-01-02 13:53:16.540407+00
33	{01a2d6ad-1314-7000-a446-8d405caedfdd}	{0}	\N	\N	\N	\N	51	2027-01-02 13:53:16.56453+00
34	{01a2d6ad-1314-7000-a446-8d405caedfdd,01a2d6ad-1314-7000-a446-8d405caedfdd,01a2d6ad-1314-7000-a446-8d405caedfdd}	{1,2,3}	\N	\N	\N	\N	54	2027-01-02 13:53:16.580361+00
35	{01a2d6ad-1314-7000-a446-8d405caedfdd}	{4}	\N	\N	\N	\N	55	2027-01-02 13:53:16.584134+00
36	{01a2d6ad-1314-7000-a446-8d405caedfdd}	{5}	\N	\N	\N	\N	56	2027-01-02 13:53:16.592032+00
37	{01a2d6ad-1353-7001-b8c3-5f40b7974116}	{0}	\N	\N	\N	\N	57	2027-01-02 13:53:16.627164+00
38	{01a2d6ad-1353-7001-b8c3-5f40b7974116}	{1}	\N	\N	\N	\N	58	2027-01-02 13:53:16.648509+00
39	{01a2d6ad-1353-7001-b8c3-5f40b7974116,01a2d6ad-1353-7001-b8c3-5f40b7974116}	{2,3}	\N	\N	\N	\N	60	2027-01-02 13:53:16.656414+00
\.
COPY public.payment_attempts (id, order_id, amount, created_at, expires_at, next_check_at, asked_at, provider, method, status, reference, client) FROM stdin;
01a2d6ad-0f2c-7000-aabe-b6ef96d89784	01a2d6ad-0f28-7000-95fa-e204a3f75c0f	8300	2027-01-02 13:53:15.564+00	2027-01-02 14:23:15.56+00	\N	\N	sandbox	click	paid	\N	\N
01a2d6ad-12f9-7000-bbf1-2472ae3ac07f	01a2d6ad-12ee-7000-a819-5ca04606eff0	500	2027-01-02 13:53:16.537+00	2027-01-02 13:53:31.526+00	2027-01-02 13:53:21.54+00	\N	sandbox	click	open	\N	{}
01a2d6ad-135e-7000-b39a-402376b6b040	01a2d6ad-1353-7001-b8c3-5f40b7974116	800	2027-01-02 13:53:16.638+00	2027-01-02 13:53:31.627+00	\N	\N	sandbox	click	paid	\N	\N
\.
COPY public.payments (id, order_id, amount, paid_at, created_at, accepted, provider, reference, source, channel) FROM stdin;
01a2d6ad-0cd1-7000-8939-d73f692a6d30	01a2d6ad-0c90-7000-9669-874a4c873032	16300	2027-01-02 13:53:14.961+00	2027-01-02 13:53:14.961+00	t	merchant	pay-8a865a967bcf	\N	\N
01a2d6ad-0d38-7000-a9ad-bf4496b4a6ab	01a2d6ad-0d2f-7000-a42e-2e8a10811801	16300	2027-01-02 13:53:15.064+00	2027-01-02 13:53:15.064+00	t	merchant	pay-72387a8c18a2	\N	\N
01a2d6ad-0d45-7000-8be8-3d52e67ef9a8	01a2d6ad-0d3b-7000-9b46-cfbb82f62754	16300	2027-01-02 13:53:15.077+00	2027-01-02 13:53:15.077+00	t	merchant	pay-8ef65b41d53f	\N	\N
01a2d6ad-0edd-7000-bc0f-8e80fb279d35	01a2d6ad-0ec9-7000-b01e-7106b3acfba7	500	2027-01-02 13:53:15.485+00	2027-01-02 13:53:15.485+00	f	merchant	pay-42d01b415ce0	\N	\N
01a2d6ad-0f07-7000-98b1-1d3fcf607d53	01a2d6ad-0efc-7001-ba29-ecd4806fd17c	7800	2027-01-02 13:53:15.527+00	2027-01-02 13:53:15.527+00	t	merchant	pay-dfd366cceb94	\N	\N
01a2d6ad-0f13-7000-a5ff-1189b24c5475	01a2d6ad-0f10-7000-9c8e-b3be66424e32	7800	2027-01-02 13:53:15.539+00	2027-01-02 13:53:15.539+00	t	merchant	pay-fb726b51b74f	\N	\N
01a2d6ad-0f1d-7000-a3c4-7727c949a8ca	01a2d6ad-0f19-7000-890b-204bc96901f4	7800	2027-01-02 13:53:15.549+00	2027-01-02 13:53:15.549+00	t	merchant	pay-9966e7a99442	\N	\N
01a2d6ad-0f35-7000-b349-43a85c492bfa	01a2d6ad-0f28-7000-95fa-e204a3f75c0f	8300	2027-01-02 13:53:15.572+00	2027-01-02 13:53:15.573+00	t	sandbox	01a2d6ad-0f2c-7000-aabe-b6ef96d89784	\N	\N
01a2d6ad-12b9-7000-ab99-9b0a2b0a7938	01a2d6ad-12b3-7000-86f6-40ae16db71f5	500	2027-01-02 13:53:16.473+00	2027-01-02 13:53:16.473+00	t	merchant	pay-01ec68147645	\N	\N
01a2d6ad-1324-7000-a5b3-44e6b443dcd3	01a2d6ad-1314-7000-a446-8d405caedfdd	1300	2027-01-02 13:53:16.58+00	2027-01-02 13:53:16.58+00	t	merchant	pay-d31d56fda987	\N	\N
01a2d6ad-1370-7000-9abf-7abc9aa156b8	01a2d6ad-1353-7001-b8c3-5f40b7974116	800	2027-01-02 13:53:16.653+00	2027-01-02 13:53:16.656+00	t	sandbox	01a2d6ad-135e-7000-b39a-402376b6b040	\N	\N
\.
COPY public.products (id, code, title, description, brand, category, images, attributes, status, version, created_at) FROM stdin;
01a2d6ad-0a8b-7d7b-b81d-915b4c70d63f	01a2d6ad-0a8b-7d7b-b81d-915b4c70d63f	茶壶 "Teapot" 🫖	Two\nlines\twith a \\	Kiln	Kitchen	["https://shop.example/pot.png"]	{"material":"clay"}	active	1	2027-01-02 13:53:14.380022+00
01a2d6ad-0be9-7850-b49b-70154ba73381	01a2d6ad-0be9-7850-b49b-70154ba73381	Phone 128G black				[]	{}	draft	1	2027-01-02 13:53:14.729627+00
01a2d6ad-12cd-79ab-b20c-78d2dbee05f7	01a2d6ad-12cd-79ab-b20c-78d2dbee05f7	Phone 128G black				[]	{}	active	1	2027-01-02 13:53:16.493631+00
01a2d6ad-1308-7b4e-b289-04a903275267	01a2d6ad-1308-7b4e-b289-04a903275267	Phone 128G black				[]	{}	active	1	2027-01-02 13:53:16.552746+00
01a2d6ad-1338-71f5-a9ab-cdefc9550054	01a2d6ad-1338-71f5-a9ab-cdefc9550054	Phone 128G black				[]	{}	active	1	2027-01-02 13:53:16.60015+00
\.
COPY public.provider_turns (provider, next_at) FROM stdin;
sandbox	2027-01-02 13:53:15.866643+00
\.
COPY public.refunds (id, order_id, payment_id, amount, status, cause, note, restock, created_at, provider, failure, next_check_at, sent_at, tries, voided, reference) FROM stdin;
01a2d6ad-0e9d-7000-9566-899eff530856	01a2d6ad-0d2f-7000-a42e-2e8a10811801	01a2d6ad-0d38-7000-a9ad-bf4496b4a6ab	16300	succeeded	staff	\N	[{"sku_id":"01a2d6ad-0a8b-7e91-9461-7dcad0891e3c","quantity":1}]	2027-01-02 13:53:15.421+00	merchant	\N	\N	\N	0	1	\N
01a2d6ad-0edd-7001-a4be-4370e2ec6a50	01a2d6ad-0ec9-7000-b01e-7106b3acfba7	01a2d6ad-0edd-7000-bc0f-8e80fb279d35	500	pending	order_cancelled	\N	[]	2027-01-02 13:53:15.485+00	merchant	\N	\N	\N	0	0	\N
01a2d6ad-0f3d-7000-a71a-5331f2597f85	01a2d6ad-0f28-7000-95fa-e204a3f75c0f	01a2d6ad-0f35-7000-b349-43a85c492bfa	100	succeeded	staff	\N	[]	2027-01-02 13:53:15.581+00	sandbox	\N	\N	2027-01-02 13:53:15.616403+00	0	0	\N
\.
COPY public.replays (name, content, status, reply, created_at) FROM stdin;
d648ca44-a589-74bb-c71d-8063c95023bd	14273814991485805	200	{"id":"01a2d6ad-0a8b-7e91-9461-7dcad0891e3c","product_id":"01a2d6ad-0a8b-7d7b-b81d-915b4c70d63f","code":"POT-S","options":{"size":"S"},"price":8000,"status":"active","available":107,"reserved":0,"sold":0,"in_sales":0}	2027-01-02 13:53:14.710293+00
\.
COPY public.sale_attempts (sale_id, outcome, count) FROM stdin;
01a2d6ad-0c40-7d9b-939b-17d11259b43b	accepted	2
01a2d6ad-12d3-7585-8930-483eb8dbaab9	accepted	1
01a2d6ad-12d3-7585-8930-483eb8dbaab9	queued	1
\.
COPY public.sale_queue (sale_id, user_id, ticket, quantity, polled_at, expires_at, request_key, request_content, address, phone_key) FROM stdin;
01a2d6ad-12d3-7585-8930-483eb8dbaab9	u-be7303e170a4	1	1	2027-01-02 13:53:16.549+00	2027-01-02 13:53:30.549+00	\N	0	\N	\N
\.
COPY public.schema_migrations (version, applied_at) FROM stdin;
1	2027-01-02 13:53:12.581916+00
\.
COPY public.settings_log (id, actor, changes, created_at) FROM stdin;
01a2d6ad-0c64-7a6c-95af-e6392c994c17	admin	[{"name":"auto_complete_seconds","from":2592000,"to":1},{"name":"shipping_fee","from":0,"to":300}]	2027-01-02 13:53:14.852442+00
01a2d6ad-12cb-7b51-ba46-30eb5864242b	admin	[{"name":"auto_receive_seconds","from":604800,"to":15}]	2027-01-02 13:53:16.491192+00
\.
COPY public.shop (only_row, currency, settings, settings_version, keys_pruned_to) FROM stdin;
t	CNY	{"auto_complete_seconds":1,"auto_receive_seconds":15,"shipping_fee":300}	3	00000000-0000-0000-0000-000000000000
\.
COPY public.skus (id, product_id, code, options, price, status) FROM stdin;
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0a8b-7d7b-b81d-915b4c70d63f	POT-S	{"size":"S"}	8000	active
01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041	01a2d6ad-0a8b-7d7b-b81d-915b4c70d63f	POT-M	{"size":"M"}	8000	active
01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	01a2d6ad-0a8b-7d7b-b81d-915b4c70d63f	POT-L	{"size":"L"}	8000	active
01a2d6ad-0be9-787c-a01c-2d86a8bbcf06	01a2d6ad-0be9-7850-b49b-70154ba73381	37ba31e47722	{}	1000	active
01a2d6ad-12cd-79b2-b616-4906b63749e9	01a2d6ad-12cd-79ab-b20c-78d2dbee05f7	7bf66e2f42bb	{}	1000	active
01a2d6ad-1308-7b58-85d5-6913b8612f3d	01a2d6ad-1308-7b4e-b289-04a903275267	3de9543670b3	{}	1000	active
01a2d6ad-1338-71ff-b400-26461e656e52	01a2d6ad-1338-71f5-a9ab-cdefc9550054	d4d411399ec9	{}	1000	active
\.
COPY public.staff_keys (id, name, role, hash, created_at, revoked_at) FROM stdin;
01a2d6ad-04ab-796e-b0c8-4345093fa991	warehouse	fulfilment	M3e-AqZINzm6e1b1cAOhZ61CRUO3VaYpUlybR88xbew	2027-01-02 13:53:12.875694+00	\N
\.
COPY public.stock_moves (sku_id, id, pool_id, kind, available, in_sales, reserved, sold, reason, actor, order_ids, quantities, created_at) FROM stdin;
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0a8b-7ec5-ac22-a79a9c6625cd	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 13:53:14.380022+00
01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041	01a2d6ad-0a8b-7f56-8ee3-595d91426b0d	01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 13:53:14.380022+00
01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	01a2d6ad-0a8b-7f57-a7a6-38b717b96426	01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 13:53:14.380022+00
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0bd8-7098-a8b3-20d9ae9d8da8	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	received	7	0	0	0	delivery	admin	{}	{}	2027-01-02 13:53:14.710293+00
01a2d6ad-0be9-787c-a01c-2d86a8bbcf06	01a2d6ad-0be9-78d4-a115-517d49b91747	01a2d6ad-0be9-787c-a01c-2d86a8bbcf06	received	1	0	0	0	opening stock	admin	{}	{}	2027-01-02 13:53:14.729627+00
01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041	01a2d6ad-0c40-7ddd-8967-8ad645b3efa7	01a2d6ad-0c40-7d9b-939b-17d11259b43b	allotted	-10	10	0	0	\N	admin	{}	{}	2027-01-02 13:53:14.816358+00
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0c95-755a-87c3-551e95313cf8	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	ordered	-2	0	2	0	\N	\N	{01a2d6ad-0c90-7000-9669-874a4c873032}	{2}	2027-01-02 13:53:14.889155+00
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0cd1-7a1a-9e83-ecba18def91a	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	sold	0	0	-2	2	\N	\N	{01a2d6ad-0c90-7000-9669-874a4c873032}	{2}	2027-01-02 13:53:14.958277+00
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0d2f-78f8-a8e9-cb2144353325	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	ordered	-2	0	2	0	\N	\N	{01a2d6ad-0d2f-7000-a42e-2e8a10811801}	{2}	2027-01-02 13:53:15.055214+00
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0d38-76c4-aabb-d6fcc528d614	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	sold	0	0	-2	2	\N	\N	{01a2d6ad-0d2f-7000-a42e-2e8a10811801}	{2}	2027-01-02 13:53:15.063996+00
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0d3b-7903-a1a8-d5c69b2d369e	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	ordered	-2	0	2	0	\N	\N	{01a2d6ad-0d3b-7000-9b46-cfbb82f62754}	{2}	2027-01-02 13:53:15.067307+00
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0d45-7266-bc21-08547348a536	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	sold	0	0	-2	2	\N	\N	{01a2d6ad-0d3b-7000-9b46-cfbb82f62754}	{2}	2027-01-02 13:53:15.076785+00
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0e9d-7640-a067-9c06645bbc9c	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	restocked	1	0	0	-1	\N	\N	{01a2d6ad-0d2f-7000-a42e-2e8a10811801}	{1}	2027-01-02 13:53:15.416757+00
01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041	01a2d6ad-0eca-7d76-8e4b-b304cb0e5097	01a2d6ad-0c40-7d9b-939b-17d11259b43b	ordered	0	-1	1	0	\N	\N	{01a2d6ad-0ec9-7000-b01e-7106b3acfba7}	{1}	2027-01-02 13:53:15.460303+00
01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041	01a2d6ad-0ed2-7685-a1fc-28eeeec5c932	01a2d6ad-0c40-7d9b-939b-17d11259b43b	released	0	1	-1	0	\N	\N	{01a2d6ad-0ec9-7000-b01e-7106b3acfba7}	{1}	2027-01-02 13:53:15.47271+00
01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	01a2d6ad-0efc-77fa-ba61-0acb5167fddf	01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	ordered	-1	0	1	0	\N	\N	{01a2d6ad-0efc-7001-ba29-ecd4806fd17c}	{1}	2027-01-02 13:53:15.505434+00
01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	01a2d6ad-0f07-71a2-b82c-b7d0e152bd69	01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	sold	0	0	-1	1	\N	\N	{01a2d6ad-0efc-7001-ba29-ecd4806fd17c}	{1}	2027-01-02 13:53:15.526665+00
01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	01a2d6ad-0f10-7714-92af-f75e7c981421	01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	ordered	-1	0	1	0	\N	\N	{01a2d6ad-0f10-7000-9c8e-b3be66424e32}	{1}	2027-01-02 13:53:15.53085+00
01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	01a2d6ad-0f13-73b4-b744-b288995a7b4a	01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	sold	0	0	-1	1	\N	\N	{01a2d6ad-0f10-7000-9c8e-b3be66424e32}	{1}	2027-01-02 13:53:15.53893+00
01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	01a2d6ad-0f19-7165-aab0-6efa2fcc7f94	01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	ordered	-1	0	1	0	\N	\N	{01a2d6ad-0f19-7000-890b-204bc96901f4}	{1}	2027-01-02 13:53:15.544533+00
01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	01a2d6ad-0f1e-79d3-9534-db7bdbd93cb7	01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	sold	0	0	-1	1	\N	\N	{01a2d6ad-0f19-7000-890b-204bc96901f4}	{1}	2027-01-02 13:53:15.549659+00
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0f28-7a8f-935b-62a2c67748ab	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	ordered	-1	0	1	0	\N	\N	{01a2d6ad-0f28-7000-95fa-e204a3f75c0f}	{1}	2027-01-02 13:53:15.560101+00
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0f35-763b-96ea-0e4aaf1eb572	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	sold	0	0	-1	1	\N	\N	{01a2d6ad-0f28-7000-95fa-e204a3f75c0f}	{1}	2027-01-02 13:53:15.572844+00
01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041	01a2d6ad-12b3-7c27-8c61-1bd043d8daca	01a2d6ad-0c40-7d9b-939b-17d11259b43b	ordered	0	-1	1	0	\N	\N	{01a2d6ad-12b3-7000-86f6-40ae16db71f5}	{1}	2027-01-02 13:53:16.467281+00
01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041	01a2d6ad-12b9-7959-98ba-efb19a943db0	01a2d6ad-0c40-7d9b-939b-17d11259b43b	sold	0	0	-1	1	\N	\N	{01a2d6ad-12b3-7000-86f6-40ae16db71f5}	{1}	2027-01-02 13:53:16.473169+00
01a2d6ad-12cd-79b2-b616-4906b63749e9	01a2d6ad-12cd-79cd-b1d7-8544123e06d7	01a2d6ad-12cd-79b2-b616-4906b63749e9	received	1	0	0	0	opening stock	admin	{}	{}	2027-01-02 13:53:16.493631+00
01a2d6ad-12cd-79b2-b616-4906b63749e9	01a2d6ad-12d3-75a8-95b0-aa63f5de747e	01a2d6ad-12d3-7585-8930-483eb8dbaab9	allotted	-1	1	0	0	\N	admin	{}	{}	2027-01-02 13:53:16.499153+00
01a2d6ad-12cd-79b2-b616-4906b63749e9	01a2d6ad-12ee-7cad-ad4e-b1920e0defe0	01a2d6ad-12d3-7585-8930-483eb8dbaab9	ordered	0	-1	1	0	\N	\N	{01a2d6ad-12ee-7000-a819-5ca04606eff0}	{1}	2027-01-02 13:53:16.526446+00
01a2d6ad-1308-7b58-85d5-6913b8612f3d	01a2d6ad-1308-7b81-819c-bd56c0b83257	01a2d6ad-1308-7b58-85d5-6913b8612f3d	received	10	0	0	0	opening stock	admin	{}	{}	2027-01-02 13:53:16.552746+00
01a2d6ad-1308-7b58-85d5-6913b8612f3d	01a2d6ad-1314-7d88-8551-45828178a557	01a2d6ad-1308-7b58-85d5-6913b8612f3d	ordered	-1	0	1	0	\N	\N	{01a2d6ad-1314-7000-a446-8d405caedfdd}	{1}	2027-01-02 13:53:16.56453+00
01a2d6ad-1308-7b58-85d5-6913b8612f3d	01a2d6ad-1324-7e25-be96-95cebead6886	01a2d6ad-1308-7b58-85d5-6913b8612f3d	sold	0	0	-1	1	\N	\N	{01a2d6ad-1314-7000-a446-8d405caedfdd}	{1}	2027-01-02 13:53:16.580361+00
01a2d6ad-1338-71ff-b400-26461e656e52	01a2d6ad-1338-7219-896b-46b3dc45f244	01a2d6ad-1338-71ff-b400-26461e656e52	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 13:53:16.60015+00
01a2d6ad-1338-71ff-b400-26461e656e52	01a2d6ad-1353-7aa7-861b-d7b8fa76d363	01a2d6ad-1338-71ff-b400-26461e656e52	ordered	-1	0	1	0	\N	\N	{01a2d6ad-1353-7001-b8c3-5f40b7974116}	{1}	2027-01-02 13:53:16.627164+00
01a2d6ad-1338-71ff-b400-26461e656e52	01a2d6ad-1370-7be2-be90-d549d063819a	01a2d6ad-1338-71ff-b400-26461e656e52	sold	0	0	-1	1	\N	\N	{01a2d6ad-1353-7001-b8c3-5f40b7974116}	{1}	2027-01-02 13:53:16.656414+00
\.
COPY public.stock_pools (id, sku_id, received, available, reserved, sold, passed_on, version, closed) FROM stdin;
01a2d6ad-0be9-787c-a01c-2d86a8bbcf06	01a2d6ad-0be9-787c-a01c-2d86a8bbcf06	1	1	0	0	0	0	f
01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041	01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041	100	90	0	0	10	1	f
01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	100	97	0	3	0	6	f
01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	01a2d6ad-0a8b-7e91-9461-7dcad0891e3c	107	101	0	6	0	10	f
01a2d6ad-0c40-7d9b-939b-17d11259b43b	01a2d6ad-0a8b-7e98-8dcf-d9e8343a4041	10	9	0	1	0	4	f
01a2d6ad-12cd-79b2-b616-4906b63749e9	01a2d6ad-12cd-79b2-b616-4906b63749e9	1	0	0	0	1	1	f
01a2d6ad-12d3-7585-8930-483eb8dbaab9	01a2d6ad-12cd-79b2-b616-4906b63749e9	1	0	1	0	0	1	f
01a2d6ad-1308-7b58-85d5-6913b8612f3d	01a2d6ad-1308-7b58-85d5-6913b8612f3d	10	9	0	1	0	2	f
01a2d6ad-1338-71ff-b400-26461e656e52	01a2d6ad-1338-71ff-b400-26461e656e52	100	99	0	1	0	2	f
\.
COPY public.teams (id, group_buy_id, sku_id, original_price, pay_price, ends_at, size, locked, paid, payment_window_seconds, lot, completes_short, status) FROM stdin;
01a2d6ad-0efc-7000-a741-fdd911fa4890	01a2d6ad-0c57-72e5-b3ce-12d146eff0ae	01a2d6ad-0a8b-7e9a-8e2e-ea37cd113c4d	8000	7800	2027-01-02 14:53:15.516+00	3	3	3	900	441	f	complete
01a2d6ad-1353-7000-aa6a-0dbd5e8a3ca9	01a2d6ad-1347-72d2-8629-7328718c9b17	01a2d6ad-1338-71ff-b400-26461e656e52	1000	800	2027-01-02 13:53:31.627+00	3	1	1	900	31222	f	forming
\.
COPY public.webhooks (id, url, events, status, secret, "position", team_position, created_at) FROM stdin;
01a2d6ad-049c-7a5a-b7bd-3227e9ffda06	http://127.0.0.1:36887	["team.*"]	disabled	whsec_cR4EJOflWvZnFEDp3wroX67HvPhX9W93/r9682pjG8uW	43	37	2027-01-02 13:53:12.860675+00
\.
COPY public.wechat_identities (appid, openid, unionid, user_id) FROM stdin;
wx0000000000000002	person@wx0000000000000002	\N	~wechat:01a2d6ad-143b-7930-8a34-7b6999563540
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
CREATE INDEX orders_by_buyer ON public.orders USING btree (user_id, flash_sale_id);
CREATE INDEX orders_by_due_time ON public.orders USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX orders_by_key ON public.orders USING btree (request_key) WHERE (request_key IS NOT NULL);
CREATE INDEX orders_by_offer ON public.orders USING btree (group_buy_id) WHERE (group_buy_id IS NOT NULL);
CREATE INDEX orders_by_phone ON public.orders USING btree (phone_key) WHERE (phone_key IS NOT NULL);
CREATE INDEX orders_by_sale ON public.orders USING btree (flash_sale_id) WHERE (kind = 'flash'::text);
CREATE INDEX orders_by_status ON public.orders USING btree (status, id) WHERE (status <> 'pending_payment'::text);
CREATE INDEX orders_by_team ON public.orders USING btree (team_id) WHERE (team_id IS NOT NULL);
CREATE INDEX orders_by_tracking_number ON public.orders USING btree (tracking_number) WHERE (tracking_number IS NOT NULL);
CREATE UNIQUE INDEX orders_by_trade_number ON public.orders USING btree (out_trade_no, user_id) WHERE (out_trade_no IS NOT NULL);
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
CREATE INDEX sale_queue_expires_at_idx ON public.sale_queue USING btree (expires_at);
CREATE INDEX sale_queue_request_key_idx ON public.sale_queue USING btree (request_key) WHERE (request_key IS NOT NULL);
CREATE INDEX sale_queue_sale_id_ticket_idx ON public.sale_queue USING btree (sale_id, ticket);
CREATE INDEX skus_product_id_id_idx ON public.skus USING btree (product_id, id);
CREATE INDEX staff_keys_id_idx ON public.staff_keys USING btree (id) WHERE (revoked_at IS NULL);
CREATE INDEX stock_pools_sku_id_idx ON public.stock_pools USING btree (sku_id);
CREATE INDEX teams_ends_at_idx ON public.teams USING btree (ends_at) WHERE (status = 'forming'::text);
CREATE INDEX teams_group_buy_id_idx ON public.teams USING btree (group_buy_id);
CREATE INDEX teams_group_buy_id_sku_id_lot_idx ON public.teams USING btree (group_buy_id, sku_id, lot) WHERE (status = 'forming'::text);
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
