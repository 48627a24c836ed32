# make PAGES=        builds the API daemon alone, as plain `make` does where Node or npm is missing
# make rush          sends a bounded crowd at the demo that `make run` is serving
# make test-browser  the pages in headless Chromium; PYTEST_ARGS='-k queue' picks some tests
# make lint-web      tsc, eslint and prettier, as part of `make lint`; `make format-web` mends the layout

# The bundle does not depend on how the C is compiled, so every BUILD shares it.
BUNDLE := build/web
APPS := store console docs
BUNDLED := $(foreach app,$(APPS),$(BUNDLE)/$(app).js $(BUNDLE)/$(app).css) $(BUNDLE)/inter-latin-wght-normal.woff2
COPIED := $(patsubst web/static/%,$(BUNDLE)/%,$(wildcard web/static/*))
NODE_MODULES := web/node_modules/.package-lock.json
NODE_TOOL := cd web && node_modules/.bin

# Pages that are there stay, so `sudo make install` cannot drop them for want of Node on root's PATH.
HAS_PAGES := $(shell grep -qs '"$(BUNDLE)/' $(BUILD)/generated/assets.c && echo yes)
PAGES ?= $(or $(HAS_PAGES),$(shell command -v node >/dev/null && command -v npm >/dev/null && echo yes))

ifneq ($(if $(PAGES),yes),$(HAS_PAGES))
$(BUILD)/generated/assets.c: pages-switched
endif

ifneq ($(PAGES),)
ASSETS += $(BUNDLED) $(COPIED) $(BUNDLE)/licences.txt $(addsuffix .gz,$(filter %.js %.css,$(BUNDLED)))
endif

.PHONY: pages-switched node rush test-browser lint-web format-web

run lint: node
lint: lint-web

node:
	@scripts/install-packages node

$(NODE_MODULES): web/package-lock.json
	@echo 'NPM web'
	@cd web && npm ci --silent --include=dev || \
		{ echo 'npm could not fetch the packages of the pages. To build without them: make PAGES=' >&2; exit 1; }
	@touch $@

$(BUNDLED) &: $(shell find web/src -type f ! -name schema.ts) $(NODE_MODULES) make/web.mk
	@echo 'ESBUILD web'
	@$(NODE_TOOL)/esbuild store=src/store/main.tsx console=src/console/main.tsx docs=src/docs/main.ts \
		--bundle --minify --format=esm --target=es2020,chrome90,safari15 --charset=utf8 --legal-comments=none \
		--loader:.woff2=file --asset-names='[name]' --outdir=../$(BUNDLE) --log-level=warning
	@touch $(BUNDLED)

$(COPIED): $(BUNDLE)/%: web/static/%
	@install -D -m 644 $< $@

$(BUNDLE)/%.gz: $(BUNDLE)/%
	@gzip -9n < $< > $@

$(BUNDLE)/licences.txt: $(NODE_MODULES)
	@mkdir -p $(@D)
	@cd web/node_modules && tail -n +1 swagger-ui-dist/NOTICE swagger-ui-dist/swagger-ui-bundle.js.LICENSE.txt \
		$$(node -p 'Object.keys(require("../package.json").dependencies).join("/LICENSE ")')/LICENSE > ../../$@

web/src/api/schema.ts: docs/openapi.json $(NODE_MODULES)
	@$(NODE_TOOL)/openapi-typescript ../$< --default-non-nullable=false --empty-objects-unknown > ../$@

lint-web: node web/src/api/schema.ts
	$(NODE_TOOL)/tsc
	$(NODE_TOOL)/eslint src
	$(NODE_TOOL)/prettier --log-level=warn --check src static/*.html

format-web: $(NODE_MODULES)
	$(NODE_TOOL)/prettier --log-level=warn --write src static/*.html

test-browser:
	@scripts/install-packages build run test node browser
	@$(MAKE) $(SUBMAKE) all
	TEST_BUILD=$(BUILD) $(PYTHON) -m pytest tests/browser $(PYTEST_ARGS)

rush: $(BUILD)/crowd
	@PYTHONPATH=scripts exec $(PYTHON) -m stack.rush $<
