# make interop    the provider and login tests again, with other people's libraries doing the signing and verifying

INTEROP_TESTS := $(addprefix tests/api/test_,payment_protocols.py wechat_login.py tokens.py) tests/api/interop.py \
	tests/api/test_payments.py::test_a_forged_or_stale_notification_pays_nothing \
	tests/api/test_provider_refunds.py::test_a_refund_is_pending_until_the_provider_says_that_it_is_done

.PHONY: interop

interop:
	@scripts/install-packages build run test node
	@$(MAKE) $(SUBMAKE) all tests/interop/dist/libraries.js
	INTEROP=$(CURDIR)/tests/interop/dist/libraries.js TEST_BUILD=$(BUILD) $(PYTHON) -m pytest $(INTEROP_TESTS)

tests/interop/dist/libraries.js: tests/interop/libraries.ts tests/interop/package-lock.json
	cd tests/interop && npm ci --ignore-scripts --no-audit --no-fund && npx eslint libraries.ts && npx tsc
