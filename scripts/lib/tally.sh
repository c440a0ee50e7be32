# shellcheck shell=bash
# Runs the stages of a test script, and adds up what doctest and node:test report.

passed=0 failed=0 skipped=0 summary=()

# count LOG DOCTEST_WORD NODE_WORD: adds up one figure of the runners' closing lines.
count() {
  sed -En -e "s/.*test cases:.* ([0-9]+) $2.*/\\1/p" -e "s/^ℹ $3 ([0-9]+)$/\\1/p" "$1" |
    awk '{ sum += $1 } END { print sum + 0 }'
}

# stage NAME COMMAND...: a stage that fails without a failing test, such as a crash, counts as one failure.
stage() {
  local name=$1 log result=ok started=$SECONDS passes failures
  shift
  log=$(mktemp)
  say "$name"
  "$@" 2>&1 | tee "$log" || result=FAILED
  passes=$(count "$log" passed pass)
  failures=$(count "$log" failed fail)
  skipped=$((skipped + $(count "$log" skipped skipped)))
  rm "$log"
  if [[ $result == FAILED ]] && ((failures == 0)); then failures=1; fi
  passed=$((passed + passes)) failed=$((failed + failures))
  summary+=("$(printf '%-6s %4d s  %s' "$result" $((SECONDS - started)) "$name")")
  [[ $result == ok ]]
}

# One file at a time, because they record sound in real time.
node_tests() { NO_COLOR=1 node --test --test-concurrency=1 --test-reporter=spec "$@"; }

build_both() { scripts/build native && scripts/build web; }

# run_parts "KNOWN..." [PART...]: calls test_PART for each, or for all, and exits with the totals as its last line.
run_parts() {
  local part known
  read -ra known <<<"$1"
  shift
  for part; do
    [[ " ${known[*]} " == *" $part "* ]] || fail "there is no part '$part'; there are: ${known[*]}"
  done
  if [[ ${SEGUE_TEST_AUDIO-} ]]; then SEGUE_TEST_AUDIO=$(cd "$SEGUE_TEST_AUDIO" && pwd); fi
  cd "$ROOT" || exit
  need_packages "${TEST_PACKAGES[@]}"
  need_node_modules

  for part in "${@:-${known[@]}}"; do
    "test_$part" || true
  done
  printf '%s\n' "" "${summary[@]}" "" "$passed passed, $failed failed, $skipped skipped"
  exit $((failed > 0))
}
