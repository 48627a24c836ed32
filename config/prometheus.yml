# What to add to Prometheus's own settings. The file holds a staff key with the role `metrics`.
rule_files:
  - alerts.yml

scrape_configs:
  - job_name: shopd
    scrape_interval: 10s
    authorization:
      credentials_file: /etc/prometheus/shopd.key
    static_configs:
      - targets: ["127.0.0.1:8080", "127.0.0.1:8081"]
