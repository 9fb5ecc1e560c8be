"""The editor of one chart: its drafts, verdicts and offers."""
