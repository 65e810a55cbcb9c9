- id: terrace-validate
  name: terrace validate
  description: Check Terrace deal and move files.
  # A commit can break a replay by changing, moving or deleting only the deal that it names.
  entry: terrace validate --linked
  always_run: true
  language: python
  # Most repositories hold other YAML too. Set "files" if your deals live elsewhere.
  files: (?i)(^|/)(deals|replays|puzzles|lessons)/([^./][^/]*/)*[^./][^/]*\.(ya?ml|json)$
  types: []
  types_or: [file, symlink]
  # One process reports a faulty deal once, and the solver uses every core by itself.
  require_serial: true
