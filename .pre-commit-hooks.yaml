- id: terrace-validate
  name: terrace validate
  description: Check Terrace deal and move files.
  entry: terrace validate
  language: python
  # Most repositories hold other YAML too. Set "files" if your deals live elsewhere.
  files: (^|/)(deals|replays)/.*\.ya?ml$
  # One process reports a faulty deal once, and the solver uses every core by itself.
  require_serial: true
