# Linters that find mistakes, in source and tests alike. Layout is left to
# gofmt, and the rules of the design to the tests in internal/tools/architecture.
version: "2"

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - copyloopvar
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - makezero
    - nilerr
    - nilnesserr
    - nolintlint
    - reassign
    - unconvert
    - usetesting
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      checks:
        - all
        - -QF* # optional rewrites, not faults
        - -ST1003 # spelling of initialisms
        - -ST1005 # errors are shown to players, and may start with a name
  exclusions:
    presets:
      - std-error-handling # unchecked Close, Remove and printing

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
