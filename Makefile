GO ?= go
PREFIX ?= /usr/local
FUZZTIME ?= 30s
# Empty means the version that Go derives from git. Set it outside a checkout.
VERSION ?=

BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
BASHDIR ?= $(PREFIX)/share/bash-completion/completions
ZSHDIR ?= $(PREFIX)/share/zsh/site-functions
FISHDIR ?= $(PREFIX)/share/fish/vendor_completions.d

# Dating what is built by the last commit makes two runs give the same bytes.
SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct 2>/dev/null || date +%s)

export GO SOURCE_DATE_EPOCH

stamp = $(if $(VERSION),-X github.com/arcade/arcade/launcher/internal/command.version=$(VERSION))
# Folders count, so that a deleted file does; and so do commits and tags, for the version.
sources := go.mod go.sum $(shell find cmd games launcher storage -type d -o -name '*.go') \
	$(wildcard .git/logs/HEAD .git/refs/tags)

.PHONY: all play build install uninstall test lint bench fuzz dist screenshot api clean help always

all: bin/arcade bin/share ## build the program, its manual pages and its completions

play: build ## run the arcade
	@bin/arcade

build: bin/arcade ## build bin/arcade

# These are files, not phony targets, so that "make && sudo make install" needs no Go as root.
bin/arcade: $(sources) $(if $(VERSION),always)
	@.scripts/preflight.sh
	$(GO) build -buildvcs=auto $(if $(stamp),-ldflags '$(stamp)') -o $@ ./cmd/arcade
	@touch $@

bin/share: bin/arcade
	@rm -rf $@ $@.new && mkdir -p $@.new
	$(GO) test ./launcher/internal/manual -run '^TestPages$$' -out '$(CURDIR)/$@.new'
	for shell in bash zsh fish; do bin/arcade completion $$shell > $@.new/arcade.$$shell || exit; done
	@mv $@.new $@

# These tags keep the C library from loading name services at run time, and recompile no C.
bin/arcade-static: always
	@.scripts/preflight.sh
	$(GO) build -buildvcs=auto -tags netgo,osusergo \
		-ldflags '-s -w -linkmode external -extldflags -static $(stamp)' -o $@ ./cmd/arcade

always:

# The packages install the static binary in its place.
program = bin/arcade

install: all ## install under PREFIX, staged in DESTDIR if that is set
	umask 022 && mkdir -p '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(MANDIR)/man6' \
		'$(DESTDIR)$(BASHDIR)' '$(DESTDIR)$(ZSHDIR)' '$(DESTDIR)$(FISHDIR)'
	install -m 755 $(program) '$(DESTDIR)$(BINDIR)/arcade'
	install -m 644 bin/share/*.6 '$(DESTDIR)$(MANDIR)/man6'
	install -m 644 bin/share/arcade.bash '$(DESTDIR)$(BASHDIR)/arcade'
	install -m 644 bin/share/arcade.zsh '$(DESTDIR)$(ZSHDIR)/_arcade'
	install -m 644 bin/share/arcade.fish '$(DESTDIR)$(FISHDIR)/arcade.fish'

# The pages are named one by one: arcade-* could match another program's.
pages = arcade $(shell sed -n 's/^arcade \([a-z][a-z]*\)$$/arcade-\1/p' docs/api/commands.txt) \
	$(shell sed -n 's/^arcade play \([a-z0-9][a-z0-9-]*\)$$/arcade-\1/p' docs/api/commands.txt) \
	$(shell sed -nE 's/^arcade (plugin|serve) ([a-z-]+)$$/arcade-\1-\2/p' docs/api/commands.txt)

uninstall: ## remove what install put there; scores and settings stay
	rm -f '$(DESTDIR)$(BINDIR)/arcade' '$(DESTDIR)$(BASHDIR)/arcade' \
		'$(DESTDIR)$(ZSHDIR)/_arcade' '$(DESTDIR)$(FISHDIR)/arcade.fish'
	for page in $(pages); do rm -f '$(DESTDIR)$(MANDIR)/man6/'$$page.6 || exit; done

test: ## run every test
	@.scripts/preflight.sh
	RAPID_SEED=$${RAPID_SEED:-1} $(GO) test ./...

lint: ## run go vet and golangci-lint
	$(GO) vet ./...
	golangci-lint run ./...

bench: ## run the benchmarks, one package at a time
	@.scripts/preflight.sh
	$(GO) test -p 1 -run '^$$' -bench . -timeout 60m ./...

fuzz: ## run every fuzz target for FUZZTIME
	@.scripts/preflight.sh
	.scripts/fuzz.sh $(FUZZTIME)

dist: all ## pack a static Linux tarball and a .deb in dist/
	MAKE='$(MAKE)' .scripts/dist.sh

screenshot: build ## remake the pictures in docs/
	$(GO) run ./cmd/internal/screenshot bin/arcade docs

api: ## record the exported API, the commands and the flags in docs/api/
	$(GO) test ./launcher/internal/surface -update

clean: ## remove what was built
	rm -rf bin dist

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "%-11s %s\n", $$1, $$2 }' Makefile
