version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gochecksumtype
    - gocritic
    - lll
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
        # Each layer imports only the layers before it. Tests may reach further.
        layer-2-text:
          files: ["**/internal/text/**", "!$test"]
          deny:
            - pkg: snake/internal/control
            - pkg: snake/internal/modes
            - pkg: snake/internal/player
            - pkg: snake/internal/view
            - pkg: snake/internal/game
            - pkg: snake/internal/gfx
            - pkg: snake/internal/audio
            - pkg: snake/internal/app
        layer-3-control:
          files: ["**/internal/job/**", "**/internal/sfx/**", "**/internal/control/**", "!$test"]
          deny:
            - pkg: snake/internal/modes
            - pkg: snake/internal/player
            - pkg: snake/internal/view
            - pkg: snake/internal/game
            - pkg: snake/internal/gfx
            - pkg: snake/internal/audio
            - pkg: snake/internal/app
        layer-4-modes:
          files: ["**/internal/modes/**", "!$test"]
          deny:
            - pkg: snake/internal/player
            - pkg: snake/internal/view
            - pkg: snake/internal/game
            - pkg: snake/internal/gfx
            - pkg: snake/internal/audio
            - pkg: snake/internal/app
        layer-5-player:
          files: ["**/internal/player/**", "!$test"]
          deny:
            - pkg: snake/internal/view
            - pkg: snake/internal/game
            - pkg: snake/internal/gfx
            - pkg: snake/internal/audio
            - pkg: snake/internal/app
        layer-6-view:
          files: ["**/internal/view/**", "!$test"]
          deny:
            - pkg: snake/internal/game
            - pkg: snake/internal/gfx
            - pkg: snake/internal/audio
            - pkg: snake/internal/app
        layer-7-game:
          files: ["**/internal/game/**", "!$test"]
          deny:
            - pkg: snake/internal/gfx
            - pkg: snake/internal/audio
            - pkg: snake/internal/app
        layer-8-output:
          files: ["**/internal/gfx/**", "**/internal/audio/**", "!$test"]
          deny:
            - pkg: snake/internal/app
        # The host and what lies below it name no kind of game.
        the-host-names-no-kind:
          files: ["**/internal/game/host/**", "**/internal/game/screen/**", "!$test"]
          deny:
            - pkg: snake/internal/game/play
            - pkg: snake/internal/game/levels
        # A feature reaches a screen of another by a route.
        features-stay-apart:
          files: ["**/internal/game/*/**", "!**/internal/game/gametest/**", "!$test"]
          deny:
            - pkg: snake/internal/game/daily
            - pkg: snake/internal/game/home
            - pkg: snake/internal/game/mazes
            - pkg: snake/internal/game/options
            - pkg: snake/internal/game/puzzles
            - pkg: snake/internal/game/records
            - pkg: snake/internal/game/solo
            - pkg: snake/internal/game/versus
            - pkg: snake/internal/game/workshop
    gocritic:
      enabled-checks:
        - ruleguard
      settings:
        ruleguard:
          rules: ${base-path}/tools/lint/rules.go
          failOn: all
    lll:
      line-length: 120
      tab-width: 4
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
