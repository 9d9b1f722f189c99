"""Chapter 9: typed state, rules, and a log to replay."""
