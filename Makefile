# make            builds build/shopd, and installs nothing
# make run        serves a demo shop on a private PostgreSQL and Redis
# make test       unit and API tests; PYTEST_ARGS='-k replay' picks some
# make test-asan  the same under AddressSanitizer and UBSan
# make test-tsan  the race tests under ThreadSanitizer
# make lint       format, linters and warnings as errors; `make format` mends the layout
# make bench      times every route on a small and a large shop, beside reference designs
# make openapi    rewrites docs/openapi.json from the route tables
# Each file in make/ lists further targets.

BUILD ?= build
CFLAGS ?= -O2 -g -flto=auto
# Requests allocate in small pieces on one thread and free on another, where mimalloc is well ahead of glibc.
ALLOCATOR ?= -Wl,--push-state,--no-as-needed -lmimalloc -Wl,--pop-state
PYTHON := /usr/bin/python3 -B
LIBRARIES := libmicrohttpd hiredis libpq jansson uuid libcrypto inih libcurl expat libsystemd
JOBS := $(shell nproc)

WARNINGS := -Wall -Wextra -Wshadow -Wformat=2 -Wno-format-nonliteral -Wstrict-prototypes -Wmissing-prototypes \
	-Wno-missing-field-initializers
# A sanitizer cannot see into the fortified functions.
HARDENING = -fPIE -fstack-protector-strong -fstack-clash-protection \
	$(if $(findstring -fsanitize,$(CFLAGS)),,-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
COMPILE = -std=c17 -D_GNU_SOURCE -pthread $(WARNINGS) $(HARDENING) -Iinclude -I$(BUILD)/generated \
	$(patsubst -I%,-isystem %,$(shell pkg-config --silence-errors --cflags $(LIBRARIES))) $(CPPFLAGS)
LINK = -pie -Wl,-z,relro,-z,now $(ALLOCATOR) -pthread $(shell pkg-config --libs $(LIBRARIES)) -lcsv $(LDLIBS)

SOURCES := $(wildcard src/*.c src/*/*.c)
QUERIES := $(sort $(wildcard sql/queries/*.sql))
ASSETS := $(sort $(wildcard sql/migrations/*.sql src/*/*.lua src/*/*.json))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/generated/statements.o $(BUILD)/generated/assets.o
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))
C_FILES := $(SOURCES) $(wildcard src/*.h src/*/*.h include/shopd/*/*.h tests/*/*.[ch])
SHELL_FILES := .ci/run $(shell grep -ls '^\#!/bin/sh' scripts/* packaging/* packaging/*/*)
SUBMAKE := --no-print-directory -j$(JOBS)

.PHONY: all libraries run test test-asan test-tsan unit-tests check lint format bench openapi clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/shopd

include $(wildcard make/*.mk)

libraries:
	@pkg-config --exists $(LIBRARIES) || \
		{ echo 'Libraries are missing. On Debian, run: scripts/install-packages build' >&2; exit 1; }

$(BUILD)/shopd: $(OBJECTS)
	@echo "LD $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LINK)

$(BUILD)/%.o: %.c Makefile | $(BUILD)/generated/statements.h libraries
	@mkdir -p $(@D)
	@echo 'CC $<'
	@$(CC) $(COMPILE) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/generated/%.o: $(BUILD)/generated/%.c | libraries
	@$(CC) $(COMPILE) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/generated/statements.h: $(QUERIES) scripts/embed-sql.awk
	@mkdir -p $(@D)
	@awk -v emit=header -f scripts/embed-sql.awk $(QUERIES) > $@

$(BUILD)/generated/statements.c: $(QUERIES) scripts/embed-sql.awk
	@mkdir -p $(@D)
	@awk -f scripts/embed-sql.awk $(QUERIES) > $@

$(BUILD)/generated/assets.c: $(ASSETS) scripts/embed-assets
	@mkdir -p $(@D)
	@scripts/embed-assets $(ASSETS) > $@

$(BUILD)/tests/unit/%: $(BUILD)/tests/unit/%.o $(filter-out %/main.o,$(OBJECTS))
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LINK) -lcmocka

$(BUILD)/crowd: tests/bench/crowd.c
	@mkdir -p $(@D)
	@$(CC) -O2 -D_GNU_SOURCE $(WARNINGS) -o $@ $< -lcrypto

run:
	@scripts/install-packages build run
	@$(MAKE) $(SUBMAKE) all
	@PYTHONPATH=scripts exec $(PYTHON) -m stack.demo $(BUILD)/shopd

test:
	@scripts/install-packages build run test
	@$(MAKE) $(SUBMAKE) all $(BUILD)/crowd $(UNIT_TESTS)
	@set -e; for unit in $(UNIT_TESTS); do $$unit; done
	TEST_BUILD=$(BUILD) $(PYTHON) -m pytest $(PYTEST_ARGS)

test-asan:
	@$(MAKE) --no-print-directory test BUILD=build/asan ALLOCATOR= \
		CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer'

test-tsan:
	@$(MAKE) --no-print-directory test BUILD=build/tsan ALLOCATOR= CFLAGS='-O1 -g -fsanitize=thread' UNIT_TESTS= \
		PYTEST_ARGS='-m race $(PYTEST_ARGS)'

lint:
	@scripts/install-packages build run test lint
	@$(MAKE) $(SUBMAKE) BUILD=build/lint CFLAGS='-O2 -Werror' check

check: $(BUILD)/shopd $(UNIT_TESTS) $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES)))
	@clang-format --dry-run --Werror $(C_FILES)
	scripts/check-includes
	$(PYTHON) -m flake8 scripts tests
	$(PYTHON) -m mypy --strict --cache-dir=$(BUILD)/mypy scripts/stack
	shellcheck $(SHELL_FILES)

$(BUILD)/%.tidy: $(BUILD)/%.o .clang-tidy
	@clang-tidy --quiet $*.c -- $(COMPILE) 2>&1 | grep -v 'warnings\? generated' | { ! grep .; }
	@touch $@

format:
	clang-format -i $(C_FILES)

bench:
	@scripts/install-packages build run bench
	@$(MAKE) $(SUBMAKE) all $(BUILD)/crowd
	PYTHONPATH=scripts $(PYTHON) tests/bench/main.py $(BUILD) $(BENCH_ARGS)

openapi: $(BUILD)/shopd
	$< openapi > docs/openapi.json

clean:
	rm -rf build

-include $(OBJECTS:.o=.d) $(UNIT_TESTS:=.d)
