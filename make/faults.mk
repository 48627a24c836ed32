# make test-faults      a mixed load under each fault, failover, backup, upgrade and the controls; SEED=n repeats a run
# make soak             every fault again and again on one cluster, watching its memory; SOAK_MINUTES=30
# make upgrade-fixture  keeps a filled database of the newest schema version for the upgrade test

.PHONY: fault-tools test-faults soak upgrade-fixture

FAULT_TESTS = TEST_BUILD=$(BUILD) $(PYTHON) -m pytest

fault-tools:
	@scripts/install-packages build run test
	@$(MAKE) $(SUBMAKE) all $(BUILD)/crowd

test-faults: fault-tools
	$(FAULT_TESTS) tests/faults $(PYTEST_ARGS)

soak: fault-tools
	$(FAULT_TESTS) -n 0 -s tests/faults/soak.py

upgrade-fixture: fault-tools
	TEST_BUILD=$(BUILD) PYTHONPATH=scripts:tests/api $(PYTHON) tests/faults/make_fixture.py
