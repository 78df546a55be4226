# make run    build and play (ARGS="--fullscreen" passes flags)
# make test   run every test
# The other targets are listed in docs/developers/building.md.

ifeq ($(VERSION),)
override VERSION := $(shell test ! -e scripts/version || scripts/version)
endif
PREFIX ?= /usr/local

# Placeholders, for whoever publishes packages to set.
MAINTAINER ?= Unnamed Maintainer <maintainer@example.org>
HOMEPAGE ?= https://example.org/snake
APP_ID ?= org.example.snake

# Every file in a package gets this date, so that a commit always builds to the same bytes.
SOURCE_DATE_EPOCH ?= $(shell scripts/version --date 2>/dev/null || echo 946684800)
export VERSION MAINTAINER HOMEPAGE APP_ID SOURCE_DATE_EPOCH DESTDIR

# scripts/install-go puts a Go here when the system's is too old. The dot hides the folder from ./...
OWN_GO := build/.go
# scripts/unpack-pulseaudio puts the tests' sound server here when the system has none.
OWN_PULSEAUDIO := build/.pulseaudio
export PATH := $(CURDIR)/$(OWN_GO)/bin:$(PATH):$(CURDIR)/$(OWN_PULSEAUDIO)/bin
unexport GOROOT

# Build, test and lint must agree on these flags, or each compiles the SDL binding
# again. Leaving out SDL's intrinsics header cuts that compile to a third.
export CGO_ENABLED := 1
export CGO_CFLAGS ?= -O2 -g -DSDL_DISABLE_IMMINTRIN_H
export GOFLAGS := $(sort $(shell GOTOOLCHAIN=local go env GOFLAGS 2>/dev/null) -trimpath -buildvcs=false)
export GO_LDFLAGS = -s -w -buildid= -X main.version=$(VERSION)

LINUX_ARCHES := amd64 arm64 armhf
PLATFORMS := $(LINUX_ARCHES:%=linux-%) windows-amd64
SYSROOTS := $(LINUX_ARCHES:%=build/sysroot-%)
NATIVE = linux-$(shell dpkg --print-architecture 2>/dev/null || go env GOARCH)
LINTER_VERSION := v2.15.0
LINTER := build/tools/$(LINTER_VERSION)/golangci-lint

# PKG and RUN choose the tests. The quick ones are those of the rules, the modes and the player's files.
PKG := ./...
RUN :=
QUICK_TESTS := ./internal/world/... ./internal/modes/... ./internal/player/...
export RUN

# Each package's target ends with this, so that the list always has every package of this version.
WRITE_CHECKSUMS = cd dist && sha256sum snake*[-_]$(VERSION)[-_]* >SHA256SUMS

.PHONY: build run test test-quick lint bench screenshots icons translations install uninstall clean
.PHONY: dist dist-all dist-handheld dist-windows-amd64 sysroots bindings checksums toolchain test-tools FORCE
.NOTPARALLEL:

build: deps-build toolchain
	@test -e build/snake || echo "The first build compiles the SDL binding, which takes about a minute."
	go build -ldflags "$(GO_LDFLAGS)" -o build/snake ./cmd/snake

run: build
	build/snake $(ARGS)

test: build test-tools
	scripts/test -count=1 $(if $(RUN),-run "$$RUN") $(PKG) $(ARGS)

# Without -count, Go does not repeat the tests of a package that has not changed.
test-quick: deps-build toolchain
	scripts/test $(QUICK_TESTS) $(ARGS)

lint: deps-build toolchain $(LINTER)
	go vet ./...
	GOOS=windows CGO_ENABLED=0 go vet ./internal/app/console ./internal/text/locale ./internal/player/store
	GOOS=darwin CGO_ENABLED=0 go vet ./internal/text/locale
	$(LINTER) run ./...

$(LINTER):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

bench: build deps-test deps-bench
	go run ./tools/bench $(if $(EARLIER),-earlier "$(EARLIER)") $(if $(GROUND),-ground $(GROUND)) \
		build/snake $(SECTIONS)

screenshots: build deps-test
ifdef SHEETS
	go test -count=1 -run EveryScreenCanBePainted ./internal/gfx \
		-sheets "$(abspath $(SHEETS))" -sheets-language $(or $(SHEETS_LANGUAGE),en)
else
	go run ./tools/screenshots build/snake docs
endif

translations: deps-translations
	scripts/translations

icons: deps-icons
	for size in 64 256; do rsvg-convert -w $$size -o packaging/icon-$$size.png packaging/icon.svg; done

# Under sudo there is often no Go on the path. Then this installs the game that make built before.
install: $(if $(shell command -v go),build)
	packaging/linux/install build/snake "$(PREFIX)" "$(PREFIX)/bin/snake"

uninstall:
	packaging/linux/install --remove "$(PREFIX)" "$(PREFIX)/bin/snake"

clean:
	rm -rf build dist

# Packages

dist: dist-$(NATIVE)
dist-all: $(PLATFORMS:%=dist-%) dist-handheld

# The .deb uses Debian's libraries. The tarball and the handheld zip have the portable build.
dist-linux-%: portable-%
	packaging/debian/build $*
	packaging/debian/deb $*
	packaging/linux/tarball $*
	$(WRITE_CHECKSUMS)

dist-handheld: portable-arm64
	packaging/handheld/zip
	$(WRITE_CHECKSUMS)

.PHONY: $(LINUX_ARCHES:%=portable-%)
$(LINUX_ARCHES:%=portable-%): portable-%: deps-build toolchain build/sysroot-%
	packaging/linux/build-portable $*

sysroots: $(SYSROOTS)

$(SYSROOTS): build/sysroot-%: packaging/linux/sysroot | deps-build deps-package deps-linux-%
	packaging/linux/sysroot $* $@

dist-windows-amd64: deps-windows-amd64 toolchain build/windows-sdl
	packaging/windows/zip
	$(WRITE_CHECKSUMS)

build/windows-sdl: packaging/windows/build-sdl | deps-build deps-windows-amd64
	packaging/windows/build-sdl $@

checksums:
	$(WRITE_CHECKSUMS)

# Compiles the SDL binding. This is slow and does not depend on the game's source, so a container can cache it.
bindings:
	for platform in $(PLATFORMS); do \
		packaging/go-for $$platform build $(addprefix github.com/veandco/go-sdl2/,sdl gfx mix) || exit; \
	done

# Checks of the packages, each a script in checks/

package-check: dist deps-validate
root-check: dist deps-root
container-check: deps-root deps-container
emulator-check: deps-root deps-emulate build
handheld-check: dist-handheld deps-root deps-handheld
console-check: dist deps-root deps-console
desktop-check: build deps-root

CHECKS := package-check root-check container-check emulator-check handheld-check console-check desktop-check
.PHONY: $(CHECKS)
$(CHECKS): %-check: test-tools toolchain
	go build -o build/playcheck ./tools/playcheck
	checks/$*

toolchain:
	@scripts/install-go $(OWN_GO)

test-tools: deps-test
	@scripts/unpack-pulseaudio $(OWN_PULSEAUDIO)

deps-%: FORCE
	@scripts/install-deps $*
