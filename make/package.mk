# make install    the daemon, its systemd units, man page and samples; takes PREFIX and DESTDIR
# make uninstall  removes them, and keeps the settings
# make deb        a Debian package in build/
# make test-ops   tests the package, the units, and the nginx and Prometheus samples

PREFIX ?= /usr/local
SYSCONFDIR ?= $(if $(filter /usr /usr/local,$(PREFIX)),/etc,$(PREFIX)/etc)
UNITDIR ?= $(PREFIX)/lib/systemd/system
VERSION := $(shell sed -n 's/.*SHOPD_VERSION "\(.*\)"/\1/p' include/shopd/core/base.h)

SETTINGS_DIR = $(DESTDIR)$(SYSCONFDIR)/shopd
DOC_DIR = $(DESTDIR)$(PREFIX)/share/doc/shopd
FILL_IN = sed -e 's|/usr/bin/shopd|$(PREFIX)/bin/shopd|; s|/usr/share/doc|$(PREFIX)/share/doc|' \
	-e 's|/etc/shopd|$(SYSCONFDIR)/shopd|g; s|@VERSION@|$(VERSION)|'

.PHONY: install uninstall deb test-ops

install: $(BUILD)/shopd
	install -D $< '$(DESTDIR)$(PREFIX)/bin/shopd'
	$(FILL_IN) config/shopd.service | install -Dm644 /dev/stdin '$(DESTDIR)$(UNITDIR)/shopd.service'
	install -Dm644 config/shopd.socket '$(DESTDIR)$(UNITDIR)/shopd.socket'
	install -Dm644 packaging/sysusers.conf '$(DESTDIR)$(PREFIX)/lib/sysusers.d/shopd.conf'
	$(FILL_IN) packaging/shopd.1 | install -Dm644 /dev/stdin '$(DESTDIR)$(PREFIX)/share/man/man1/shopd.1'
	install -Dm644 -t '$(DOC_DIR)' README.md README.zh-CN.md LICENSE CHANGELOG.md
	$(if $(PAGES),install -m644 $(BUNDLE)/licences.txt '$(DOC_DIR)/third-party-licences.txt')
	find docs config -type f -exec install -Dm644 {} '$(DOC_DIR)/{}' ';'
	test -e '$(SETTINGS_DIR)/shopd.conf' || $(FILL_IN) -e '/^#\(jwt_secret\|admin_key\)_file/s/#//' config/shopd.conf | \
		install -Dm600 /dev/stdin '$(SETTINGS_DIR)/shopd.conf'
	$(if $(DESTDIR),,packaging/create-secrets '$(SETTINGS_DIR)')

uninstall:
	rm -rf '$(DESTDIR)$(PREFIX)/bin/shopd' '$(DESTDIR)$(UNITDIR)/shopd.service' '$(DESTDIR)$(UNITDIR)/shopd.socket' \
		'$(DESTDIR)$(PREFIX)/lib/sysusers.d/shopd.conf' '$(DESTDIR)$(PREFIX)/share/man/man1/shopd.1' '$(DOC_DIR)'

deb:
	@scripts/install-packages build node deb
	@rm -rf $(BUILD)/package
	@$(MAKE) $(SUBMAKE) -s install DESTDIR=$(BUILD)/package/debian/shopd PREFIX=/usr UNITDIR=/lib/systemd/system
	@packaging/debian/pack $(BUILD)/package $(VERSION) $(BUILD)

build/tools/promtool:
	@scripts/unpack-program prometheus /usr/bin/promtool $@

build/tools/nginx:
	@scripts/unpack-program nginx /usr/sbin/nginx $@

test-ops: build/tools/promtool build/tools/nginx
	@scripts/install-packages build run test node deb ops
	@$(MAKE) $(SUBMAKE) all $(BUILD)/crowd
	TEST_BUILD=$(BUILD) PYTHONPATH=tests $(PYTHON) -m pytest tests/ops --dist loadfile $(PYTEST_ARGS)
