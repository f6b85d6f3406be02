#!/bin/bash
# The GitHub Action: builds dipgen from the action's own checkout, and gates the working directory.
set -euo pipefail

bin=$RUNNER_TEMP/dipgen-bin
(cd "$GITHUB_ACTION_PATH" && CGO_ENABLED=0 go build -buildvcs=false -o "$bin/" ./cmd/dipgen)
echo "$bin" >>"$GITHUB_PATH" # for the job's later steps

arguments=(--Werror --format github)
if [ -n "$INPUT_BASELINE" ]; then arguments+=(--baseline "$INPUT_BASELINE"); fi
if [ -n "$INPUT_SINCE" ]; then arguments+=(--since "$INPUT_SINCE"); fi
arguments+=(--)
while IFS= read -r path; do
  if [ -n "$path" ]; then arguments+=("$path"); fi
done <<<"$INPUT_PATHS"

status=0
for command in check verify; do
  "$bin/dipgen" "$command" "${arguments[@]}" || status=$?
done
exit "$status"
