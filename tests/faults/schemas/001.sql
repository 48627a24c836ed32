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
01a2d77e-115e-74d4-acd1-15b2a702af78	买家 o'ne	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N
\.
COPY public.audience_members (audience_id, user_id) FROM stdin;
01a2d77e-1140-75b8-a50a-fa8258e9fd10	买家 o'ne
\.
COPY public.audiences (id, edition, name, rule, refresh_hours, member_count, filled_at) FROM stdin;
01a2d77e-1140-75b8-a50a-fa8258e9fd10	01a2d77e-1144-7296-ba12-c8c5e62b32e9	Regulars	\N	24	1	2027-01-02 17:41:33.123433+00
\.
COPY public.cart_lines (user_id, sku_id, quantity, added_at) FROM stdin;
买家 o'ne	01a2d77e-112a-71c2-9b31-0f6554cb8784	2	2027-01-02 17:41:33.152606+00
\.
COPY public.commit_marks (id, committed) FROM stdin;
01a2d77e-0ae5-7f62-8e74-c1de1f7f472e	t
01a2d77e-0b1b-7e15-8e2b-5ae1ad59dc39	t
01a2d77e-0b3c-7589-8ed6-06982d3a5be3	t
01a2d77e-0b4a-7386-9c90-d4ecc54062a2	t
01a2d77e-112f-78c2-ad28-fbaffc6eaefc	t
01a2d77e-1136-7100-ae13-c0f9c040ca58	t
01a2d77e-113e-7241-822c-22564ad5ab6a	t
01a2d77e-1141-7914-a92e-0da790a1c15b	t
01a2d77e-1146-735a-8c60-e59599194fbf	t
01a2d77e-114b-79b0-a04c-e273f892b867	t
01a2d77e-1156-7d21-9561-b3465ff0e0bd	t
01a2d77e-1159-7bd8-a872-269cf36a1baf	t
01a2d77e-115e-7bc2-9e04-2245dae16484	t
01a2d77e-1163-79a0-bd9d-4db53c833b8c	t
01a2d77e-117a-78b3-977a-4b4b70d7855a	t
01a2d77e-1195-7659-b637-32ee592cd17c	t
01a2d77e-119c-7c92-9d87-521c4af7e6d6	t
01a2d77e-119f-7f15-a0a8-d2dc3a4d5234	t
01a2d77e-11a2-78a5-94d7-417a5be8982f	t
01a2d77e-11a5-71db-91f9-add7e52c3fb8	t
01a2d77e-11aa-70a6-b82c-90bfaa8beab7	t
01a2d77e-11b0-7b2e-8120-88dd99b0460b	t
01a2d77e-11b5-738f-b41b-43347045ab32	t
01a2d77e-11bc-7188-aee6-dd84cffe63da	t
01a2d77e-11c8-7dd3-bf61-bf085da939ba	t
01a2d77e-11cf-7aa2-ba0f-9a28a7f84f6b	t
01a2d77e-11eb-75d3-9618-898b58e2252b	t
01a2d77e-11f4-784b-8102-d47bb2733194	t
01a2d77e-11f8-70e1-ba0c-f72451fb3716	t
01a2d77e-1208-7109-8cc6-588aa22080ab	t
01a2d77e-1209-7d20-81cd-6900dfd7284d	t
01a2d77e-1211-7268-a5ab-6f074276f27d	t
01a2d77e-1214-72c5-a0c3-50e3e44e211f	t
01a2d77e-121b-79fc-86e4-0283d1ad9b01	t
01a2d77e-121f-7c83-b8c2-1b24935ecc6d	t
01a2d77e-1223-7896-accb-652edab79fbf	t
01a2d77e-1226-7738-9127-f0286205db7a	t
01a2d77e-122a-7d97-94e7-2768925c9353	t
01a2d77e-122f-7953-af85-64ab08ac439b	t
01a2d77e-1232-7fa5-bbf9-316a4b12adae	t
01a2d77e-1234-7684-a4d9-4d3f56eb4254	t
01a2d77e-1238-7934-a6a6-824ea866a7cb	t
01a2d77e-123d-71e6-ab74-1758da2b5847	t
01a2d77e-12da-7c7e-91ea-75868aa08ea1	t
01a2d77e-12dd-711e-88b8-94bf934a886d	t
01a2d77e-12de-7a90-acaf-a6971b4fe2a3	t
01a2d77e-12e1-76d1-b30f-8028ff9ec145	t
01a2d77e-12e4-740c-927b-4716d7594c45	t
01a2d77e-12e6-7ee8-9150-6f73218e8154	t
01a2d77e-13a9-7191-894e-a49870c2d293	t
01a2d77e-13aa-7571-bfaa-4e009beb69b5	t
01a2d77e-15ab-7e29-8024-54135e63cdb6	t
01a2d77e-15bc-7e4b-92f7-88e79dd3c289	t
01a2d77e-15bf-736c-ab7a-e711f7f64d40	t
01a2d77e-15c3-7644-a066-ca5ed3a8cae2	t
01a2d77e-15c4-79bb-8d4d-1c35cdbd069c	t
01a2d77e-15c8-75b6-a95b-1793ad0f6137	t
01a2d77e-15cc-7050-bb76-f3269cd271a1	t
01a2d77e-15d0-7da1-aea0-ecbf4717c01f	t
01a2d77e-15d3-75cc-a879-7bfd7d7e6a3d	t
01a2d77e-15d4-7052-802d-4bda363c4d83	t
01a2d77e-15d6-7640-b868-053f73191154	t
01a2d77e-15d8-7c3b-8e33-011127b578f9	t
01a2d77e-15da-735b-8571-94b2e8b4e2eb	t
01a2d77e-15dc-733e-9ff4-88bf8debcce6	t
01a2d77e-15de-7070-8f95-b67196c8c1dc	t
01a2d77e-15df-7f65-9d9d-3e0ef77e7536	t
01a2d77e-15e3-7be7-9767-67b58093b5bf	t
01a2d77e-15e8-76af-ae18-fecc5db39d54	t
01a2d77e-15ea-72f2-a36b-4092070b6cd4	t
01a2d77e-15ec-7295-a650-d760450b3c7c	t
01a2d77e-15ec-7ddc-9aa5-0f7032841a0f	t
01a2d77e-15ee-7efe-966e-3ad370682281	t
01a2d77e-1604-7dba-856b-35cba0b1e220	t
01a2d77e-163a-76a5-845e-641d1239cb53	t
01a2d77e-163d-75d3-b147-fdc77976e9bd	t
01a2d77e-165b-7be9-bfc4-4fcac75e3436	t
\.
COPY public.deliveries (id, webhook_id, event_id, body, status, failures, attempts, next_attempt_at, finished_at) FROM stdin;
01a2d77e-12dc-76bc-b284-3b2941fe76a2	01a2d77e-0b3b-760e-a164-38a3ba484143	01a2d77e-1213-7000-8c70-6f74b17e55be_0	{"id":"01a2d77e-1213-7000-8c70-6f74b17e55be_0","type":"team.completed","timestamp":"2027-01-02T17:41:33.353Z","cursor":"37","data":{"team_id":"01a2d77e-1213-7000-8c70-6f74b17e55be","group_buy_id":"01a2d77e-1151-7c43-bb61-fc1a269a43f5","sku_id":"01a2d77e-112a-71d0-8ec3-5b9b69d61e8b","size":3,"members":[{"order_id":"01a2d77e-1213-7001-b859-c18d0733c445","user_id":"买家 o'ne","out_trade_no":null},{"order_id":"01a2d77e-121f-7000-8093-a7f066bd152c","user_id":"u-c6aded3a33f8","out_trade_no":null},{"order_id":"01a2d77e-1226-7000-8a6e-a245727f9fb1","user_id":"u-b6d2eea9c1c8","out_trade_no":null}]}}	succeeded	0	[{"at": "2027-01-02T17:41:33.536Z", "error": null, "duration_ms": 1, "http_status": 200}]	\N	2027-01-02 17:41:33.537493+00
\.
COPY public.flash_sales (id, sku_id, price, starts_at, ends_at, per_user_limit, payment_window_seconds, queue_seconds, guard, paused, closed_at, version, created_at) FROM stdin;
01a2d77e-1148-7c52-a803-2213a7cf4fc5	01a2d77e-112a-71cd-a358-25d3e49555f9	500	2027-01-02 17:41:32.127+00	2999-01-01 00:00:00+00	1	900	\N	none	f	\N	1	2027-01-02 17:41:33.128451+00
01a2d77e-15c9-7c39-8345-e51c7a84a579	01a2d77e-15c6-74fb-8b5d-11af486b6d01	500	2027-01-02 17:41:33.281+00	2027-01-02 18:41:34.281+00	1	15	14	none	f	\N	1	2027-01-02 17:41:34.281505+00
\.
COPY public.group_buy_skus (group_buy_id, sku_id, listed, seats_open, participants, teams, completed_teams, failed_teams) FROM stdin;
01a2d77e-1151-7c43-bb61-fc1a269a43f5	01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	t	0	3	1	1	0
01a2d77e-15e5-7010-8c22-04c81e8aebef	01a2d77e-15e1-7aa8-86bb-0b9beda23be5	t	2	1	1	0	0
\.
COPY public.group_buys (id, status, source, channel, starts_at, ends_at, team_size, team_window_seconds, discount, per_user_limit, payment_window_seconds, unit_cap, see_audience_id, join_audience_id, discount_audience_id, webhook_id, complete_short_teams) FROM stdin;
01a2d77e-1151-7c43-bb61-fc1a269a43f5	active	\N	\N	2027-01-02 17:41:32.137+00	2999-01-01 00:00:00+00	3	3600	{"kind":"amount_off","amount":200}	1	900	\N	\N	\N	\N	\N	f
01a2d77e-15e5-7010-8c22-04c81e8aebef	active	\N	\N	2027-01-02 17:41:33.308+00	2027-01-02 18:41:34.308+00	3	15	{"kind":"amount_off","amount":200}	1	900	\N	\N	\N	\N	\N	f
\.
COPY public.login_tickets (id, secret_hash, openid, expires_at) FROM stdin;
01a2d77e-1638-7b7a-8909-dbbb3ca24e1b	P1-zdFnv5lIGMNLT_h9FU9z-3yWd0a-o0n6MWYUs2io	\N	2027-01-02 17:46:34.392+00
\.
COPY public.orders (id, flash_sale_id, created_at, pay_deadline, due_at, total, shipping_fee, paid_amount, refunded_amount, units, version, open_attempts, shippable, refund_requested, user_id, kind, status, lines, lines_of, request_key, request_content, payment_id, payment_provider, address, phone_key, refund_request, carrier, tracking_number, held_at, cancelled_at, cancel_reason, cancel_note, seat, team_id, group_buy_id, out_trade_no, source, channel, history) FROM stdin;
01a2d77e-119c-7000-a570-99bd0f5bc6de	\N	2027-01-02 17:41:33.212+00	2027-01-02 18:11:33.212+00	\N	16300	300	16300	16300	2	6	0	f	f	买家 o'ne	regular	refunded	[{"sku_id":"01a2d77e-112a-71c2-9b31-0f6554cb8784","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d77e-119f-7000-8125-eefa979c2b81	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:41:33.215Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d77e-119f-7000-8125-eefa979c2b81\\",\\"amount\\":16300,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:41:33.215Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-02T17:41:33.215Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"refund.created\\",\\"at\\":\\"2027-01-02T17:41:33.243Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\",\\"refund_id\\":\\"01a2d77e-11bb-7000-9188-4c217e09addd\\",\\"amount\\":16300,\\"cause\\":\\"staff\\"}","{\\"type\\":\\"order.refunded\\",\\"at\\":\\"2027-01-02T17:41:33.243Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"refunded\\"}","{\\"type\\":\\"refund.succeeded\\",\\"at\\":\\"2027-01-02T17:41:33.256Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"refunded\\",\\"refund_id\\":\\"01a2d77e-11bb-7000-9188-4c217e09addd\\",\\"amount\\":16300,\\"cause\\":\\"staff\\"}"}
01a2d77e-11a2-7000-8bc2-d11ade598df7	\N	2027-01-02 17:41:33.218+00	2027-01-02 18:11:33.218+00	\N	16300	300	16300	0	2	4	0	f	t	买家 o'ne	regular	paid	[{"sku_id":"01a2d77e-112a-71c2-9b31-0f6554cb8784","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d77e-11a5-7000-9c5a-fdd1b9e74a6b	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	{"status":"open","reason":"Cracked","amount":16300,"created_at":"2027-01-02T17:41:33.263Z","note":null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:41:33.221Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d77e-11a5-7000-9c5a-fdd1b9e74a6b\\",\\"amount\\":16300,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:41:33.221Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-02T17:41:33.221Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"refund_request.opened\\",\\"at\\":\\"2027-01-02T17:41:33.263Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"paid\\",\\"reason\\":\\"Cracked\\",\\"amount\\":16300}"}
01a2d77e-11ea-7000-b228-242c066e67b2	01a2d77e-1148-7c52-a803-2213a7cf4fc5	2027-01-02 17:41:33.29+00	2027-01-02 17:56:33.29+00	\N	500	\N	500	500	1	3	0	f	f	买家 o'ne	flash	cancelled	[{"sku_id":"01a2d77e-112a-71cd-a358-25d3e49555f9","code":"POT-M","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"M"},"quantity":1,"unit_price":500}]	\N	febb3d4e-a813-127f-0d30-ae6f81ccf104	45472979940512978	\N	\N	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	2027-01-02 17:41:33.297+00	buyer	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"order.cancelled\\",\\"at\\":\\"2027-01-02T17:41:33.297Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"cancelled\\",\\"cause\\":\\"buyer\\"}","{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:41:33.303Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"cancelled\\",\\"payment_id\\":\\"01a2d77e-11f7-7000-a51a-4c8c5287c4f4\\",\\"amount\\":500,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"refund.created\\",\\"at\\":\\"2027-01-02T17:41:33.303Z\\",\\"by\\":\\"system\\",\\"status\\":\\"cancelled\\",\\"refund_id\\":\\"01a2d77e-11f7-7001-8f0a-27e531c15956\\",\\"amount\\":500,\\"cause\\":\\"order_cancelled\\"}"}
01a2d77e-1213-7001-b859-c18d0733c445	\N	2027-01-02 17:41:33.331+00	2027-01-02 17:56:33.331+00	\N	7800	\N	7800	0	1	4	0	t	f	买家 o'ne	group	paid	[{"sku_id":"01a2d77e-112a-71d0-8ec3-5b9b69d61e8b","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d77e-121b-7000-9c73-5245afa5be7e	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	won	01a2d77e-1213-7000-8c70-6f74b17e55be	01a2d77e-1151-7c43-bb61-fc1a269a43f5	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:41:33.339Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d77e-121b-7000-9c73-5245afa5be7e\\",\\"amount\\":7800,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:41:33.339Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.team_completed\\",\\"at\\":\\"2027-01-02T17:41:33.353Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-02T17:41:33.353Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2d77e-121f-7000-8093-a7f066bd152c	\N	2027-01-02 17:41:33.343+00	2027-01-02 17:56:33.343+00	\N	7800	\N	7800	0	1	3	0	f	f	u-c6aded3a33f8	group	paid	[{"sku_id":"01a2d77e-112a-71d0-8ec3-5b9b69d61e8b","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d77e-1223-7000-beab-b5d63abb801e	merchant	\N	\N	\N	\N	\N	\N	\N	\N	\N	won	01a2d77e-1213-7000-8c70-6f74b17e55be	01a2d77e-1151-7c43-bb61-fc1a269a43f5	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:41:33.347Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d77e-1223-7000-beab-b5d63abb801e\\",\\"amount\\":7800,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:41:33.347Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.team_completed\\",\\"at\\":\\"2027-01-02T17:41:33.353Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2d77e-117a-7000-af4b-0a5ca808060c	\N	2027-01-02 17:41:33.178+00	2027-01-02 18:11:33.178+00	\N	16300	300	16300	0	2	7	0	f	f	买家 o'ne	regular	completed	[{"sku_id":"01a2d77e-112a-71c2-9b31-0f6554cb8784","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":2,"unit_price":8000}]	\N	\N	\N	01a2d77e-1195-7000-9e8d-19f87da8e972	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	Post	TRACK-1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:41:33.205Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d77e-1195-7000-9e8d-19f87da8e972\\",\\"amount\\":16300,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:41:33.205Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-02T17:41:33.205Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.ready_to_ship\\",\\"at\\":\\"2027-01-02T17:41:33.225Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"ready_to_ship\\"}","{\\"type\\":\\"order.shipped\\",\\"at\\":\\"2027-01-02T17:41:33.232Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"shipped\\",\\"carrier\\":\\"Post\\",\\"tracking_number\\":\\"TRACK-1\\"}","{\\"type\\":\\"order.received\\",\\"at\\":\\"2027-01-02T17:41:33.237Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"received\\"}","{\\"type\\":\\"order.completed\\",\\"at\\":\\"2027-01-02T17:41:34.251Z\\",\\"by\\":\\"system\\",\\"status\\":\\"completed\\"}"}
01a2d77e-15bc-7000-8572-d4b43138f7d7	01a2d77e-1148-7c52-a803-2213a7cf4fc5	2027-01-02 17:41:34.268+00	2027-01-02 17:56:34.268+00	\N	500	\N	500	0	1	3	0	t	f	买家 o'ne	flash	paid	[{"sku_id":"01a2d77e-112a-71cd-a358-25d3e49555f9","code":"POT-M","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"M"},"quantity":1,"unit_price":500}]	\N	\N	\N	01a2d77e-15bf-7000-8b72-1166b931894b	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:41:34.271Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d77e-15bf-7000-8b72-1166b931894b\\",\\"amount\\":500,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:41:34.271Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-02T17:41:34.271Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2d77e-1226-7000-8a6e-a245727f9fb1	\N	2027-01-02 17:41:33.35+00	2027-01-02 17:56:33.35+00	\N	7800	\N	7800	0	1	3	0	f	f	u-b6d2eea9c1c8	group	paid	[{"sku_id":"01a2d77e-112a-71d0-8ec3-5b9b69d61e8b","code":"POT-L","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"L"},"quantity":1,"unit_price":7800}]	\N	\N	\N	01a2d77e-1229-7000-9229-3ac7800efbbe	merchant	\N	\N	\N	\N	\N	\N	\N	\N	\N	won	01a2d77e-1213-7000-8c70-6f74b17e55be	01a2d77e-1151-7c43-bb61-fc1a269a43f5	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:41:33.353Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d77e-1229-7000-9229-3ac7800efbbe\\",\\"amount\\":7800,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:41:33.353Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.team_completed\\",\\"at\\":\\"2027-01-02T17:41:33.353Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2d77e-15ea-7001-8d51-6b943f911e2a	\N	2027-01-02 17:41:34.314+00	2027-01-02 17:41:49.314+00	\N	800	\N	800	0	1	3	0	f	f	u-0da82681ee6e	group	paid	[{"sku_id":"01a2d77e-15e1-7aa8-86bb-0b9beda23be5","code":"078541cfda56","title":"Phone 128G black","options":{},"quantity":1,"unit_price":800}]	\N	\N	\N	01a2d77e-15ee-7000-b415-c38eb024f177	sandbox	\N	\N	\N	\N	\N	\N	\N	\N	\N	waiting	01a2d77e-15ea-7000-9271-250df4c4337d	01a2d77e-15e5-7010-8c22-04c81e8aebef	\N	\N	\N	{"{\\"type\\":\\"payment.started\\",\\"at\\":\\"2027-01-02T17:41:34.316Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"pending_payment\\",\\"attempt_id\\":\\"01a2d77e-15ec-7000-83c5-4cd1c32c90a9\\",\\"provider\\":\\"sandbox\\"}","{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:41:34.318Z\\",\\"by\\":\\"system\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d77e-15ee-7000-b415-c38eb024f177\\",\\"amount\\":800,\\"provider\\":\\"sandbox\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:41:34.318Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}"}
01a2d77e-122f-7000-a828-45c9cc21b4b8	\N	2027-01-02 17:41:33.359+00	2027-01-02 18:11:33.359+00	\N	8300	300	8300	100	1	5	0	f	f	u-bf7cef5eac8e	regular	paid	[{"sku_id":"01a2d77e-112a-71c2-9b31-0f6554cb8784","code":"POT-S","title":"茶壶 \\"Teapot\\" 🫖","options":{"size":"S"},"quantity":1,"unit_price":8000}]	\N	\N	\N	01a2d77e-1238-7000-a6d0-8dbf387f6e13	sandbox	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.started\\",\\"at\\":\\"2027-01-02T17:41:33.364Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"pending_payment\\",\\"attempt_id\\":\\"01a2d77e-1232-7000-ab33-6f4e79efe525\\",\\"provider\\":\\"sandbox\\"}","{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:41:33.368Z\\",\\"by\\":\\"system\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d77e-1238-7000-a6d0-8dbf387f6e13\\",\\"amount\\":8300,\\"provider\\":\\"sandbox\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:41:33.368Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"refund.created\\",\\"at\\":\\"2027-01-02T17:41:33.373Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\",\\"refund_id\\":\\"01a2d77e-123d-7000-9d27-a724835e21b6\\",\\"amount\\":100,\\"cause\\":\\"staff\\"}","{\\"type\\":\\"refund.succeeded\\",\\"at\\":\\"2027-01-02T17:41:33.542Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\",\\"refund_id\\":\\"01a2d77e-123d-7000-9d27-a724835e21b6\\",\\"amount\\":100,\\"cause\\":\\"staff\\"}"}
01a2d77e-15da-7000-bed7-d3b45d382286	\N	2027-01-02 17:41:34.298+00	2027-01-02 18:11:34.298+00	2027-01-02 17:41:49.303+00	1300	300	1300	0	1	5	0	f	f	买家 o'ne	regular	shipped	[{"sku_id":"01a2d77e-15d7-7fd3-8da6-0c275f368b3d","code":"d500450e7b23","title":"Phone 128G black","options":{},"quantity":1,"unit_price":1000}]	\N	\N	\N	01a2d77e-15dc-7000-bf93-fdec6fc0a825	merchant	{"recipient":"收件人","phone":"+86 138-0000-1234","country":null,"region":null,"city":"杭州","district":null,"street":"1 Example Road","postal_code":null}	4321000083168	\N	Post	TRACK-1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.recorded\\",\\"at\\":\\"2027-01-02T17:41:34.300Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"pending_payment\\",\\"payment_id\\":\\"01a2d77e-15dc-7000-bf93-fdec6fc0a825\\",\\"amount\\":1300,\\"provider\\":\\"merchant\\"}","{\\"type\\":\\"order.paid\\",\\"at\\":\\"2027-01-02T17:41:34.300Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.shippable\\",\\"at\\":\\"2027-01-02T17:41:34.300Z\\",\\"by\\":\\"system\\",\\"status\\":\\"paid\\"}","{\\"type\\":\\"order.ready_to_ship\\",\\"at\\":\\"2027-01-02T17:41:34.301Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"ready_to_ship\\"}","{\\"type\\":\\"order.shipped\\",\\"at\\":\\"2027-01-02T17:41:34.303Z\\",\\"by\\":\\"admin\\",\\"status\\":\\"shipped\\",\\"carrier\\":\\"Post\\",\\"tracking_number\\":\\"TRACK-1\\"}"}
01a2d77e-15d0-7000-9b08-372bfe6543da	01a2d77e-15c9-7c39-8345-e51c7a84a579	2027-01-02 17:41:34.288+00	2027-01-02 17:41:49.288+00	2027-01-02 17:41:49.288+00	500	\N	0	0	1	1	1	f	f	u-fa2e9d6e95ec	flash	pending_payment	[{"sku_id":"01a2d77e-15c6-74fb-8b5d-11af486b6d01","code":"e18faca354ff","title":"Phone 128G black","options":{},"quantity":1,"unit_price":500}]	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"{\\"type\\":\\"payment.started\\",\\"at\\":\\"2027-01-02T17:41:34.291Z\\",\\"by\\":\\"buyer\\",\\"status\\":\\"pending_payment\\",\\"attempt_id\\":\\"01a2d77e-15d3-7000-886b-f8f89b4e1c31\\",\\"provider\\":\\"sandbox\\"}"}
\.
COPY public.outbox (id, order_ids, entries, subject_id, type, data, webhook_id, last_position, created_at) FROM stdin;
1	{01a2d77e-117a-7000-af4b-0a5ca808060c}	{0}	\N	\N	\N	\N	1	2027-01-02 17:41:33.172509+00
2	{01a2d77e-117a-7000-af4b-0a5ca808060c,01a2d77e-117a-7000-af4b-0a5ca808060c,01a2d77e-117a-7000-af4b-0a5ca808060c}	{1,2,3}	\N	\N	\N	\N	4	2027-01-02 17:41:33.199525+00
3	{01a2d77e-119c-7000-a570-99bd0f5bc6de}	{0}	\N	\N	\N	\N	5	2027-01-02 17:41:33.212313+00
4	{01a2d77e-119c-7000-a570-99bd0f5bc6de,01a2d77e-119c-7000-a570-99bd0f5bc6de,01a2d77e-119c-7000-a570-99bd0f5bc6de}	{1,2,3}	\N	\N	\N	\N	8	2027-01-02 17:41:33.215453+00
5	{01a2d77e-11a2-7000-8bc2-d11ade598df7}	{0}	\N	\N	\N	\N	9	2027-01-02 17:41:33.218208+00
6	{01a2d77e-11a2-7000-8bc2-d11ade598df7,01a2d77e-11a2-7000-8bc2-d11ade598df7,01a2d77e-11a2-7000-8bc2-d11ade598df7}	{1,2,3}	\N	\N	\N	\N	12	2027-01-02 17:41:33.220701+00
7	{01a2d77e-117a-7000-af4b-0a5ca808060c}	{4}	\N	\N	\N	\N	13	2027-01-02 17:41:33.222943+00
8	{01a2d77e-117a-7000-af4b-0a5ca808060c}	{5}	\N	\N	\N	\N	14	2027-01-02 17:41:33.230043+00
9	{01a2d77e-117a-7000-af4b-0a5ca808060c}	{6}	\N	\N	\N	\N	15	2027-01-02 17:41:33.236747+00
10	{01a2d77e-119c-7000-a570-99bd0f5bc6de,01a2d77e-119c-7000-a570-99bd0f5bc6de}	{4,5}	\N	\N	\N	\N	17	2027-01-02 17:41:33.239909+00
11	{01a2d77e-119c-7000-a570-99bd0f5bc6de}	{6}	\N	\N	\N	\N	18	2027-01-02 17:41:33.253126+00
12	{01a2d77e-11a2-7000-8bc2-d11ade598df7}	{4}	\N	\N	\N	\N	19	2027-01-02 17:41:33.261878+00
13	{01a2d77e-11ea-7000-b228-242c066e67b2}	{0}	\N	\N	\N	\N	20	2027-01-02 17:41:33.283159+00
14	{01a2d77e-11ea-7000-b228-242c066e67b2}	{1}	\N	\N	\N	\N	21	2027-01-02 17:41:33.297557+00
15	{01a2d77e-11ea-7000-b228-242c066e67b2,01a2d77e-11ea-7000-b228-242c066e67b2}	{2,3}	\N	\N	\N	\N	23	2027-01-02 17:41:33.303613+00
16	{01a2d77e-1213-7001-b859-c18d0733c445}	{0}	\N	\N	\N	\N	24	2027-01-02 17:41:33.323863+00
17	{01a2d77e-1213-7001-b859-c18d0733c445,01a2d77e-1213-7001-b859-c18d0733c445}	{1,2}	\N	\N	\N	\N	26	2027-01-02 17:41:33.339016+00
18	{01a2d77e-121f-7000-8093-a7f066bd152c}	{0}	\N	\N	\N	\N	27	2027-01-02 17:41:33.342552+00
19	{01a2d77e-121f-7000-8093-a7f066bd152c,01a2d77e-121f-7000-8093-a7f066bd152c}	{1,2}	\N	\N	\N	\N	29	2027-01-02 17:41:33.347029+00
20	{01a2d77e-1226-7000-8a6e-a245727f9fb1}	{0}	\N	\N	\N	\N	30	2027-01-02 17:41:33.349719+00
21	{01a2d77e-1226-7000-8a6e-a245727f9fb1,01a2d77e-1226-7000-8a6e-a245727f9fb1,01a2d77e-1213-7001-b859-c18d0733c445,01a2d77e-121f-7000-8093-a7f066bd152c,01a2d77e-1226-7000-8a6e-a245727f9fb1,01a2d77e-1213-7001-b859-c18d0733c445}	{1,2,3,3,3,4}	\N	\N	\N	\N	36	2027-01-02 17:41:33.353513+00
22	{NULL}	{0}	01a2d77e-1213-7000-8c70-6f74b17e55be	team.completed	{"team_id":"01a2d77e-1213-7000-8c70-6f74b17e55be","group_buy_id":"01a2d77e-1151-7c43-bb61-fc1a269a43f5","sku_id":"01a2d77e-112a-71d0-8ec3-5b9b69d61e8b","size":3,"members":[{"order_id":"01a2d77e-1213-7001-b859-c18d0733c445","user_id":"买家 o'ne","out_trade_no":null},{"order_id":"01a2d77e-121f-7000-8093-a7f066bd152c","user_id":"u-c6aded3a33f8","out_trade_no":null},{"order_id":"01a2d77e-1226-7000-8a6e-a245727f9fb1","user_id":"u-b6d2eea9c1c8","out_trade_no":null}]}	\N	37	2027-01-02 17:41:33.353+00
23	{01a2d77e-122f-7000-a828-45c9cc21b4b8}	{0}	\N	\N	\N	\N	38	2027-01-02 17:41:33.359206+00
24	{01a2d77e-122f-7000-a828-45c9cc21b4b8}	{1}	\N	\N	\N	\N	39	2027-01-02 17:41:33.364027+00
25	{01a2d77e-122f-7000-a828-45c9cc21b4b8,01a2d77e-122f-7000-a828-45c9cc21b4b8}	{2,3}	\N	\N	\N	\N	41	2027-01-02 17:41:33.368075+00
26	{01a2d77e-122f-7000-a828-45c9cc21b4b8}	{4}	\N	\N	\N	\N	42	2027-01-02 17:41:33.372148+00
27	{01a2d77e-122f-7000-a828-45c9cc21b4b8}	{5}	\N	\N	\N	\N	43	2027-01-02 17:41:33.542344+00
28	{01a2d77e-117a-7000-af4b-0a5ca808060c}	{7}	\N	\N	\N	\N	44	2027-01-02 17:41:34.248032+00
29	{01a2d77e-15bc-7000-8572-d4b43138f7d7}	{0}	\N	\N	\N	\N	45	2027-01-02 17:41:34.268398+00
30	{01a2d77e-15bc-7000-8572-d4b43138f7d7,01a2d77e-15bc-7000-8572-d4b43138f7d7,01a2d77e-15bc-7000-8572-d4b43138f7d7}	{1,2,3}	\N	\N	\N	\N	48	2027-01-02 17:41:34.270883+00
31	{01a2d77e-15d0-7000-9b08-372bfe6543da}	{0}	\N	\N	\N	\N	49	2027-01-02 17:41:34.288472+00
32	{01a2d77e-15d0-7000-9b08-372bfe6543da}	{1}	\N	\N	\N	\N	50	2027-01-02 17:41:34.291814+00
33	{01a2d77e-15da-7000-bed7-d3b45d382286}	{0}	\N	\N	\N	\N	51	2027-01-02 17:41:34.297916+00
34	{01a2d77e-15da-7000-bed7-d3b45d382286,01a2d77e-15da-7000-bed7-d3b45d382286,01a2d77e-15da-7000-bed7-d3b45d382286}	{1,2,3}	\N	\N	\N	\N	54	2027-01-02 17:41:34.299837+00
35	{01a2d77e-15da-7000-bed7-d3b45d382286}	{4}	\N	\N	\N	\N	55	2027-01-02 17:41:34.301655+00
36	{01a2d77e-15da-7000-bed7-d3b45d382286}	{5}	\N	\N	\N	\N	56	2027-01-02 17:41:34.303657+00
37	{01a2d77e-15ea-7001-8d51-6b943f911e2a}	{0}	\N	\N	\N	\N	57	2027-01-02 17:41:34.313651+00
38	{01a2d77e-15ea-7001-8d51-6b943f911e2a}	{1}	\N	\N	\N	\N	58	2027-01-02 17:41:34.316591+00
39	{01a2d77e-15ea-7001-8d51-6b943f911e2a,01a2d77e-15ea-7001-8d51-6b943f911e2a}	{2,3}	\N	\N	\N	\N	60	2027-01-02 17:41:34.318659+00
\.
COPY public.payment_attempts (id, order_id, amount, created_at, expires_at, next_check_at, asked_at, provider, method, status, reference, client) FROM stdin;
01a2d77e-1232-7000-ab33-6f4e79efe525	01a2d77e-122f-7000-a828-45c9cc21b4b8	8300	2027-01-02 17:41:33.362+00	2027-01-02 18:11:33.359+00	\N	\N	sandbox	click	paid	\N	\N
01a2d77e-15d3-7000-886b-f8f89b4e1c31	01a2d77e-15d0-7000-9b08-372bfe6543da	500	2027-01-02 17:41:34.291+00	2027-01-02 17:41:49.288+00	2027-01-02 17:41:39.291+00	\N	sandbox	click	open	\N	{}
01a2d77e-15ec-7000-83c5-4cd1c32c90a9	01a2d77e-15ea-7001-8d51-6b943f911e2a	800	2027-01-02 17:41:34.316+00	2027-01-02 17:41:49.314+00	\N	\N	sandbox	click	paid	\N	\N
\.
COPY public.payments (id, order_id, amount, paid_at, created_at, accepted, provider, reference, source, channel) FROM stdin;
01a2d77e-1195-7000-9e8d-19f87da8e972	01a2d77e-117a-7000-af4b-0a5ca808060c	16300	2027-01-02 17:41:33.205+00	2027-01-02 17:41:33.205+00	t	merchant	pay-ea28e288357f	\N	\N
01a2d77e-119f-7000-8125-eefa979c2b81	01a2d77e-119c-7000-a570-99bd0f5bc6de	16300	2027-01-02 17:41:33.215+00	2027-01-02 17:41:33.215+00	t	merchant	pay-f3a564dec532	\N	\N
01a2d77e-11a5-7000-9c5a-fdd1b9e74a6b	01a2d77e-11a2-7000-8bc2-d11ade598df7	16300	2027-01-02 17:41:33.221+00	2027-01-02 17:41:33.221+00	t	merchant	pay-90a6ee6a7056	\N	\N
01a2d77e-11f7-7000-a51a-4c8c5287c4f4	01a2d77e-11ea-7000-b228-242c066e67b2	500	2027-01-02 17:41:33.303+00	2027-01-02 17:41:33.303+00	f	merchant	pay-39acb3043d7c	\N	\N
01a2d77e-121b-7000-9c73-5245afa5be7e	01a2d77e-1213-7001-b859-c18d0733c445	7800	2027-01-02 17:41:33.339+00	2027-01-02 17:41:33.339+00	t	merchant	pay-11819d9e597a	\N	\N
01a2d77e-1223-7000-beab-b5d63abb801e	01a2d77e-121f-7000-8093-a7f066bd152c	7800	2027-01-02 17:41:33.347+00	2027-01-02 17:41:33.347+00	t	merchant	pay-68e4c538bfb8	\N	\N
01a2d77e-1229-7000-9229-3ac7800efbbe	01a2d77e-1226-7000-8a6e-a245727f9fb1	7800	2027-01-02 17:41:33.353+00	2027-01-02 17:41:33.353+00	t	merchant	pay-0faaf5e13a45	\N	\N
01a2d77e-1238-7000-a6d0-8dbf387f6e13	01a2d77e-122f-7000-a828-45c9cc21b4b8	8300	2027-01-02 17:41:33.368+00	2027-01-02 17:41:33.368+00	t	sandbox	01a2d77e-1232-7000-ab33-6f4e79efe525	\N	\N
01a2d77e-15bf-7000-8b72-1166b931894b	01a2d77e-15bc-7000-8572-d4b43138f7d7	500	2027-01-02 17:41:34.271+00	2027-01-02 17:41:34.271+00	t	merchant	pay-9e42cec06ee4	\N	\N
01a2d77e-15dc-7000-bf93-fdec6fc0a825	01a2d77e-15da-7000-bed7-d3b45d382286	1300	2027-01-02 17:41:34.3+00	2027-01-02 17:41:34.3+00	t	merchant	pay-2ed5637f9256	\N	\N
01a2d77e-15ee-7000-b415-c38eb024f177	01a2d77e-15ea-7001-8d51-6b943f911e2a	800	2027-01-02 17:41:34.318+00	2027-01-02 17:41:34.318+00	t	sandbox	01a2d77e-15ec-7000-83c5-4cd1c32c90a9	\N	\N
\.
COPY public.products (id, code, title, description, brand, category, images, attributes, status, version, created_at) FROM stdin;
01a2d77e-112a-718b-8c99-222e7efec46d	01a2d77e-112a-718b-8c99-222e7efec46d	茶壶 "Teapot" 🫖	Two\nlines\twith a \\	Kiln	Kitchen	["https://shop.example/pot.png"]	{"material":"clay"}	active	1	2027-01-02 17:41:33.098226+00
01a2d77e-1139-795d-a329-d250f2fa917c	01a2d77e-1139-795d-a329-d250f2fa917c	Phone 128G black				[]	{}	draft	1	2027-01-02 17:41:33.113695+00
01a2d77e-15c6-74f4-be6b-c5d1c343b476	01a2d77e-15c6-74f4-be6b-c5d1c343b476	Phone 128G black				[]	{}	active	1	2027-01-02 17:41:34.278352+00
01a2d77e-15d7-7fce-adc7-cc9e41c3af19	01a2d77e-15d7-7fce-adc7-cc9e41c3af19	Phone 128G black				[]	{}	active	1	2027-01-02 17:41:34.296029+00
01a2d77e-15e1-7aa2-a222-2b713dc89eaf	01a2d77e-15e1-7aa2-a222-2b713dc89eaf	Phone 128G black				[]	{}	active	1	2027-01-02 17:41:34.305712+00
\.
COPY public.provider_turns (provider, next_at) FROM stdin;
sandbox	2027-01-02 17:41:33.790008+00
\.
COPY public.refunds (id, order_id, payment_id, amount, status, cause, note, restock, created_at, provider, failure, next_check_at, sent_at, tries, voided, reference) FROM stdin;
01a2d77e-11bb-7000-9188-4c217e09addd	01a2d77e-119c-7000-a570-99bd0f5bc6de	01a2d77e-119f-7000-8125-eefa979c2b81	16300	succeeded	staff	\N	[{"sku_id":"01a2d77e-112a-71c2-9b31-0f6554cb8784","quantity":1}]	2027-01-02 17:41:33.243+00	merchant	\N	\N	\N	0	1	\N
01a2d77e-11f7-7001-8f0a-27e531c15956	01a2d77e-11ea-7000-b228-242c066e67b2	01a2d77e-11f7-7000-a51a-4c8c5287c4f4	500	pending	order_cancelled	\N	[]	2027-01-02 17:41:33.303+00	merchant	\N	\N	\N	0	0	\N
01a2d77e-123d-7000-9d27-a724835e21b6	01a2d77e-122f-7000-a828-45c9cc21b4b8	01a2d77e-1238-7000-a6d0-8dbf387f6e13	100	succeeded	staff	\N	[]	2027-01-02 17:41:33.373+00	sandbox	\N	\N	2027-01-02 17:41:33.539667+00	0	0	\N
\.
COPY public.replays (name, content, status, reply, created_at) FROM stdin;
d648ca44-a589-74bb-c71d-8063c95023bd	28256781009193515	200	{"id":"01a2d77e-112a-71c2-9b31-0f6554cb8784","product_id":"01a2d77e-112a-718b-8c99-222e7efec46d","code":"POT-S","options":{"size":"S"},"price":8000,"status":"active","available":107,"reserved":0,"sold":0,"in_sales":0}	2027-01-02 17:41:33.106401+00
\.
COPY public.sale_attempts (sale_id, outcome, count) FROM stdin;
01a2d77e-1148-7c52-a803-2213a7cf4fc5	accepted	2
01a2d77e-15c9-7c39-8345-e51c7a84a579	accepted	1
01a2d77e-15c9-7c39-8345-e51c7a84a579	queued	1
\.
COPY public.sale_queue (sale_id, user_id, ticket, quantity, polled_at, expires_at, request_key, request_content, address, phone_key) FROM stdin;
01a2d77e-15c9-7c39-8345-e51c7a84a579	u-6a78c2c3c5f5	1	1	2027-01-02 17:41:34.294+00	2027-01-02 17:41:48.294+00	\N	0	\N	\N
\.
COPY public.schema_migrations (version, applied_at) FROM stdin;
1	2027-01-02 17:41:31.365714+00
\.
COPY public.settings_log (id, actor, changes, created_at) FROM stdin;
01a2d77e-1159-7bc9-a518-3e837d7d8fad	admin	[{"name":"auto_complete_seconds","from":2592000,"to":1},{"name":"shipping_fee","from":0,"to":300}]	2027-01-02 17:41:33.145188+00
01a2d77e-15c4-79af-b84c-6b5d00071b5d	admin	[{"name":"auto_receive_seconds","from":604800,"to":15}]	2027-01-02 17:41:34.276412+00
\.
COPY public.shop (only_row, currency, settings, settings_version, keys_pruned_to) FROM stdin;
t	CNY	{"auto_complete_seconds":1,"auto_receive_seconds":15,"shipping_fee":300}	3	00000000-0000-0000-0000-000000000000
\.
COPY public.skus (id, product_id, code, options, price, status) FROM stdin;
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-112a-718b-8c99-222e7efec46d	POT-S	{"size":"S"}	8000	active
01a2d77e-112a-71cd-a358-25d3e49555f9	01a2d77e-112a-718b-8c99-222e7efec46d	POT-M	{"size":"M"}	8000	active
01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	01a2d77e-112a-718b-8c99-222e7efec46d	POT-L	{"size":"L"}	8000	active
01a2d77e-1139-7983-b81a-2a965516aa10	01a2d77e-1139-795d-a329-d250f2fa917c	7d91894a847d	{}	1000	active
01a2d77e-15c6-74fb-8b5d-11af486b6d01	01a2d77e-15c6-74f4-be6b-c5d1c343b476	e18faca354ff	{}	1000	active
01a2d77e-15d7-7fd3-8da6-0c275f368b3d	01a2d77e-15d7-7fce-adc7-cc9e41c3af19	d500450e7b23	{}	1000	active
01a2d77e-15e1-7aa8-86bb-0b9beda23be5	01a2d77e-15e1-7aa2-a222-2b713dc89eaf	078541cfda56	{}	1000	active
\.
COPY public.staff_keys (id, name, role, hash, created_at, revoked_at) FROM stdin;
01a2d77e-0b49-7a7b-8989-2cd68babe89a	warehouse	fulfilment	Ou4eb1lBvm1ev1JVkfaeYxKESt2StVOQaV1xx9rVUD8	2027-01-02 17:41:31.59368+00	\N
\.
COPY public.stock_moves (sku_id, id, pool_id, kind, available, in_sales, reserved, sold, reason, actor, order_ids, quantities, created_at) FROM stdin;
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-112a-7215-b9c0-90e675ee3c64	01a2d77e-112a-71c2-9b31-0f6554cb8784	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:41:33.098226+00
01a2d77e-112a-71cd-a358-25d3e49555f9	01a2d77e-112a-72a8-9902-7e8415893c0f	01a2d77e-112a-71cd-a358-25d3e49555f9	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:41:33.098226+00
01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	01a2d77e-112a-72aa-b4c5-1bf85fafb0ad	01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:41:33.098226+00
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-1133-7c46-a00e-9df54188f5a0	01a2d77e-112a-71c2-9b31-0f6554cb8784	received	7	0	0	0	delivery	admin	{}	{}	2027-01-02 17:41:33.106401+00
01a2d77e-1139-7983-b81a-2a965516aa10	01a2d77e-1139-79e7-8603-46f7dcd634d9	01a2d77e-1139-7983-b81a-2a965516aa10	received	1	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:41:33.113695+00
01a2d77e-112a-71cd-a358-25d3e49555f9	01a2d77e-1148-7c7f-8d66-037f9e478f39	01a2d77e-1148-7c52-a803-2213a7cf4fc5	allotted	-10	10	0	0	\N	admin	{}	{}	2027-01-02 17:41:33.128451+00
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-117a-7868-8a14-eb585b889b8c	01a2d77e-112a-71c2-9b31-0f6554cb8784	ordered	-2	0	2	0	\N	\N	{01a2d77e-117a-7000-af4b-0a5ca808060c}	{2}	2027-01-02 17:41:33.172509+00
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-1195-75bb-81f3-e32b698c8127	01a2d77e-112a-71c2-9b31-0f6554cb8784	sold	0	0	-2	2	\N	\N	{01a2d77e-117a-7000-af4b-0a5ca808060c}	{2}	2027-01-02 17:41:33.199525+00
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-119c-7c51-ab3f-8ae9b3ebd535	01a2d77e-112a-71c2-9b31-0f6554cb8784	ordered	-2	0	2	0	\N	\N	{01a2d77e-119c-7000-a570-99bd0f5bc6de}	{2}	2027-01-02 17:41:33.212313+00
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-119f-7ed9-bbdf-8c77ff9ed499	01a2d77e-112a-71c2-9b31-0f6554cb8784	sold	0	0	-2	2	\N	\N	{01a2d77e-119c-7000-a570-99bd0f5bc6de}	{2}	2027-01-02 17:41:33.215453+00
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-11a2-785b-b531-a6c6460ec6b6	01a2d77e-112a-71c2-9b31-0f6554cb8784	ordered	-2	0	2	0	\N	\N	{01a2d77e-11a2-7000-8bc2-d11ade598df7}	{2}	2027-01-02 17:41:33.218208+00
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-11a5-719e-81ae-3ac2ef333951	01a2d77e-112a-71c2-9b31-0f6554cb8784	sold	0	0	-2	2	\N	\N	{01a2d77e-11a2-7000-8bc2-d11ade598df7}	{2}	2027-01-02 17:41:33.220701+00
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-11bc-70dd-8577-119b41921213	01a2d77e-112a-71c2-9b31-0f6554cb8784	restocked	1	0	0	-1	\N	\N	{01a2d77e-119c-7000-a570-99bd0f5bc6de}	{1}	2027-01-02 17:41:33.239909+00
01a2d77e-112a-71cd-a358-25d3e49555f9	01a2d77e-11eb-756c-bcb0-5ecad84c6c87	01a2d77e-1148-7c52-a803-2213a7cf4fc5	ordered	0	-1	1	0	\N	\N	{01a2d77e-11ea-7000-b228-242c066e67b2}	{1}	2027-01-02 17:41:33.283159+00
01a2d77e-112a-71cd-a358-25d3e49555f9	01a2d77e-11f4-7829-9614-e288db19f9d3	01a2d77e-1148-7c52-a803-2213a7cf4fc5	released	0	1	-1	0	\N	\N	{01a2d77e-11ea-7000-b228-242c066e67b2}	{1}	2027-01-02 17:41:33.297557+00
01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	01a2d77e-1214-722f-8555-890d0f4c1ed6	01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	ordered	-1	0	1	0	\N	\N	{01a2d77e-1213-7001-b859-c18d0733c445}	{1}	2027-01-02 17:41:33.323863+00
01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	01a2d77e-121b-79ac-b096-2297aff61b06	01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	sold	0	0	-1	1	\N	\N	{01a2d77e-1213-7001-b859-c18d0733c445}	{1}	2027-01-02 17:41:33.339016+00
01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	01a2d77e-121f-7c3c-9a3d-2e7b9f264451	01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	ordered	-1	0	1	0	\N	\N	{01a2d77e-121f-7000-8093-a7f066bd152c}	{1}	2027-01-02 17:41:33.342552+00
01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	01a2d77e-1223-7851-a42a-d4a50ee7cfdb	01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	sold	0	0	-1	1	\N	\N	{01a2d77e-121f-7000-8093-a7f066bd152c}	{1}	2027-01-02 17:41:33.347029+00
01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	01a2d77e-1226-76fb-be87-b2d02d1ee94d	01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	ordered	-1	0	1	0	\N	\N	{01a2d77e-1226-7000-8a6e-a245727f9fb1}	{1}	2027-01-02 17:41:33.349719+00
01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	01a2d77e-122a-7d15-8b07-5ca81fe7a332	01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	sold	0	0	-1	1	\N	\N	{01a2d77e-1226-7000-8a6e-a245727f9fb1}	{1}	2027-01-02 17:41:33.353513+00
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-122f-7903-ba8f-399aec7cddb2	01a2d77e-112a-71c2-9b31-0f6554cb8784	ordered	-1	0	1	0	\N	\N	{01a2d77e-122f-7000-a828-45c9cc21b4b8}	{1}	2027-01-02 17:41:33.359206+00
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-1238-790b-8bd8-3f2c14233099	01a2d77e-112a-71c2-9b31-0f6554cb8784	sold	0	0	-1	1	\N	\N	{01a2d77e-122f-7000-a828-45c9cc21b4b8}	{1}	2027-01-02 17:41:33.368075+00
01a2d77e-112a-71cd-a358-25d3e49555f9	01a2d77e-15bc-7e08-89a2-a4a81d149fe8	01a2d77e-1148-7c52-a803-2213a7cf4fc5	ordered	0	-1	1	0	\N	\N	{01a2d77e-15bc-7000-8572-d4b43138f7d7}	{1}	2027-01-02 17:41:34.268398+00
01a2d77e-112a-71cd-a358-25d3e49555f9	01a2d77e-15bf-734c-95dd-7851b527ee92	01a2d77e-1148-7c52-a803-2213a7cf4fc5	sold	0	0	-1	1	\N	\N	{01a2d77e-15bc-7000-8572-d4b43138f7d7}	{1}	2027-01-02 17:41:34.270883+00
01a2d77e-15c6-74fb-8b5d-11af486b6d01	01a2d77e-15c6-753a-8b81-8a2cb53e670c	01a2d77e-15c6-74fb-8b5d-11af486b6d01	received	1	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:41:34.278352+00
01a2d77e-15c6-74fb-8b5d-11af486b6d01	01a2d77e-15c9-7ce8-b810-56317f775d4d	01a2d77e-15c9-7c39-8345-e51c7a84a579	allotted	-1	1	0	0	\N	admin	{}	{}	2027-01-02 17:41:34.281505+00
01a2d77e-15c6-74fb-8b5d-11af486b6d01	01a2d77e-15d0-7d53-b630-a2cd68f3fc53	01a2d77e-15c9-7c39-8345-e51c7a84a579	ordered	0	-1	1	0	\N	\N	{01a2d77e-15d0-7000-9b08-372bfe6543da}	{1}	2027-01-02 17:41:34.288472+00
01a2d77e-15d7-7fd3-8da6-0c275f368b3d	01a2d77e-15d8-7023-949d-8e5a2cdc28b5	01a2d77e-15d7-7fd3-8da6-0c275f368b3d	received	10	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:41:34.296029+00
01a2d77e-15d7-7fd3-8da6-0c275f368b3d	01a2d77e-15da-7346-b3fa-d4b782ab8fe1	01a2d77e-15d7-7fd3-8da6-0c275f368b3d	ordered	-1	0	1	0	\N	\N	{01a2d77e-15da-7000-bed7-d3b45d382286}	{1}	2027-01-02 17:41:34.297916+00
01a2d77e-15d7-7fd3-8da6-0c275f368b3d	01a2d77e-15dc-7322-8827-33c09df192c5	01a2d77e-15d7-7fd3-8da6-0c275f368b3d	sold	0	0	-1	1	\N	\N	{01a2d77e-15da-7000-bed7-d3b45d382286}	{1}	2027-01-02 17:41:34.299837+00
01a2d77e-15e1-7aa8-86bb-0b9beda23be5	01a2d77e-15e1-7ad2-aae0-cd82d68d33d1	01a2d77e-15e1-7aa8-86bb-0b9beda23be5	received	100	0	0	0	opening stock	admin	{}	{}	2027-01-02 17:41:34.305712+00
01a2d77e-15e1-7aa8-86bb-0b9beda23be5	01a2d77e-15ea-72be-a387-375583941c6d	01a2d77e-15e1-7aa8-86bb-0b9beda23be5	ordered	-1	0	1	0	\N	\N	{01a2d77e-15ea-7001-8d51-6b943f911e2a}	{1}	2027-01-02 17:41:34.313651+00
01a2d77e-15e1-7aa8-86bb-0b9beda23be5	01a2d77e-15ee-7ee5-b964-1ac285edc413	01a2d77e-15e1-7aa8-86bb-0b9beda23be5	sold	0	0	-1	1	\N	\N	{01a2d77e-15ea-7001-8d51-6b943f911e2a}	{1}	2027-01-02 17:41:34.318659+00
\.
COPY public.stock_pools (id, sku_id, received, available, reserved, sold, passed_on, version, closed) FROM stdin;
01a2d77e-1139-7983-b81a-2a965516aa10	01a2d77e-1139-7983-b81a-2a965516aa10	1	1	0	0	0	0	f
01a2d77e-112a-71cd-a358-25d3e49555f9	01a2d77e-112a-71cd-a358-25d3e49555f9	100	90	0	0	10	1	f
01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	100	97	0	3	0	6	f
01a2d77e-112a-71c2-9b31-0f6554cb8784	01a2d77e-112a-71c2-9b31-0f6554cb8784	107	101	0	6	0	10	f
01a2d77e-1148-7c52-a803-2213a7cf4fc5	01a2d77e-112a-71cd-a358-25d3e49555f9	10	9	0	1	0	4	f
01a2d77e-15c6-74fb-8b5d-11af486b6d01	01a2d77e-15c6-74fb-8b5d-11af486b6d01	1	0	0	0	1	1	f
01a2d77e-15c9-7c39-8345-e51c7a84a579	01a2d77e-15c6-74fb-8b5d-11af486b6d01	1	0	1	0	0	1	f
01a2d77e-15d7-7fd3-8da6-0c275f368b3d	01a2d77e-15d7-7fd3-8da6-0c275f368b3d	10	9	0	1	0	2	f
01a2d77e-15e1-7aa8-86bb-0b9beda23be5	01a2d77e-15e1-7aa8-86bb-0b9beda23be5	100	99	0	1	0	2	f
\.
COPY public.teams (id, group_buy_id, sku_id, original_price, pay_price, ends_at, size, locked, paid, payment_window_seconds, lot, completes_short, status) FROM stdin;
01a2d77e-1213-7000-8c70-6f74b17e55be	01a2d77e-1151-7c43-bb61-fc1a269a43f5	01a2d77e-112a-71d0-8ec3-5b9b69d61e8b	8000	7800	2027-01-02 18:41:33.331+00	3	3	3	900	2544	f	complete
01a2d77e-15ea-7000-9271-250df4c4337d	01a2d77e-15e5-7010-8c22-04c81e8aebef	01a2d77e-15e1-7aa8-86bb-0b9beda23be5	1000	800	2027-01-02 17:41:49.314+00	3	1	1	900	51032	f	forming
\.
COPY public.webhooks (id, url, events, status, secret, "position", team_position, created_at) FROM stdin;
01a2d77e-0b3b-760e-a164-38a3ba484143	http://127.0.0.1:39399	["team.*"]	disabled	whsec_CMfGP+Zfk0hQHlFhXQNFbxcGAPjbz/GhU9EBAFVbvHQ2	43	37	2027-01-02 17:41:31.579422+00
\.
COPY public.wechat_identities (appid, openid, unionid, user_id) FROM stdin;
wx0000000000000002	person@wx0000000000000002	\N	~wechat:01a2d77e-163d-756d-8515-4eb99682953f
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
CREATE INDEX orders_by_buyer ON public.orders USING btree (hashtext(user_id), uuid_hash(flash_sale_id));
CREATE INDEX orders_by_due_time ON public.orders USING btree (((status = 'pending_payment'::text)), due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX orders_by_key ON public.orders USING btree (request_key) WHERE (request_key IS NOT NULL);
CREATE INDEX orders_by_offer ON public.orders USING btree (group_buy_id, id) WHERE (group_buy_id IS NOT NULL);
CREATE INDEX orders_by_phone ON public.orders USING btree (public.week_of(id), phone_key) WHERE (phone_key IS NOT NULL);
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
