version: "2"
run:
  tests: true
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    # The layers of docs/contributors/architecture.md: each imports only from itself and those above it. Tests may import any.
    depguard:
      rules:
        base:
          files: ["${base-path}/internal/base/**", "!$test"]
          deny:
            - {pkg: gbtool/schema, desc: a later layer}
            - {pkg: gbtool/internal/book, desc: a later layer}
            - {pkg: gbtool/parser, desc: a later layer}
            - {pkg: gbtool/internal/game, desc: a later layer}
            - {pkg: gbtool/lint, desc: a later layer}
            - {pkg: gbtool/render, desc: a later layer}
            - {pkg: gbtool/internal/change, desc: a later layer}
            - {pkg: gbtool/internal/front, desc: a later layer}
            - {pkg: gbtool/internal/dev, desc: only tests import it}
        schema:
          files: ["${base-path}/schema/**", "!$test"]
          deny:
            - {pkg: gbtool/internal/book, desc: a later layer}
            - {pkg: gbtool/parser, desc: a later layer}
            - {pkg: gbtool/internal/game, desc: a later layer}
            - {pkg: gbtool/lint, desc: a later layer}
            - {pkg: gbtool/render, desc: a later layer}
            - {pkg: gbtool/internal/change, desc: a later layer}
            - {pkg: gbtool/internal/front, desc: a later layer}
            - {pkg: gbtool/internal/dev, desc: only tests import it}
        book:
          files: ["${base-path}/internal/book/**", "!$test"]
          deny:
            - {pkg: gbtool/parser, desc: a later layer}
            - {pkg: gbtool/internal/game, desc: a later layer}
            - {pkg: gbtool/lint, desc: a later layer}
            - {pkg: gbtool/render, desc: a later layer}
            - {pkg: gbtool/internal/change, desc: a later layer}
            - {pkg: gbtool/internal/front, desc: a later layer}
            - {pkg: gbtool/internal/dev, desc: only tests import it}
        parser-and-game:
          files: ["${base-path}/parser/**", "${base-path}/internal/game/**", "!$test"]
          deny:
            - {pkg: gbtool/lint, desc: a later layer}
            - {pkg: gbtool/render, desc: a later layer}
            - {pkg: gbtool/internal/change, desc: a later layer}
            - {pkg: gbtool/internal/front, desc: a later layer}
            - {pkg: gbtool/internal/dev, desc: only tests import it}
        lint-and-render:
          files: ["${base-path}/lint/**", "${base-path}/render/**", "!$test", "!**/testbook/**"]
          deny:
            - {pkg: gbtool/internal/change, desc: a later layer}
            - {pkg: gbtool/internal/front, desc: a later layer}
            - {pkg: gbtool/internal/dev, desc: only tests import it}
        change:
          files: ["${base-path}/internal/change/**", "!$test"]
          deny:
            - {pkg: gbtool/internal/front, desc: a later layer}
            - {pkg: gbtool/internal/dev, desc: only tests import it}
        front:
          files: ["${base-path}/internal/front/**", "!$test"]
          deny:
            - {pkg: gbtool/internal/dev, desc: only tests import it}
        cmd:
          files: ["${base-path}/cmd/**", "!$test"]
          deny:
            - {pkg: gbtool/internal/dev, desc: only tests import it}
    # A switch on a kind of instruction, effect, condition, formula or fight rule names them all, so that a new one cannot be forgotten.
    # A default is no excuse. A switch that only picks among a few, inside one that names them all, says //exhaustive:ignore and why.
    exhaustive:
      default-signifies-exhaustive: false
      ignore-enum-types: ^(reflect|go/|github\.com/|go\.yaml\.in/|golang\.org/|gbtool/(internal|parser|lint|render|cmd))|^gbtool/schema\.(Applies|BlockKind|Ending|EnemyKind|OutcomeKind|Rules|Score|Speed)$
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    rules:
      - {path: _test\.go, linters: [exhaustive]}
    paths:
      - node_modules
      - ^\.ci/tools
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
