# make run    build and play (ARGS="--fullscreen" passes flags)
# make test   run every test
# The other targets are listed in docs/building.md.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo development)

# Build, test and lint must agree on these, or each compiles the SDL binding
# anew. Leaving out SDL's intrinsics header cuts that compile to a third.
export CGO_ENABLED := 1
export CGO_CFLAGS ?= -O2 -g -DSDL_DISABLE_IMMINTRIN_H
export GOFLAGS := $(sort $(shell go env GOFLAGS) -trimpath -buildvcs=false)

LINTER_VERSION := v2.15.0
LINTER := build/tools/$(LINTER_VERSION)/golangci-lint

.PHONY: build run test lint bench screenshots clean deps-build deps-test deps-bench

build: deps-build
	@test -e build/snake || echo "The first build compiles the SDL binding, which takes about a minute."
	go build -ldflags "-s -w -X main.version=$(VERSION)" -o build/snake ./cmd/snake

run: build
	build/snake $(ARGS)

test: build deps-test
	go test -count=1 ./...

lint: deps-build $(LINTER)
	go vet ./...
	$(LINTER) run ./...

$(LINTER):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

bench: build deps-test deps-bench
	go run ./tools/bench build/snake
	go test -run '^$$' -bench . -p 1 ./internal/...

screenshots: build deps-test
	go run ./tools/screenshots build/snake docs

clean:
	rm -rf build dist

deps-build deps-test deps-bench: deps-%:
	@scripts/install-deps $*
