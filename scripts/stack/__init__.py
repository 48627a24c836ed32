"""A private PostgreSQL, Redis and shopd on loopback, for the demo, the tests and the benchmark."""
