GO ?= go
PREFIX ?= /usr/local

.PHONY: play build install test lint bench clean

play: build ## run the arcade
	@bin/arcade

build: ## build bin/arcade
	$(GO) build -o bin/arcade ./cmd/arcade

install: build ## install under PREFIX
	install -D -m 755 bin/arcade $(DESTDIR)$(PREFIX)/bin/arcade

test: ## run every test
	RAPID_SEED=$${RAPID_SEED:-1} $(GO) test ./...

lint: ## run go vet and golangci-lint
	$(GO) vet ./...
	golangci-lint run ./...

bench: ## run the benchmarks, one package at a time
	$(GO) test -p 1 -run '^$$' -bench . -timeout 60m ./...

clean:
	rm -rf bin dist
