# make test-faults      a mixed load under each fault, failover, backup, upgrade and the controls; SEED=n repeats a run
# make soak             every fault again and again on one cluster, watching its memory; SOAK_MINUTES=30

.PHONY: fault-tools test-faults soak

FAULT_TESTS = TEST_BUILD=$(BUILD) $(PYTHON) -m pytest

fault-tools:
	@scripts/install-packages build run test
	@$(MAKE) $(SUBMAKE) all $(BUILD)/crowd

test-faults: fault-tools
	$(FAULT_TESTS) tests/faults $(PYTEST_ARGS)

soak: fault-tools
	$(FAULT_TESTS) -n 0 -s tests/faults/soak.py
