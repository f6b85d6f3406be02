name: dipgen
description: Fail a build when an AI agent pipeline gains a finding.
inputs:
  paths:
    description: The files and folders to check, one on each line.
    default: .
  baseline:
    description: The file of known findings. By default, the one that dipgen.toml names.
    default: ""
  since:
    description: Check only the workflows that a change since this git ref reaches.
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false # it would look for go.sum in the repository under test
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/make/action.sh"
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_SINCE: ${{ inputs.since }}
