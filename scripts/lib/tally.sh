# shellcheck shell=bash
# Runs the stages of a test script, and adds up what doctest and node:test report.

passed=0 failed=0 skipped=0 summary=()

export SEGUE_STRICT=1
if [[ ${SEGUE_TEST_AUDIO-} ]]; then SEGUE_TEST_AUDIO=$(cd "$SEGUE_TEST_AUDIO" && pwd); fi
cd "$ROOT" || exit

# count LOG DOCTEST_WORD NODE_WORD: adds up one figure of the runners' closing lines.
count() {
  sed -En -e "s/.*test cases:.* ([0-9]+) $2.*/\\1/p" -e "s/^ℹ $3 ([0-9]+)$/\\1/p" "$1" |
    awk '{ sum += $1 } END { print sum + 0 }'
}

# note_stage NAME LOG RESULT SECONDS: a stage that fails without a failing test, such as a crash, counts as one failure.
note_stage() {
  local name=$1 log=$2 result=$3 seconds=$4 passes failures skips line
  passes=$(count "$log" passed pass)
  failures=$(count "$log" failed fail)
  skips=$(($(count "$log" skipped skipped) + $(grep -c '^skipped: ' "$log")))
  if [[ $result == FAILED ]] && ((failures == 0)); then failures=1; fi
  passed=$((passed + passes)) failed=$((failed + failures)) skipped=$((skipped + skips))

  if ((skips)); then name+=" ($skips skipped)"; fi
  summary+=("$(printf '%-6s %4d s  %s' "$result" "$seconds" "$name")")
  while IFS= read -r line; do
    summary+=("                 skipped: $line")
  done < <(sed -En -e 's/^skipped: //p' -e '/# SKIP$/d' -e 's/^ *﹣ .* # //p' "$log" | sort -u)
  rm "$log"
  [[ $result == ok ]]
}

# stage NAME COMMAND...
stage() {
  local log result=ok started=$SECONDS
  log=$(mktemp)
  say "$1"
  "${@:2}" 2>&1 | tee "$log" || result=FAILED
  note_stage "$1" "$log" "$result" $((SECONDS - started))
}

# start_stage NAME COMMAND...: runs it beside the stages that follow, until finish_stage shows its output.
start_stage() {
  started_name=$1 started_log=$(mktemp)
  say "$1, in the background"
  (
    SECONDS=0
    trap 'echo $SECONDS >"$started_log.seconds"' EXIT
    "${@:2}" &>"$started_log"
  ) &
  started_job=$!
}

finish_stage() {
  local result=ok seconds
  say "$started_name"
  wait "$started_job" || result=FAILED
  cat "$started_log"
  seconds=$(<"$started_log.seconds")
  rm "$started_log.seconds"
  note_stage "$started_name" "$started_log" "$result" "$seconds"
}

# One file at a time, because they record sound in real time.
node_tests() { NO_COLOR=1 nice -n "${NICENESS:-0}" node --test --test-concurrency=1 --test-reporter=spec "$@"; }

build_both() { scripts/build native && scripts/build web; }

# choose_parts "USUAL..." "FURTHER..." [PART...]: sets `parts`. No part means the usual ones, and `all` every one.
choose_parts() {
  local part usual=$1 known="$1${2:+ $2}"
  shift 2
  parts=${*:-$usual}
  if [[ $parts == all ]]; then parts=$known; fi
  for part in $parts; do
    [[ " $known " == *" $part "* ]] || fail "there is no part '$part'; there are: $known, or all"
  done
}

# Calls test_PART for each of `parts`, and exits with the totals as its last line.
run_parts() {
  local part
  for part in $parts; do
    "test_$part" || true
  done

  if [[ ${CI-} ]] && ((skipped)); then
    summary+=("FAILED         under CI no test may be skipped")
    failed=$((failed + 1))
  fi
  printf '%s\n' "" "${summary[@]}" "" "$passed passed, $failed failed, $skipped skipped"
  exit $((failed > 0))
}
