"""The samples for Prometheus and Grafana, and the manual's account of them."""

import json
import re

from harness import ROOT, eventually
from operating import metric, scrape_text
from tools import TOOLS, run

PROMTOOL, RULES = TOOLS / "promtool", ROOT / "config/alerts.yml"
ALERTS = re.findall(r"alert: (\w+)", RULES.read_text())
QUERIES = [target["expr"] for panel in json.loads((ROOT / "config/grafana-dashboard.json").read_text())["panels"]
           for target in panel["targets"]]


def durations(name, labels, slow):
    return {f'{name}_bucket{{{labels}le="{bound}"}}': "0x30" if slow and bound == "0.1" else "0+100x30"
            for bound in ("0.1", "10", "+Inf")}


ORDERS = "shopd_http_request_duration_seconds", 'method="POST",route="/v1/flash-sales/{id}/orders",'
HEALTHY = {
    "up{}": "1x30", "process_start_time_seconds{}": "1x20 2x10", "shopd_postgres_up{}": "1x30", "shopd_redis_up{}": "1x30",
    "shopd_redis_repairs_total{}": "0+1x30", 'shopd_http_requests_total{status="409"}': "0+1000x30",
    'shopd_http_requests_total{status="503"}': "0+1x30", "shopd_queue_depth{}": "10x30", "shopd_queue_capacity{}": "100x30",
    "shopd_http_connections{}": "10x30", "shopd_http_connections_max{}": "100x30",
    "shopd_outbox_oldest_age_seconds{}": "1x30", "shopd_deliveries_oldest_age_seconds{}": "60x30",
    "shopd_deliveries_dead{}": "0x30", "shopd_refunds_oldest_age_seconds{}": "600x30", "shopd_refunds_failed{}": "0x30",
    'shopd_provider_call_duration_seconds_count{outcome="refused"}': "0+10x30",
    "shopd_attempts_oldest_age_seconds{}": "20x30",
    **durations(*ORDERS, slow=False), **durations("shopd_timer_lateness_seconds", "", slow=False),
}
TROUBLE = {
    "ShopdDown": {"up{}": "0x30"},
    "ShopdRestarting": {"process_start_time_seconds{}": "0+1x30"},
    "ShopdPostgresDown": {"shopd_postgres_up{}": "0x30"},
    "ShopdRedisDown": {"shopd_redis_up{}": "0x30"},
    "ShopdRedisRepairs": {"shopd_redis_repairs_total{}": "0+10x30"},
    "ShopdErrors": {'shopd_http_requests_total{status="503"}': "0+100x30"},
    "ShopdOutcomeUnknown": {'shopd_http_requests_total{code="outcome_unknown"}': "_x25 1x5"},
    "ShopdSlowOrders": durations(*ORDERS, slow=True),
    "ShopdQueueFilling": {"shopd_queue_depth{}": "60x30"},
    "ShopdConnectionsNearLimit": {"shopd_http_connections{}": "90x30"},
    "ShopdTimersLate": durations("shopd_timer_lateness_seconds", "", slow=True),
    "ShopdOutboxStuck": {"shopd_outbox_oldest_age_seconds{}": "0+60x30"},
    "ShopdWebhooksFailing": {"shopd_deliveries_dead{}": "1x30"},
    "ShopdRefundsWaiting": {"shopd_refunds_oldest_age_seconds{}": "90000x30"},
    "ShopdRefundsFailed": {"shopd_refunds_failed{}": "1x30"},
    "ShopdPaymentsUnsettled": {"shopd_attempts_oldest_age_seconds{}": "0+60x30"},
    "ShopdProviderFailing": {'shopd_provider_call_duration_seconds_count{outcome="failed"}': "0+10x30"},
}


def test_each_alert_fires_on_its_own_trouble_and_on_no_other(tmp_path):
    assert list(TROUBLE) == ALERTS
    cases = [{
        "name": alert or "healthy", "interval": "1m",
        "input_series": [{"series": series.replace("{", '{job="shopd",instance="a",', 1), "values": values}
                         for series, values in {**HEALTHY, **trouble}.items()],
        "promql_expr_test": [{"expr": "count by (alertname) (ALERTS{alertstate='firing'})", "eval_time": "30m",
                              "exp_samples": [{"labels": f'{{alertname="{alert}"}}', "value": 1}] if alert else []}],
    } for alert, trouble in {None: {}, **TROUBLE}.items()]
    (tmp_path / "cases.yml").write_text(json.dumps({"rule_files": [str(RULES)], "tests": cases}))
    run(PROMTOOL, "check", "rules", "--lint-fatal", RULES)
    run(PROMTOOL, "test", "rules", tmp_path / "cases.yml")
    run(PROMTOOL, "check", "config", "--syntax-only", ROOT / "config/prometheus.yml")


def test_the_dashboards_queries_parse(tmp_path):
    rules = [{"record": f"query{number}", "expr": query.replace("$__rate_interval", "1m")}
             for number, query in enumerate(QUERIES)]
    (tmp_path / "queries.yml").write_text(json.dumps({"groups": [{"name": "dashboard", "rules": rules}]}))
    assert f"{len(QUERIES)} rules found" in run(PROMTOOL, "check", "rules", tmp_path / "queries.yml")


def test_the_samples_and_the_manual_name_the_metrics_that_there_are():
    sources = "".join(path.read_text() for path in (ROOT / "src").rglob("*.c"))
    defined = set(re.findall(r'"(\w+)",\s+METRIC_', sources))
    used = set(re.findall(r"\b(?:shopd|process)_\w+", RULES.read_text() + " ".join(QUERIES)))
    assert {re.sub("_(bucket|sum|count)$", "", name) for name in used} - defined == set()
    manual = (ROOT / "docs/operations.md").read_text()
    assert [name for name in [*defined, *ALERTS] if f"`{name}`" not in manual] == []


def test_a_scrape_passes_promtool(world):
    shop = world.start()
    order = shop.bought(shop.new_sale(1, payment_window_seconds=1))
    eventually(lambda: shop.order(order)["status"] == "cancelled" and metric(shop, "shopd_refunds_failed") == 0)
    assert run(PROMTOOL, "check", "metrics", input=scrape_text(shop)) == ""
