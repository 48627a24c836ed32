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
01a2d6e0-6727-719b-8023-c3a9346a6907	买家 o'ne	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N
\.
COPY public.audience_members (audience_id, user_id) FROM stdin;
01a2d6e0-670b-7399-8ddf-71e296222a12	买家 o'ne
\.
COPY public.audiences (id, edition, name, rule, refresh_hours, member_count, filled_at) FROM stdin;
01a2d6e0-670b-7399-8ddf-71e296222a12	01a2d6e0-670f-755b-a29e-3f5090b1754b	Regulars	\N	24	1	2027-01-02 14:49:20.39822+00
\.
COPY public.cart_lines (user_id, sku_id, quantity, added_at) FROM stdin;
买家 o'ne	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	2	2027-01-02 14:49:20.42548+00
\.
COPY public.commit_marks (id, committed) FROM stdin;
01a2d6e0-60b1-7c00-b3b6-04cdf84e8811	t
01a2d6e0-60ed-7202-9fed-2ec9f6344b52	t
01a2d6e0-610a-76d2-8308-52fd6aafbb11	t
01a2d6e0-6119-7f98-9b4f-346caba18daf	t
01a2d6e0-66fd-7365-9738-ccd146602cdb	t
01a2d6e0-6701-7e80-95f5-04df6dedc5cb	t
01a2d6e0-6708-7952-a57b-5054be469fd3	t
01a2d6e0-670c-7234-8f27-0709daf7bb66	t
01a2d6e0-6711-7e73-b7b6-ed109104ca25	t
01a2d6e0-6717-72b6-8eb7-edc441bcdd84	t
01a2d6e0-671f-7b23-8d64-cac993b19bc4	t
01a2d6e0-6722-700e-8b11-28cbd3362d06	t
01a2d6e0-6727-7bce-9291-9b74237b1208	t
01a2d6e0-672b-7adb-9cdd-8fc70755c532	t
01a2d6e0-673f-7e58-8e2e-981623ceac5b	t
01a2d6e0-6757-7d06-8a13-73a6bd7a304d	t
01a2d6e0-675d-7b64-8017-61e81c9f58c3	t
01a2d6e0-6761-7243-a63d-1dcbb7185b0a	t
01a2d6e0-6764-76d2-9218-5d6d60d0a83a	t
01a2d6e0-6767-7bf2-a536-96453029a7d3	t
01a2d6e0-676d-78da-9265-1a29ca627745	t
01a2d6e0-6775-7362-af85-a4f6030b82ed	t
01a2d6e0-677b-7763-87b6-02c3dfe72da5	t
01a2d6e0-6780-7e00-bbbf-7acaf380c3c1	t
01a2d6e0-678a-7c80-9829-8533eb886348	t
01a2d6e0-6792-737b-b7f1-df1a3b7ea705	t
01a2d6e0-67ac-781c-86e2-bd7136835045	t
01a2d6e0-67b3-7b4a-a430-bd63c1777b2e	t
01a2d6e0-67b6-74ee-b460-2dcbb60ffc17	t
01a2d6e0-67cf-7002-8e2a-fc28366af29c	t
01a2d6e0-67d3-7e10-9e6a-28c3e5be5eb1	t
01a2d6e0-67d8-70b8-84bc-fbdf9caae2ae	t
01a2d6e0-67dc-7657-8b2b-fa02c9a1ac0b	t
01a2d6e0-67e0-75a8-ad0a-384ace7c26ad	t
01a2d6e0-67e1-743c-9120-64f39d30f629	t
01a2d6e0-67e3-7d89-aacb-5533647e177f	t
01a2d6e0-67e5-7fcf-b0b0-9f038fbded90	t
01a2d6e0-67e8-760c-b41f-4a0518c554cf	t
01a2d6e0-67ed-7a78-bf3a-78ff37b80b4e	t
01a2d6e0-67f0-7caf-9083-83390022808b	t
01a2d6e0-67f2-7436-94f0-f7fe5f5ba7d3	t
01a2d6e0-67f6-77f0-8d78-8663bb0320bf	t
01a2d6e0-67fb-707b-b93a-7875ed86698f	t
01a2d6e0-68af-793f-a5c5-6a322c9e7292	t
01a2d6e0-68b1-7a3d-b05a-e6fc830b1fb4	t
01a2d6e0-68b3-73e5-9ee0-3d5b55f20a44	t
01a2d6e0-68b5-7f42-bdd1-51f3c46341c4	t
01a2d6e0-68b6-7f51-895a-b5061f85c651	t
01a2d6e0-68b9-7fdf-a28a-7405f9a4d687	t
01a2d6e0-697d-7aa1-837c-821e212d79ae	t
01a2d6e0-697f-7658-a9cf-d4c3b5f069df	t
01a2d6e0-6b72-7794-b9e4-69fc77d49074	t
01a2d6e0-6b7e-70ff-92b4-5908f99db07b	t
01a2d6e0-6b81-700c-859e-12eaa1d6d57f	t
01a2d6e0-6b86-71be-9bdd-da7f82033d51	t
01a2d6e0-6b88-7019-943f-90fb0bcfe354	t
01a2d6e0-6b8c-7e54-a474-9aeb9482539c	t
01a2d6e0-6b91-7f6f-b6cc-278c6ad5f8dd	t
01a2d6e0-6b97-7494-8c6a-1cd84d431d11	t
01a2d6e0-6b99-7f6f-b455-1527f76ce494	t
01a2d6e0-6b9a-7adf-a8fd-93cb4db68260	t
01a2d6e0-6b9d-736c-b19a-afd1e4b53025	t
01a2d6e0-6ba1-75f9-89af-17727a6bfa59	t
01a2d6e0-6ba3-76f1-a687-92e84c692627	t
01a2d6e0-6ba5-7808-8123-5a7172364166	t
01a2d6e0-6ba7-7bb5-83b6-eee7bd992712	t
01a2d6e0-6baa-7680-8e27-20b129998dce	t
01a2d6e0-6bad-77f5-9640-56a1877c3558	t
01a2d6e0-6bb2-72c3-8738-d2830947815e	t
01a2d6e0-6bb4-7765-9ebc-39d5bdf9b062	t
01a2d6e0-6bb6-7e2a-a70c-f7d3ac69435f	t
01a2d6e0-6bb7-7931-8020-97cfdfb6ee38	t
01a2d6e0-6bba-7183-a87d-bc2faa4d367e	t
01a2d6e0-6bda-7721-a2bc-0f0b50bf1673	t
01a2d6e0-6bff-7d4c-81e9-99f9a0088cd3	t
01a2d6e0-6c03-75ea-9011-adc8b63bd801	t
01a2d6e0-6c21-7ad3-9c9b-21cad3ccef54	t
\.
COPY public.deliveries (id, webhook_id, event_id, body, status, failures, attempts, next_attempt_at, finished_at) FROM stdin;
01a2d6e0-68b0-7c5f-af78-0cd3c67aa5ba	01a2d6e0-6109-79b5-acaf-f0219f602d67	01a2d6e0-67ce-7000-8073-eeacd6710b58_0	{"id":"01a2d6e0-67ce-7000-8073-eeacd6710b58_0","type":"team.completed","timestamp":"2027-01-02T14:49:20.615Z","cursor":"37","data":{"team_id":"01a2d6e0-67ce-7000-8073-eeacd6710b58","group_buy_id":"01a2d6e0-671b-7ea6-a358-2f21b3f9e60f","sku_id":"01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a","size":3,"members":[{"order_id":"01a2d6e0-67ce-7001-86b8-e2d60a01120d","user_id":"买家 o'ne","out_trade_no":null},{"order_id":"01a2d6e0-67dc-7000-9de6-147da40cc176","user_id":"u-c5a0daccd9bd","out_trade_no":null},{"order_id":"01a2d6e0-67e3-7000-b29f-a57d885f9c2c","user_id":"u-7da6f4aadfa7","out_trade_no":null}]}}	succeeded	0	[{"at": "2027-01-02T14:49:20.820Z", "error": null, "duration_ms": 1, "http_status": 200}]	\N	2027-01-02 14:49:20.822021+00
\.
COPY public.flash_sales (id, sku_id, price, starts_at, ends_at, per_user_limit, payment_window_seconds, queue_seconds, guard, paused, closed_at, version, created_at) FROM stdin;
01a2d6e0-6714-7fea-9849-9d224e9e1baf	01a2d6e0-66f9-7ca0-8cc0-6dd14786213b	500	2027-01-02 14:49:19.404+00	2999-01-01 00:00:00+00	1	900	\N	none	f	\N	1	2027-01-02 14:49:20.404702+00
01a2d6e0-6b8f-733c-9800-9ace9fc997d7	01a2d6e0-6b8a-757a-ae36-7ca051197be0	500	2027-01-02 14:49:20.55+00	2027-01-02 15:49:21.55+00	1	15	14	none	f	\N	1	2027-01-02 14:49:21.550992+00
\.
COPY public.group_buy_skus (group_buy_id, sku_id, listed, seats_open, participants, teams, completed_teams, failed_teams) FROM stdin;
01a2d6e0-671b-7ea6-a358-2f21b3f9e60f	01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	t	0	3	1	1	0
01a2d6e0-6baf-702f-a5bc-af6293c87827	01a2d6e0-6bac-7826-8d12-5379047e1691	t	2	1	1	0	0
\.
COPY public.group_buys (id, status, source, channel, starts_at, ends_at, team_size, team_window_seconds, discount, per_user_limit, payment_window_seconds, unit_cap, see_audience_id, join_audience_id, discount_audience_id, webhook_id, complete_short_teams) FROM stdin;
01a2d6e0-671b-7ea6-a358-2f21b3f9e60f	active	\N	\N	2027-01-02 14:49:19.411+00	2999-01-01 00:00:00+00	3	3600	{"kind":"amount_off","amount":200}	1	900	\N	\N	\N	\N	\N	f
01a2d6e0-6baf-702f-a5bc-af6293c87827	active	\N	\N	2027-01-02 14:49:20.582+00	2027-01-02 15:49:21.582+00	3	15	{"kind":"amount_off","amount":200}	1	900	\N	\N	\N	\N	\N	f
\.
COPY public.login_tickets (id, secret_hash, openid, expires_at) FROM stdin;
01a2d6e0-6bfd-7fc5-9830-ffd39082c5a4	E3ZcMuPQfxe50lSrN8uN8Nf06-qleYtENXRneL0o5nQ	\N	2027-01-02 14:54:21.662+00
\.
COPY public.orders (id, flash_sale_id, created_at, pay_deadline, due_at, total, shipping_fee, paid_amount, refunded_amount, units, version, open_attempts, shippable, refund_requested, user_id, kind, status, lines, lines_of, request_key, request_content, payment_id, payment_provider, address, phone_key, refund_request, carrier, tracking_number, held_at, cancelled_at, cancel_reason, cancel_note, seat, team_id, group_buy_id, out_trade_no, source, channel, history) FROM stdin;
01a2d6e0-675d-7000-ac81-c0e9780fa51e	\N	2027-01-02 14:49:20.477+00	2027-01-02 15:19:20.477+00	\N	16300	300	16300	16300	2	6	0	f	f	买家 o'ne	regular	refunded	[{"sku_id":"01a2d6e0-66f9-7c31-b112-e231fd2f7fc2","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d6e0-6761-7000-a44d-5c938ca88300	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T14:49:20.481Z", "by": "admin", "type": "payment.recorded", "amount": 16300, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6e0-6761-7000-a44d-5c938ca88300"}, {"at": "2027-01-02T14:49:20.481Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T14:49:20.481Z", "by": "system", "type": "order.shippable", "status": "paid"}, {"at": "2027-01-02T14:49:20.512Z", "by": "admin", "type": "refund.created", "cause": "staff", "amount": 16300, "status": "paid", "refund_id": "01a2d6e0-6780-7000-a2cb-ce22ae09ed96"}, {"at": "2027-01-02T14:49:20.512Z", "by": "admin", "type": "order.refunded", "status": "refunded"}, {"at": "2027-01-02T14:49:20.522Z", "by": "admin", "type": "refund.succeeded", "cause": "staff", "amount": 16300, "status": "refunded", "refund_id": "01a2d6e0-6780-7000-a2cb-ce22ae09ed96"}]
01a2d6e0-6764-7000-883d-cf331b0c4807	\N	2027-01-02 14:49:20.484+00	2027-01-02 15:19:20.484+00	\N	16300	300	16300	0	2	4	0	f	t	买家 o'ne	regular	paid	[{"sku_id":"01a2d6e0-66f9-7c31-b112-e231fd2f7fc2","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d6e0-6767-7000-bf07-ea58fc7915b8	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	{"status":"open","reason":"Cracked","amount":16300,"created_at":"2027-01-02T14:49:20.530Z","note":null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T14:49:20.487Z", "by": "admin", "type": "payment.recorded", "amount": 16300, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6e0-6767-7000-bf07-ea58fc7915b8"}, {"at": "2027-01-02T14:49:20.487Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T14:49:20.487Z", "by": "system", "type": "order.shippable", "status": "paid"}, {"at": "2027-01-02T14:49:20.530Z", "by": "buyer", "type": "refund_request.opened", "amount": 16300, "reason": "Cracked", "status": "paid"}]
01a2d6e0-67ab-7000-b252-b4a1812d8400	01a2d6e0-6714-7fea-9849-9d224e9e1baf	2027-01-02 14:49:20.555+00	2027-01-02 15:04:20.555+00	\N	500	\N	500	500	1	3	0	f	f	买家 o'ne	flash	cancelled	[{"sku_id":"01a2d6e0-66f9-7ca0-8cc0-6dd14786213b","code":"POT-M","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"M"},"quantity":1,"unit_price":500}]	\N	febb3d4e-a813-127f-0d30-ae6f81ccf104	4114996566615820	\N	\N	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	2027-01-02 14:49:20.562+00	buyer	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T14:49:20.562Z", "by": "buyer", "type": "order.cancelled", "cause": "buyer", "status": "cancelled"}, {"at": "2027-01-02T14:49:20.566Z", "by": "admin", "type": "payment.recorded", "amount": 500, "status": "cancelled", "provider": "merchant", "payment_id": "01a2d6e0-67b6-7000-8997-c5595ee8748a"}, {"at": "2027-01-02T14:49:20.566Z", "by": "system", "type": "refund.created", "cause": "order_cancelled", "amount": 500, "status": "cancelled", "refund_id": "01a2d6e0-67b6-7001-a8b7-850657855455"}]
01a2d6e0-67e3-7000-b29f-a57d885f9c2c	\N	2027-01-02 14:49:20.611+00	2027-01-02 15:04:20.611+00	\N	7800	\N	7800	0	1	3	0	f	f	u-7da6f4aadfa7	group	paid	[{"sku_id":"01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d6e0-67e7-7000-b385-70f01e7355f8	merchant	\N	\N	\N	\N	\N	\N	\N	\N	\N	won	01a2d6e0-67ce-7000-8073-eeacd6710b58	01a2d6e0-671b-7ea6-a358-2f21b3f9e60f	\N	\N	\N	[{"at": "2027-01-02T14:49:20.615Z", "by": "admin", "type": "payment.recorded", "amount": 7800, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6e0-67e7-7000-b385-70f01e7355f8"}, {"at": "2027-01-02T14:49:20.615Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T14:49:20.615Z", "by": "system", "type": "order.team_completed", "status": "paid"}]
01a2d6e0-673f-7000-84dc-e0a02c6053ff	\N	2027-01-02 14:49:20.447+00	2027-01-02 15:19:20.447+00	\N	16300	300	16300	0	2	7	0	f	f	买家 o'ne	regular	completed	[{"sku_id":"01a2d6e0-66f9-7c31-b112-e231fd2f7fc2","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d6e0-6757-7000-ba1c-a46792aa77fe	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	Post	TRACK-1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T14:49:20.471Z", "by": "admin", "type": "payment.recorded", "amount": 16300, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6e0-6757-7000-ba1c-a46792aa77fe"}, {"at": "2027-01-02T14:49:20.471Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T14:49:20.471Z", "by": "system", "type": "order.shippable", "status": "paid"}, {"at": "2027-01-02T14:49:20.493Z", "by": "admin", "type": "order.ready_to_ship", "status": "ready_to_ship"}, {"at": "2027-01-02T14:49:20.501Z", "by": "admin", "type": "order.shipped", "status": "shipped", "carrier": "Post", "tracking_number": "TRACK-1"}, {"at": "2027-01-02T14:49:20.507Z", "by": "buyer", "type": "order.received", "status": "received"}, {"at": "2027-01-02T14:49:21.522Z", "by": "system", "type": "order.completed", "status": "completed"}]
01a2d6e0-6b7d-7000-b444-c00fe757c032	01a2d6e0-6714-7fea-9849-9d224e9e1baf	2027-01-02 14:49:21.533+00	2027-01-02 15:04:21.533+00	\N	500	\N	500	0	1	3	0	t	f	买家 o'ne	flash	paid	[{"sku_id":"01a2d6e0-66f9-7ca0-8cc0-6dd14786213b","code":"POT-M","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"M"},"quantity":1,"unit_price":500}]	\N	\N	\N	01a2d6e0-6b80-7000-a42a-44cca643b12d	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T14:49:21.536Z", "by": "admin", "type": "payment.recorded", "amount": 500, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6e0-6b80-7000-a42a-44cca643b12d"}, {"at": "2027-01-02T14:49:21.536Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T14:49:21.536Z", "by": "system", "type": "order.shippable", "status": "paid"}]
01a2d6e0-6b97-7000-a10d-620975014f3f	01a2d6e0-6b8f-733c-9800-9ace9fc997d7	2027-01-02 14:49:21.559+00	2027-01-02 14:49:36.559+00	2027-01-02 14:49:36.559+00	500	\N	0	0	1	1	1	f	f	u-69b998b94f30	flash	pending_payment	[{"sku_id":"01a2d6e0-6b8a-757a-ae36-7ca051197be0","code":"17090885b75b","title":"Phone 128G black","options":{},"quantity":1,"unit_price":500}]	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T14:49:21.562Z", "by": "buyer", "type": "payment.started", "status": "pending_payment", "provider": "sandbox", "attempt_id": "01a2d6e0-6b99-7000-95b5-3e7d427fa9bb"}]
01a2d6e0-67ce-7001-86b8-e2d60a01120d	\N	2027-01-02 14:49:20.59+00	2027-01-02 15:04:20.59+00	\N	7800	\N	7800	0	1	4	0	t	f	买家 o'ne	group	paid	[{"sku_id":"01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d6e0-67d7-7000-8052-2d61e8494608	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	won	01a2d6e0-67ce-7000-8073-eeacd6710b58	01a2d6e0-671b-7ea6-a358-2f21b3f9e60f	\N	\N	\N	[{"at": "2027-01-02T14:49:20.599Z", "by": "admin", "type": "payment.recorded", "amount": 7800, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6e0-67d7-7000-8052-2d61e8494608"}, {"at": "2027-01-02T14:49:20.599Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T14:49:20.615Z", "by": "system", "type": "order.team_completed", "status": "paid"}, {"at": "2027-01-02T14:49:20.615Z", "by": "system", "type": "order.shippable", "status": "paid"}]
01a2d6e0-67dc-7000-9de6-147da40cc176	\N	2027-01-02 14:49:20.604+00	2027-01-02 15:04:20.604+00	\N	7800	\N	7800	0	1	3	0	f	f	u-c5a0daccd9bd	group	paid	[{"sku_id":"01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d6e0-67e0-7000-bae1-1af910d9bafc	merchant	\N	\N	\N	\N	\N	\N	\N	\N	\N	won	01a2d6e0-67ce-7000-8073-eeacd6710b58	01a2d6e0-671b-7ea6-a358-2f21b3f9e60f	\N	\N	\N	[{"at": "2027-01-02T14:49:20.608Z", "by": "admin", "type": "payment.recorded", "amount": 7800, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6e0-67e0-7000-bae1-1af910d9bafc"}, {"at": "2027-01-02T14:49:20.608Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T14:49:20.615Z", "by": "system", "type": "order.team_completed", "status": "paid"}]
01a2d6e0-67ed-7000-853d-1ade8f61577f	\N	2027-01-02 14:49:20.621+00	2027-01-02 15:19:20.621+00	\N	8300	300	8300	100	1	5	0	f	f	u-1e93264410ef	regular	paid	[{"sku_id":"01a2d6e0-66f9-7c31-b112-e231fd2f7fc2","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":1,"unit_price":8000}]	\N	\N	\N	01a2d6e0-67f6-7000-b7ca-b107234d595a	sandbox	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T14:49:20.626Z", "by": "buyer", "type": "payment.started", "status": "pending_payment", "provider": "sandbox", "attempt_id": "01a2d6e0-67f0-7000-996e-9e5c15520207"}, {"at": "2027-01-02T14:49:20.630Z", "by": "system", "type": "payment.recorded", "amount": 8300, "status": "pending_payment", "provider": "sandbox", "payment_id": "01a2d6e0-67f6-7000-b7ca-b107234d595a"}, {"at": "2027-01-02T14:49:20.630Z", "by": "system", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T14:49:20.634Z", "by": "admin", "type": "refund.created", "cause": "staff", "amount": 100, "status": "paid", "refund_id": "01a2d6e0-67fa-7000-9269-9ffb088780b5"}, {"at": "2027-01-02T14:49:20.825Z", "by": "system", "type": "refund.succeeded", "cause": "staff", "amount": 100, "status": "paid", "refund_id": "01a2d6e0-67fa-7000-9269-9ffb088780b5"}]
01a2d6e0-6ba3-7000-bd6b-766a033597cf	\N	2027-01-02 14:49:21.571+00	2027-01-02 15:19:21.571+00	2027-01-02 14:49:36.578+00	1300	300	1300	0	1	5	0	f	f	买家 o'ne	regular	shipped	[{"sku_id":"01a2d6e0-6b9f-7829-8238-994dc8b98400","code":"f7c057b05fec","title":"Phone 128G black","options":{},"quantity":1,"unit_price":1000}]	\N	\N	\N	01a2d6e0-6ba5-7000-9f01-934caa790aa0	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	Post	TRACK-1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"at": "2027-01-02T14:49:21.573Z", "by": "admin", "type": "payment.recorded", "amount": 1300, "status": "pending_payment", "provider": "merchant", "payment_id": "01a2d6e0-6ba5-7000-9f01-934caa790aa0"}, {"at": "2027-01-02T14:49:21.573Z", "by": "admin", "type": "order.paid", "status": "paid"}, {"at": "2027-01-02T14:49:21.573Z", "by": "system", "type": "order.shippable", "status": "paid"}, {"at": "2027-01-02T14:49:21.575Z", "by": "admin", "type": "order.ready_to_ship", "status": "ready_to_ship"}, {"at": "2027-01-02T14:49:21.578Z", "by": "admin", "type": "order.shipped", "status": "shipped", "carrier": "Post", "tracking_number": "TRACK-1"}]
01a2d6e0-6bb4-7001-af55-d62280391518	\N	2027-01-02 14:49:21.588+00	2027-01-02 14:49:36.588+00	\N	800	\N	800	0	1	3	0	f	f	u-0147fdf158f2	group	paid	[{"sku_id":"01a2d6e0-6bac-7826-8d12-5379047e1691","code":"9f048d00100f","title":"Phone 128G black","options":{},"quantity":1,"unit_price":800}]	\N	\N	\N	01a2d6e0-6bba-7000-a212-7d061140a7f5	sandbox	\N	\N	\N	\N	\N	\N	\N	\N	\N	waiting	01a2d6e0-6bb4-7000-813e-118662e5db58	01a2d6e0-6baf-702f-a5bc-af6293c87827	\N	\N	\N	[{"at": "2027-01-02T14:49:21.591Z", "by": "buyer", "type": "payment.started", "status": "pending_payment", "provider": "sandbox", "attempt_id": "01a2d6e0-6bb6-7000-9cd3-403a2c29a85d"}, {"at": "2027-01-02T14:49:21.594Z", "by": "system", "type": "payment.recorded", "amount": 800, "status": "pending_payment", "provider": "sandbox", "payment_id": "01a2d6e0-6bba-7000-a212-7d061140a7f5"}, {"at": "2027-01-02T14:49:21.594Z", "by": "system", "type": "order.paid", "status": "paid"}]
\.
COPY public.outbox (id, order_ids, entries, subject_id, type, data, webhook_id, last_position, created_at) FROM stdin;
1	{01a2d6e0-673f-7000-84dc-e0a02c6053ff}	{0}	\N	\N	\N	\N	1	2027-01-02 14:49:20.440382+00
2	{01a2d6e0-673f-7000-84dc-e0a02c6053ff,01a2d6e0-673f-7000-84dc-e0a02c6053ff,01a2d6e0-673f-7000-84dc-e0a02c6053ff}	{1,2,3}	\N	\N	\N	\N	4	2027-01-02 14:49:20.467895+00
3	{01a2d6e0-675d-7000-ac81-c0e9780fa51e}	{0}	\N	\N	\N	\N	5	2027-01-02 14:49:20.477303+00
4	{01a2d6e0-675d-7000-ac81-c0e9780fa51e,01a2d6e0-675d-7000-ac81-c0e9780fa51e,01a2d6e0-675d-7000-ac81-c0e9780fa51e}	{1,2,3}	\N	\N	\N	\N	8	2027-01-02 14:49:20.480495+00
5	{01a2d6e0-6764-7000-883d-cf331b0c4807}	{0}	\N	\N	\N	\N	9	2027-01-02 14:49:20.484115+00
6	{01a2d6e0-6764-7000-883d-cf331b0c4807,01a2d6e0-6764-7000-883d-cf331b0c4807,01a2d6e0-6764-7000-883d-cf331b0c4807}	{1,2,3}	\N	\N	\N	\N	12	2027-01-02 14:49:20.487282+00
7	{01a2d6e0-673f-7000-84dc-e0a02c6053ff}	{4}	\N	\N	\N	\N	13	2027-01-02 14:49:20.489818+00
8	{01a2d6e0-673f-7000-84dc-e0a02c6053ff}	{5}	\N	\N	\N	\N	14	2027-01-02 14:49:20.498626+00
9	{01a2d6e0-673f-7000-84dc-e0a02c6053ff}	{6}	\N	\N	\N	\N	15	2027-01-02 14:49:20.507055+00
10	{01a2d6e0-675d-7000-ac81-c0e9780fa51e,01a2d6e0-675d-7000-ac81-c0e9780fa51e}	{4,5}	\N	\N	\N	\N	17	2027-01-02 14:49:20.510026+00
11	{01a2d6e0-675d-7000-ac81-c0e9780fa51e}	{6}	\N	\N	\N	\N	18	2027-01-02 14:49:20.520012+00
12	{01a2d6e0-6764-7000-883d-cf331b0c4807}	{4}	\N	\N	\N	\N	19	2027-01-02 14:49:20.528625+00
13	{01a2d6e0-67ab-7000-b252-b4a1812d8400}	{0}	\N	\N	\N	\N	20	2027-01-02 14:49:20.546831+00
14	{01a2d6e0-67ab-7000-b252-b4a1812d8400}	{1}	\N	\N	\N	\N	21	2027-01-02 14:49:20.561667+00
15	{01a2d6e0-67ab-7000-b252-b4a1812d8400,01a2d6e0-67ab-7000-b252-b4a1812d8400}	{2,3}	\N	\N	\N	\N	23	2027-01-02 14:49:20.565933+00
16	{01a2d6e0-67ce-7001-86b8-e2d60a01120d}	{0}	\N	\N	\N	\N	24	2027-01-02 14:49:20.581502+00
17	{01a2d6e0-67ce-7001-86b8-e2d60a01120d,01a2d6e0-67ce-7001-86b8-e2d60a01120d}	{1,2}	\N	\N	\N	\N	26	2027-01-02 14:49:20.599574+00
18	{01a2d6e0-67dc-7000-9de6-147da40cc176}	{0}	\N	\N	\N	\N	27	2027-01-02 14:49:20.602984+00
19	{01a2d6e0-67dc-7000-9de6-147da40cc176,01a2d6e0-67dc-7000-9de6-147da40cc176}	{1,2}	\N	\N	\N	\N	29	2027-01-02 14:49:20.607788+00
20	{01a2d6e0-67e3-7000-b29f-a57d885f9c2c}	{0}	\N	\N	\N	\N	30	2027-01-02 14:49:20.610924+00
21	{01a2d6e0-67e3-7000-b29f-a57d885f9c2c,01a2d6e0-67e3-7000-b29f-a57d885f9c2c,01a2d6e0-67ce-7001-86b8-e2d60a01120d,01a2d6e0-67dc-7000-9de6-147da40cc176,01a2d6e0-67e3-7000-b29f-a57d885f9c2c,01a2d6e0-67ce-7001-86b8-e2d60a01120d}	{1,2,3,3,3,4}	\N	\N	\N	\N	36	2027-01-02 14:49:20.615229+00
22	{NULL}	{0}	01a2d6e0-67ce-7000-8073-eeacd6710b58	team.completed	{"team_id":"01a2d6e0-67ce-7000-8073-eeacd6710b58","group_buy_id":"01a2d6e0-671b-7ea6-a358-2f21b3f9e60f","sku_id":"01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a","size":3,"members":[{"order_id":"01a2d6e0-67ce-7001-86b8-e2d60a01120d","user_id":"买家 o'ne","out_trade_no":null},{"order_id":"01a2d6e0-67dc-7000-9de6-147da40cc176","user_id":"u-c5a0daccd9bd","out_trade_no":null},{"order_id":"01a2d6e0-67e3-7000-b29f-a57d885f9c2c","user_id":"u-7da6f4aadfa7","out_trade_no":null}]}	\N	37	2027-01-02 14:49:20.615+00
23	{01a2d6e0-67ed-7000-853d-1ade8f61577f}	{0}	\N	\N	\N	\N	38	2027-01-02 14:49:20.621293+00
24	{01a2d6e0-67ed-7000-853d-1ade8f61577f}	{1}	\N	\N	\N	\N	39	2027-01-02 14:49:20.625961+00
25	{01a2d6e0-67ed-7000-853d-1ade8f61577f,01a2d6e0-67ed-7000-853d-1ade8f61577f}	{2,3}	\N	\N	\N	\N	41	2027-01-02 14:49:20.630013+00
26	{01a2d6e0-67ed-7000-853d-1ade8f61577f}	{4}	\N	\N	\N	\N	42	2027-01-02 14:49:20.633909+00
27	{01a2d6e0-67ed-7000-853d-1ade8f61577f}	{5}	\N	\N	\N	\N	43	2027-01-02 14:49:20.825364+00
28	{01a2d6e0-673f-7000-84dc-e0a02c6053ff}	{7}	\N	\N	\N	\N	44	2027-01-02 14:49:21.518175+00
29	{01a2d6e0-6b7d-7000-b444-c00fe757c032}	{0}	\N	\N	\N	\N	45	2027-01-02 14:49:21.533515+00
30	{01a2d6e0-6b7d-7000-b444-c00fe757c032,01a2d6e0-6b7d-7000-b444-c00fe757c032,01a2d6e0-6b7d-7000-b444-c00fe757c032}	{1,2,3}	\N	\N	\N	\N	48	2027-01-02 14:49:21.536585+00
31	{01a2d6e0-6b97-7000-a10d-620975014f3f}	{0}	\N	\N	\N	\N	49	2027-01-02 14:49:21.558868+00
32	{01a2d6e0-6b97-7000-a10d-620975014f3f}	{1}	\N	\N	\N	\N	50	2027-01-02 14:49:21.562443+00
33	{01a2d6e0-6ba3-7000-bd6b-766a033597cf}	{0}	\N	\N	\N	\N	51	2027-01-02 14:49:21.571128+00
34	{01a2d6e0-6ba3-7000-bd6b-766a033597cf,01a2d6e0-6ba3-7000-bd6b-766a033597cf,01a2d6e0-6ba3-7000-bd6b-766a033597cf}	{1,2,3}	\N	\N	\N	\N	54	2027-01-02 14:49:21.573176+00
35	{01a2d6e0-6ba3-7000-bd6b-766a033597cf}	{4}	\N	\N	\N	\N	55	2027-01-02 14:49:21.575028+00
36	{01a2d6e0-6ba3-7000-bd6b-766a033597cf}	{5}	\N	\N	\N	\N	56	2027-01-02 14:49:21.577762+00
37	{01a2d6e0-6bb4-7001-af55-d62280391518}	{0}	\N	\N	\N	\N	57	2027-01-02 14:49:21.587932+00
38	{01a2d6e0-6bb4-7001-af55-d62280391518}	{1}	\N	\N	\N	\N	58	2027-01-02 14:49:21.591329+00
39	{01a2d6e0-6bb4-7001-af55-d62280391518,01a2d6e0-6bb4-7001-af55-d62280391518}	{2,3}	\N	\N	\N	\N	60	2027-01-02 14:49:21.593757+00
\.
COPY public.payment_attempts (id, order_id, amount, created_at, expires_at, next_check_at, asked_at, provider, method, status, reference, client) FROM stdin;
01a2d6e0-67f0-7000-996e-9e5c15520207	01a2d6e0-67ed-7000-853d-1ade8f61577f	8300	2027-01-02 14:49:20.624+00	2027-01-02 15:19:20.621+00	\N	\N	sandbox	click	paid	\N	\N
01a2d6e0-6b99-7000-95b5-3e7d427fa9bb	01a2d6e0-6b97-7000-a10d-620975014f3f	500	2027-01-02 14:49:21.561+00	2027-01-02 14:49:36.559+00	2027-01-02 14:49:26.562+00	\N	sandbox	click	open	\N	{}
01a2d6e0-6bb6-7000-9cd3-403a2c29a85d	01a2d6e0-6bb4-7001-af55-d62280391518	800	2027-01-02 14:49:21.59+00	2027-01-02 14:49:36.588+00	\N	\N	sandbox	click	paid	\N	\N
\.
COPY public.payments (id, order_id, amount, paid_at, created_at, accepted, provider, reference, source, channel) FROM stdin;
01a2d6e0-6757-7000-ba1c-a46792aa77fe	01a2d6e0-673f-7000-84dc-e0a02c6053ff	16300	2027-01-02 14:49:20.471+00	2027-01-02 14:49:20.471+00	t	merchant	pay-431cebe5527a	\N	\N
01a2d6e0-6761-7000-a44d-5c938ca88300	01a2d6e0-675d-7000-ac81-c0e9780fa51e	16300	2027-01-02 14:49:20.481+00	2027-01-02 14:49:20.481+00	t	merchant	pay-70e43991fedd	\N	\N
01a2d6e0-6767-7000-bf07-ea58fc7915b8	01a2d6e0-6764-7000-883d-cf331b0c4807	16300	2027-01-02 14:49:20.487+00	2027-01-02 14:49:20.487+00	t	merchant	pay-56812db24a2a	\N	\N
01a2d6e0-67b6-7000-8997-c5595ee8748a	01a2d6e0-67ab-7000-b252-b4a1812d8400	500	2027-01-02 14:49:20.566+00	2027-01-02 14:49:20.566+00	f	merchant	pay-2317b62f748e	\N	\N
01a2d6e0-67d7-7000-8052-2d61e8494608	01a2d6e0-67ce-7001-86b8-e2d60a01120d	7800	2027-01-02 14:49:20.599+00	2027-01-02 14:49:20.599+00	t	merchant	pay-dd7c0afef72f	\N	\N
01a2d6e0-67e0-7000-bae1-1af910d9bafc	01a2d6e0-67dc-7000-9de6-147da40cc176	7800	2027-01-02 14:49:20.608+00	2027-01-02 14:49:20.608+00	t	merchant	pay-1b0ebc19a8ae	\N	\N
01a2d6e0-67e7-7000-b385-70f01e7355f8	01a2d6e0-67e3-7000-b29f-a57d885f9c2c	7800	2027-01-02 14:49:20.615+00	2027-01-02 14:49:20.615+00	t	merchant	pay-5a8df5410feb	\N	\N
01a2d6e0-67f6-7000-b7ca-b107234d595a	01a2d6e0-67ed-7000-853d-1ade8f61577f	8300	2027-01-02 14:49:20.629+00	2027-01-02 14:49:20.63+00	t	sandbox	01a2d6e0-67f0-7000-996e-9e5c15520207	\N	\N
01a2d6e0-6b80-7000-a42a-44cca643b12d	01a2d6e0-6b7d-7000-b444-c00fe757c032	500	2027-01-02 14:49:21.536+00	2027-01-02 14:49:21.536+00	t	merchant	pay-7805c078b7ad	\N	\N
01a2d6e0-6ba5-7000-9f01-934caa790aa0	01a2d6e0-6ba3-7000-bd6b-766a033597cf	1300	2027-01-02 14:49:21.573+00	2027-01-02 14:49:21.573+00	t	merchant	pay-3e5644731a8f	\N	\N
01a2d6e0-6bba-7000-a212-7d061140a7f5	01a2d6e0-6bb4-7001-af55-d62280391518	800	2027-01-02 14:49:21.593+00	2027-01-02 14:49:21.594+00	t	sandbox	01a2d6e0-6bb6-7000-9cd3-403a2c29a85d	\N	\N
\.
COPY public.products (id, code, title, description, brand, category, images, attributes, status, version, created_at) FROM stdin;
01a2d6e0-66f9-7bbf-a486-ee57725090c5	01a2d6e0-66f9-7bbf-a486-ee57725090c5	茶壶 "Teapot" 🫖	Two\nlines\twith a \\	Kiln	Kitchen	["https://shop.example/pot.png"]	{"material":"clay"}	active	1	2027-01-02 14:49:20.377929+00
01a2d6e0-6706-71c8-80df-0c2e5f1ef996	01a2d6e0-6706-71c8-80df-0c2e5f1ef996	Phone 128G black				[]	{}	draft	1	2027-01-02 14:49:20.390246+00
01a2d6e0-6b8a-756e-88e7-4535e06d4974	01a2d6e0-6b8a-756e-88e7-4535e06d4974	Phone 128G black				[]	{}	active	1	2027-01-02 14:49:21.54639+00
01a2d6e0-6b9f-781d-82b1-8896284e8a68	01a2d6e0-6b9f-781d-82b1-8896284e8a68	Phone 128G black				[]	{}	active	1	2027-01-02 14:49:21.567545+00
01a2d6e0-6bac-781e-afa7-82cd694c8770	01a2d6e0-6bac-781e-afa7-82cd694c8770	Phone 128G black				[]	{}	active	1	2027-01-02 14:49:21.580538+00
\.
COPY public.provider_turns (provider, next_at) FROM stdin;
sandbox	2027-01-02 14:49:21.07262+00
\.
COPY public.refunds (id, order_id, payment_id, amount, status, cause, note, restock, created_at, provider, failure, next_check_at, sent_at, tries, voided, reference) FROM stdin;
01a2d6e0-6780-7000-a2cb-ce22ae09ed96	01a2d6e0-675d-7000-ac81-c0e9780fa51e	01a2d6e0-6761-7000-a44d-5c938ca88300	16300	succeeded	staff	\N	[{"sku_id":"01a2d6e0-66f9-7c31-b112-e231fd2f7fc2","quantity":1}]	2027-01-02 14:49:20.512+00	merchant	\N	\N	\N	0	1	\N
01a2d6e0-67b6-7001-a8b7-850657855455	01a2d6e0-67ab-7000-b252-b4a1812d8400	01a2d6e0-67b6-7000-8997-c5595ee8748a	500	pending	order_cancelled	\N	[]	2027-01-02 14:49:20.566+00	merchant	\N	\N	\N	0	0	\N
01a2d6e0-67fa-7000-9269-9ffb088780b5	01a2d6e0-67ed-7000-853d-1ade8f61577f	01a2d6e0-67f6-7000-b7ca-b107234d595a	100	succeeded	staff	\N	[]	2027-01-02 14:49:20.634+00	sandbox	\N	\N	2027-01-02 14:49:20.82222+00	0	0	\N
\.
COPY public.replays (name, content, status, reply, created_at) FROM stdin;
d648ca44-a589-74bb-c71d-8063c95023bd	5068564261014165	200	{"id":"01a2d6e0-66f9-7c31-b112-e231fd2f7fc2","product_id":"01a2d6e0-66f9-7bbf-a486-ee57725090c5","code":"POT-S","options":{"size":"S"},"price":8000,"status":"active","available":107,"reserved":0,"sold":0,"in_sales":0}	2027-01-02 14:49:20.383551+00
\.
COPY public.sale_attempts (sale_id, outcome, count) FROM stdin;
01a2d6e0-6714-7fea-9849-9d224e9e1baf	accepted	2
01a2d6e0-6b8f-733c-9800-9ace9fc997d7	accepted	1
01a2d6e0-6b8f-733c-9800-9ace9fc997d7	queued	1
\.
COPY public.sale_queue (sale_id, user_id, ticket, quantity, polled_at, expires_at, request_key, request_content, address, phone_key) FROM stdin;
01a2d6e0-6b8f-733c-9800-9ace9fc997d7	u-fce503f3d7cf	1	1	2027-01-02 14:49:21.565+00	2027-01-02 14:49:35.565+00	\N	0	\N	\N
\.
COPY public.schema_migrations (version, applied_at) FROM stdin;
1	2027-01-02 14:49:18.587977+00
\.
COPY public.settings_log (id, actor, changes, created_at) FROM stdin;
01a2d6e0-6721-7ff7-9472-452777d3a34f	admin	[{"name":"auto_complete_seconds","from":2592000,"to":1},{"name":"shipping_fee","from":0,"to":300}]	2027-01-02 14:49:20.41752+00
01a2d6e0-6b88-700b-93ec-3169d2145f4d	admin	[{"name":"auto_receive_seconds","from":604800,"to":15}]	2027-01-02 14:49:21.543561+00
\.
COPY public.shop (only_row, currency, settings, settings_version, keys_pruned_to) FROM stdin;
t	CNY	{"auto_complete_seconds":1,"auto_receive_seconds":15,"shipping_fee":300}	3	00000000-0000-0000-0000-000000000000
\.
COPY public.skus (id, product_id, code, options, price, status) FROM stdin;
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-66f9-7bbf-a486-ee57725090c5	POT-S	{"size":"S"}	8000	active
01a2d6e0-66f9-7ca0-8cc0-6dd14786213b	01a2d6e0-66f9-7bbf-a486-ee57725090c5	POT-M	{"size":"M"}	8000	active
01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	01a2d6e0-66f9-7bbf-a486-ee57725090c5	POT-L	{"size":"L"}	8000	active
01a2d6e0-6706-720d-b5a3-04439e1a07e9	01a2d6e0-6706-71c8-80df-0c2e5f1ef996	eea331fe318b	{}	1000	active
01a2d6e0-6b8a-757a-ae36-7ca051197be0	01a2d6e0-6b8a-756e-88e7-4535e06d4974	17090885b75b	{}	1000	active
01a2d6e0-6b9f-7829-8238-994dc8b98400	01a2d6e0-6b9f-781d-82b1-8896284e8a68	f7c057b05fec	{}	1000	active
01a2d6e0-6bac-7826-8d12-5379047e1691	01a2d6e0-6bac-781e-afa7-82cd694c8770	9f048d00100f	{}	1000	active
\.
COPY public.staff_keys (id, name, role, hash, created_at, revoked_at) FROM stdin;
01a2d6e0-6119-74b8-9793-29fbb8df0408	warehouse	fulfilment	gGIvq7d2Fs4_nIm6XAAez8EuqgNNY3RaJqDxxJQIYSc	2027-01-02 14:49:18.873343+00	\N
\.
COPY public.stock_moves (sku_id, id, pool_id, kind, available, in_sales, reserved, sold, reason, actor, order_ids, quantities, created_at) FROM stdin;
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-66f9-7cf9-8503-e4a79e92a09f	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 14:49:20.377929+00
01a2d6e0-66f9-7ca0-8cc0-6dd14786213b	01a2d6e0-66f9-7d8a-a01e-a8db22ee1fdc	01a2d6e0-66f9-7ca0-8cc0-6dd14786213b	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 14:49:20.377929+00
01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	01a2d6e0-66f9-7d8c-8c0b-032631fa3136	01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 14:49:20.377929+00
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-6700-77cf-86f0-005f3a62e125	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	received	7	0	0	0	delivery	admin	{}	{}	2027-01-02 14:49:20.383551+00
01a2d6e0-6706-720d-b5a3-04439e1a07e9	01a2d6e0-6706-726b-9d5f-3068a54185f6	01a2d6e0-6706-720d-b5a3-04439e1a07e9	received	1	0	0	0	opening stock	admin	{}	{}	2027-01-02 14:49:20.390246+00
01a2d6e0-66f9-7ca0-8cc0-6dd14786213b	01a2d6e0-6715-7040-8950-c55211721fb4	01a2d6e0-6714-7fea-9849-9d224e9e1baf	allotted	-10	10	0	0	\N	admin	{}	{}	2027-01-02 14:49:20.404702+00
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-673f-7e27-98b0-1d4c4fa4cf23	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	ordered	-2	0	2	0	\N	\N	{01a2d6e0-673f-7000-84dc-e0a02c6053ff}	{2}	2027-01-02 14:49:20.440382+00
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-6757-7be2-9b08-9402da6554e5	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	sold	0	0	-2	2	\N	\N	{01a2d6e0-673f-7000-84dc-e0a02c6053ff}	{2}	2027-01-02 14:49:20.467895+00
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-675d-7b22-b095-f71a7bf0b2c5	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	ordered	-2	0	2	0	\N	\N	{01a2d6e0-675d-7000-ac81-c0e9780fa51e}	{2}	2027-01-02 14:49:20.477303+00
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-6761-7215-9b90-5a416dad3f41	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	sold	0	0	-2	2	\N	\N	{01a2d6e0-675d-7000-ac81-c0e9780fa51e}	{2}	2027-01-02 14:49:20.480495+00
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-6764-7663-b461-85d6939f8a22	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	ordered	-2	0	2	0	\N	\N	{01a2d6e0-6764-7000-883d-cf331b0c4807}	{2}	2027-01-02 14:49:20.484115+00
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-6767-7ba8-b7fb-3624783902f1	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	sold	0	0	-2	2	\N	\N	{01a2d6e0-6764-7000-883d-cf331b0c4807}	{2}	2027-01-02 14:49:20.487282+00
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-6780-7d2d-9f92-0e8a03499a0f	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	restocked	1	0	0	-1	\N	\N	{01a2d6e0-675d-7000-ac81-c0e9780fa51e}	{1}	2027-01-02 14:49:20.510026+00
01a2d6e0-66f9-7ca0-8cc0-6dd14786213b	01a2d6e0-67ac-77a1-a4f3-e84e94f90da7	01a2d6e0-6714-7fea-9849-9d224e9e1baf	ordered	0	-1	1	0	\N	\N	{01a2d6e0-67ab-7000-b252-b4a1812d8400}	{1}	2027-01-02 14:49:20.546831+00
01a2d6e0-66f9-7ca0-8cc0-6dd14786213b	01a2d6e0-67b3-7a87-93c7-fc485db6495b	01a2d6e0-6714-7fea-9849-9d224e9e1baf	released	0	1	-1	0	\N	\N	{01a2d6e0-67ab-7000-b252-b4a1812d8400}	{1}	2027-01-02 14:49:20.561667+00
01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	01a2d6e0-67ce-7f7b-8df9-9b03c71a4862	01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	ordered	-1	0	1	0	\N	\N	{01a2d6e0-67ce-7001-86b8-e2d60a01120d}	{1}	2027-01-02 14:49:20.581502+00
01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	01a2d6e0-67d8-707b-9c0d-e30c22872478	01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	sold	0	0	-1	1	\N	\N	{01a2d6e0-67ce-7001-86b8-e2d60a01120d}	{1}	2027-01-02 14:49:20.599574+00
01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	01a2d6e0-67dc-7619-a477-6f871ef72ac1	01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	ordered	-1	0	1	0	\N	\N	{01a2d6e0-67dc-7000-9de6-147da40cc176}	{1}	2027-01-02 14:49:20.602984+00
01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	01a2d6e0-67e0-755b-8992-e23754505834	01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	sold	0	0	-1	1	\N	\N	{01a2d6e0-67dc-7000-9de6-147da40cc176}	{1}	2027-01-02 14:49:20.607788+00
01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	01a2d6e0-67e3-7d43-a797-b42fd62270c1	01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	ordered	-1	0	1	0	\N	\N	{01a2d6e0-67e3-7000-b29f-a57d885f9c2c}	{1}	2027-01-02 14:49:20.610924+00
01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	01a2d6e0-67e8-7588-9806-94d9525e89c9	01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	sold	0	0	-1	1	\N	\N	{01a2d6e0-67e3-7000-b29f-a57d885f9c2c}	{1}	2027-01-02 14:49:20.615229+00
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-67ed-7a0f-8612-a587b34ea0f4	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	ordered	-1	0	1	0	\N	\N	{01a2d6e0-67ed-7000-853d-1ade8f61577f}	{1}	2027-01-02 14:49:20.621293+00
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-67f6-77c6-b7cc-fb53e2891571	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	sold	0	0	-1	1	\N	\N	{01a2d6e0-67ed-7000-853d-1ade8f61577f}	{1}	2027-01-02 14:49:20.630013+00
01a2d6e0-66f9-7ca0-8cc0-6dd14786213b	01a2d6e0-6b7e-70bf-b613-f1f82784fff3	01a2d6e0-6714-7fea-9849-9d224e9e1baf	ordered	0	-1	1	0	\N	\N	{01a2d6e0-6b7d-7000-b444-c00fe757c032}	{1}	2027-01-02 14:49:21.533515+00
01a2d6e0-66f9-7ca0-8cc0-6dd14786213b	01a2d6e0-6b80-7fde-9761-9b5fdad3d892	01a2d6e0-6714-7fea-9849-9d224e9e1baf	sold	0	0	-1	1	\N	\N	{01a2d6e0-6b7d-7000-b444-c00fe757c032}	{1}	2027-01-02 14:49:21.536585+00
01a2d6e0-6b8a-757a-ae36-7ca051197be0	01a2d6e0-6b8a-75a6-9157-5c8609e87a62	01a2d6e0-6b8a-757a-ae36-7ca051197be0	received	1	0	0	0	opening stock	admin	{}	{}	2027-01-02 14:49:21.54639+00
01a2d6e0-6b8a-757a-ae36-7ca051197be0	01a2d6e0-6b8f-7361-a487-12ff838e876d	01a2d6e0-6b8f-733c-9800-9ace9fc997d7	allotted	-1	1	0	0	\N	admin	{}	{}	2027-01-02 14:49:21.550992+00
01a2d6e0-6b8a-757a-ae36-7ca051197be0	01a2d6e0-6b97-7449-a73d-8b56764a3f6b	01a2d6e0-6b8f-733c-9800-9ace9fc997d7	ordered	0	-1	1	0	\N	\N	{01a2d6e0-6b97-7000-a10d-620975014f3f}	{1}	2027-01-02 14:49:21.558868+00
01a2d6e0-6b9f-7829-8238-994dc8b98400	01a2d6e0-6b9f-7852-898a-28909b59c1c9	01a2d6e0-6b9f-7829-8238-994dc8b98400	received	10	0	0	0	opening stock	admin	{}	{}	2027-01-02 14:49:21.567545+00
01a2d6e0-6b9f-7829-8238-994dc8b98400	01a2d6e0-6ba3-76d8-86af-4be14701635e	01a2d6e0-6b9f-7829-8238-994dc8b98400	ordered	-1	0	1	0	\N	\N	{01a2d6e0-6ba3-7000-bd6b-766a033597cf}	{1}	2027-01-02 14:49:21.571128+00
01a2d6e0-6b9f-7829-8238-994dc8b98400	01a2d6e0-6ba5-77e7-a759-b64de13ff9aa	01a2d6e0-6b9f-7829-8238-994dc8b98400	sold	0	0	-1	1	\N	\N	{01a2d6e0-6ba3-7000-bd6b-766a033597cf}	{1}	2027-01-02 14:49:21.573176+00
01a2d6e0-6bac-7826-8d12-5379047e1691	01a2d6e0-6bac-7843-9a32-f9cb4dc17fab	01a2d6e0-6bac-7826-8d12-5379047e1691	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 14:49:21.580538+00
01a2d6e0-6bac-7826-8d12-5379047e1691	01a2d6e0-6bb4-7728-87c5-ac4299b571de	01a2d6e0-6bac-7826-8d12-5379047e1691	ordered	-1	0	1	0	\N	\N	{01a2d6e0-6bb4-7001-af55-d62280391518}	{1}	2027-01-02 14:49:21.587932+00
01a2d6e0-6bac-7826-8d12-5379047e1691	01a2d6e0-6bba-7157-b541-a2a7e4235cf6	01a2d6e0-6bac-7826-8d12-5379047e1691	sold	0	0	-1	1	\N	\N	{01a2d6e0-6bb4-7001-af55-d62280391518}	{1}	2027-01-02 14:49:21.593757+00
\.
COPY public.stock_pools (id, sku_id, received, available, reserved, sold, passed_on, version, closed) FROM stdin;
01a2d6e0-6706-720d-b5a3-04439e1a07e9	01a2d6e0-6706-720d-b5a3-04439e1a07e9	1	1	0	0	0	0	f
01a2d6e0-66f9-7ca0-8cc0-6dd14786213b	01a2d6e0-66f9-7ca0-8cc0-6dd14786213b	100	90	0	0	10	1	f
01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	100	97	0	3	0	6	f
01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	01a2d6e0-66f9-7c31-b112-e231fd2f7fc2	107	101	0	6	0	10	f
01a2d6e0-6714-7fea-9849-9d224e9e1baf	01a2d6e0-66f9-7ca0-8cc0-6dd14786213b	10	9	0	1	0	4	f
01a2d6e0-6b8a-757a-ae36-7ca051197be0	01a2d6e0-6b8a-757a-ae36-7ca051197be0	1	0	0	0	1	1	f
01a2d6e0-6b8f-733c-9800-9ace9fc997d7	01a2d6e0-6b8a-757a-ae36-7ca051197be0	1	0	1	0	0	1	f
01a2d6e0-6b9f-7829-8238-994dc8b98400	01a2d6e0-6b9f-7829-8238-994dc8b98400	10	9	0	1	0	2	f
01a2d6e0-6bac-7826-8d12-5379047e1691	01a2d6e0-6bac-7826-8d12-5379047e1691	100	99	0	1	0	2	f
\.
COPY public.teams (id, group_buy_id, sku_id, original_price, pay_price, ends_at, size, locked, paid, payment_window_seconds, lot, completes_short, status) FROM stdin;
01a2d6e0-67ce-7000-8073-eeacd6710b58	01a2d6e0-671b-7ea6-a358-2f21b3f9e60f	01a2d6e0-66f9-7ca3-98ae-3484dfa8a46a	8000	7800	2027-01-02 15:49:20.59+00	3	3	3	900	37312	f	complete
01a2d6e0-6bb4-7000-813e-118662e5db58	01a2d6e0-6baf-702f-a5bc-af6293c87827	01a2d6e0-6bac-7826-8d12-5379047e1691	1000	800	2027-01-02 14:49:36.588+00	3	1	1	900	17863	f	forming
\.
COPY public.webhooks (id, url, events, status, secret, "position", team_position, created_at) FROM stdin;
01a2d6e0-6109-79b5-acaf-f0219f602d67	http://127.0.0.1:43849	["team.*"]	disabled	whsec_1ZYfbkZcDpyp0PXWakmP6mVhmDatXbsnggIz0QM95XhK	43	37	2027-01-02 14:49:18.85765+00
\.
COPY public.wechat_identities (appid, openid, unionid, user_id) FROM stdin;
wx0000000000000002	person@wx0000000000000002	\N	~wechat:01a2d6e0-6c03-7573-9c64-d0a15a5e82ba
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
CREATE INDEX sale_queue_expires_at_idx ON public.sale_queue USING btree (expires_at);
CREATE INDEX sale_queue_request_key_idx ON public.sale_queue USING btree (request_key) WHERE (request_key IS NOT NULL);
CREATE INDEX sale_queue_sale_id_ticket_idx ON public.sale_queue USING btree (sale_id, ticket);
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
