# make test-faults      a mixed load under each fault, failover, backup, upgrade and the controls; SEED=n repeats a run
# make soak             every fault again and again on one cluster, watching its memory; SOAK_MINUTES=30
# make upgrade-fixture  keeps a filled database of the newest schema version for the upgrade test
# make fuzz             each parser under libFuzzer, briefly and from a fixed seed; FUZZ_SECONDS=600 SEED=n digs deeper

.PHONY: fault-tools test-faults soak upgrade-fixture fuzz fuzzers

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

FUZZERS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/fuzz/fuzz_*.c))

# clang 14 does not define the macro by which arenas know to poison their gaps.
fuzz:
	@scripts/install-packages build test fuzz
	@$(MAKE) $(SUBMAKE) fuzzers BUILD=build/fuzz CC=clang PAGES= ALLOCATOR= CPPFLAGS=-D__SANITIZE_ADDRESS__ \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
	TEST_BUILD=build/fuzz $(PYTHON) -m pytest tests/fuzz $(PYTEST_ARGS)

fuzzers: $(FUZZERS)

$(FUZZERS): %: %.o $(BUILD)/tests/fuzz/fuzz.o $(filter-out %/main.o,$(OBJECTS))
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LINK) $(REPLACED:%=-Wl,--wrap=%)

$(BUILD)/tests/fuzz/fuzz_request: REPLACED = router_describe
$(BUILD)/tests/fuzz/fuzz_csv: REPLACED = request_header csv_set_blk_size
$(BUILD)/tests/fuzz/fuzz_token: REPLACED = signature_holds
$(BUILD)/tests/fuzz/fuzz_payment: REPLACED = request_header errand_run signature_base64 signature_holds

-include $(wildcard $(BUILD)/tests/fuzz/*.d)
