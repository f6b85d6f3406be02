# The checks take the whole tree, since a prompt or a child can break a workflow that is not in the commit.
- id: dipgen-check
  name: dipgen check
  description: Fail on a finding that the baseline does not list.
  entry: dipgen lint --Werror --format pretty
  args: [.]
  language: golang
  pass_filenames: false
  always_run: true
- id: dipgen-verify
  name: dipgen verify
  description: Fail on a run that can break, unless the baseline lists it.
  entry: dipgen verify --Werror
  args: [.]
  language: golang
  pass_filenames: false
  always_run: true
- id: dipgen-fmt
  name: dipgen fmt
  description: Format the workflows in the commit.
  entry: dipgen fmt --write
  language: golang
  files: \.(dip|rag|fabro)$
