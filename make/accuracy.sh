#!/bin/bash
# Usage: accuracy.sh DIPGEN ORACLES CORPORA LANGUAGE...
# Prints how the code graph agrees with each language's compiler, and fails if a figure is below its minimum.
set -euo pipefail
dipgen=$1 oracles=$2 corpora=$3
shift 3

# Definitions (precision and recall), call precision, call recall.
minimums() {
  case $1 in
    go) echo .995 .99 .92 ;;
    py) echo .995 .98 .88 ;;
    ts) echo .99 .98 .88 ;;
    js) echo .99 .98 .95 ;;
    rs) echo .99 .98 .82 ;;
    proto) echo 1 .995 .99 ;;
    *) echo "unknown language: $1 (choose from go py ts js rs proto)" >&2 && return 2 ;;
  esac
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
rows=("" "definition precision" "definition recall" "call precision" "call recall")
for i in "${!rows[@]}"; do rows[i]=$(printf '%-22s' "${rows[i]}"); done
status=0

for language; do
  limits=$(minimums "$language")
  read -r definitions precision recall <<<"$limits"
  test -f "$corpora/$language.jsonl" || bash "$oracles/corpora.sh" "$corpora" "$language" >&2
  # A copy, since the corpora may lie within some repository that would be indexed instead.
  cp -R "$corpora/$language" "$scratch/$language"
  "$dipgen" codegraph export -C "$scratch/$language" >"$scratch/export.jsonl"
  report=$(python3 "$oracles/score.py" "$corpora/$language.jsonl" "$scratch/export.jsonl" \
    --min-definitions "$definitions" --min-call-precision "$precision" --min-call-recall "$recall") || {
    status=1
    printf '%s is below its minimums (%s):\n%s\n\n' "$language" "$limits" "$report" >&2
  }
  read -ra column <<<"$language $(tail -n 1 <<<"$report" | grep -oE '[01]\.[0-9]+' | xargs)"
  for i in "${!rows[@]}"; do rows[i]+=$(printf '%8s' "${column[i]:--}"); done
done

printf '%s\n' "${rows[@]}"
exit $status
