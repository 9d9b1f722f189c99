# Figures measured on public logs, which are not part of the course. docs/audit.md names them,
# and tests/audit/test_public_audits.py measures these again.
version: 1
pi:
  calls: 453
  hidden: 1496
  ratio: 1.28
  median_error: 0.005
  usd: 30.33
  no_cache_usd: 143.83
  ideal_usd: 18.23
  misses: 37
  new_turn_misses: 30
  dearest_usd: 3.40
  dearest_calls: 431
codex: {calls: 66, hidden: 8061, ratio: 1.01, median_error: 0.001}
claude: {calls: 55, hidden: 38396, ratio: 1.13, median_error: 0.009}
