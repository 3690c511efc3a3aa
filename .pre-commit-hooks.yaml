# always_run is for a commit that only deletes a file: pre-commit passes no name then, and links may have broken.
- id: gbtool-lint
  name: gbtool lint
  description: Lints the gamebooks that a commit touches. pre-commit builds gbtool with Go.
  entry: gbtool hook run
  language: golang
  files: '(?i)\.(md|markdown|txt|text|doc[xm]|dotx|f?odt|ott|xlgc|twee2?|tw[23]?|html?|gamebook|magebook)$'
  always_run: true
  require_serial: true
- id: gbtool-lint-system
  name: gbtool lint
  description: Lints the gamebooks that a commit touches, with the gbtool on your PATH.
  entry: gbtool hook run
  language: system
  files: '(?i)\.(md|markdown|txt|text|doc[xm]|dotx|f?odt|ott|xlgc|twee2?|tw[23]?|html?|gamebook|magebook)$'
  always_run: true
  require_serial: true
