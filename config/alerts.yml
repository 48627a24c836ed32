# Prometheus alert rules. docs/operations.md says what to do about each.
groups:
  - name: shopd
    rules:
      - alert: ShopdDown
        expr: up{job="shopd"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped"

      - alert: ShopdRestarting
        expr: changes(process_start_time_seconds{job="shopd"}[15m]) > 2
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} keeps restarting"

      - alert: ShopdPostgresDown
        expr: shopd_postgres_up == 0
        for: 30s
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has no PostgreSQL, so it takes no orders"

      - alert: ShopdRedisDown
        expr: shopd_redis_up == 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is selling without Redis"

      - alert: ShopdRedisRepairs
        expr: increase(shopd_redis_repairs_total[10m]) > 20
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Stock counts in Redis keep needing repair"

      - alert: ShopdErrors
        expr: |
          sum by (instance) (rate(shopd_http_requests_total{status=~"5.."}[2m]))
            / sum by (instance) (rate(shopd_http_requests_total[2m])) > 0.02
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} fails {{ $value | humanizePercentage }} of its requests"

      # The series begins at 1, which increase() alone would miss.
      - alert: ShopdOutcomeUnknown
        expr: |
          sum by (instance) (
            (shopd_http_requests_total{code="outcome_unknown"}
              unless shopd_http_requests_total{code="outcome_unknown"} offset 10m)
            or increase(shopd_http_requests_total{code="outcome_unknown"}[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} could not tell whether a write was committed"

      - alert: ShopdSlowOrders
        expr: |
          histogram_quantile(0.99, sum by (instance, le) (
            rate(shopd_http_request_duration_seconds_bucket{method="POST", route=~".*/orders"}[2m]))) > 1
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "One order in a hundred takes over a second on {{ $labels.instance }}"

      - alert: ShopdQueueFilling
        expr: shopd_queue_depth / shopd_queue_capacity > 0.5
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "The {{ $labels.lane }} queue of {{ $labels.instance }} is over half full"

      - alert: ShopdConnectionsNearLimit
        expr: shopd_http_connections / shopd_http_connections_max > 0.8
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is running out of connections"

      - alert: ShopdTimersLate
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(shopd_timer_lateness_seconds_bucket[5m]))) > 5
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Deadlines are passing unmet on {{ $labels.instance }}"

      - alert: ShopdOutboxStuck
        expr: max by (job) (shopd_outbox_oldest_age_seconds) > 120
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "Events have waited {{ $value | humanizeDuration }} to be sent on"

      - alert: ShopdWebhooksFailing
        expr: max by (job) (shopd_deliveries_oldest_age_seconds) > 900 or max by (job) (shopd_deliveries_dead) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A webhook endpoint is not taking its deliveries"

      - alert: ShopdRefundsWaiting
        expr: max by (job) (shopd_refunds_oldest_age_seconds) > 86400
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A refund has been pending for {{ $value | humanizeDuration }}"

      - alert: ShopdRefundsFailed
        expr: max by (job) (shopd_refunds_failed) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} refunds have failed and need staff"

      - alert: ShopdPaymentsUnsettled
        expr: max by (job) (shopd_attempts_oldest_age_seconds) > 900
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A provider has not said whether an expired attempt was paid"

      - alert: ShopdProviderFailing
        expr: |
          sum by (provider) (rate(shopd_provider_call_duration_seconds_count{outcome="failed"}[5m]))
            / sum by (provider) (rate(shopd_provider_call_duration_seconds_count[5m])) > 0.2
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Calls to {{ $labels.provider }} are failing"
