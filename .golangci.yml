version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - revive
    - thelper
    - unconvert
    - unparam
  settings:
    depguard:
      rules:
        # Everything else builds and is tested without cgo.
        sdl-stays-at-the-edge:
          files:
            - $all
            - "!**/cmd/snake/*"
            - "!**/internal/app/*"
            - "!**/internal/audio/*"
            - "!**/internal/gfx/*"
            - "!**/internal/app/input/**"
          deny:
            - pkg: github.com/veandco/go-sdl2
            - pkg: snake/internal/app
            - pkg: snake/internal/audio
            - pkg: snake/internal/gfx
            - pkg: snake/internal/app/input
        the-rules-are-deterministic:
          list-mode: strict
          files:
            - "**/internal/world/*"
            - "!$test"
          allow:
            - math$
            - slices$
    gocritic:
      enabled-checks:
        - ruleguard
      settings:
        ruleguard:
          rules: ${base-path}/tools/lint/rules.go
          failOn: all
    misspell:
      locale: UK
      mode: restricted
    thelper:
      test:
        begin: false

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
