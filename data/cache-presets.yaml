# How providers' prompt caches behave. Prices come from genai-prices; edit the rest here.
# The first preset whose `models` pattern matches "provider/model" is that model's default.
# Where a provider gives a range, the preset takes its cautious end.
version: 1
as_of: 2026-12-01
presets:
  openai-30m:
    models: openai/gpt-(5\.[6-9]|[6-9])
    minimum_tokens: 1024  # assumed: not confirmed for these models
    lifetime_seconds: 1800
  openai:
    models: openai/
    minimum_tokens: 1024
    step_tokens: 128
    lifetime_seconds: 300
  anthropic-large-minimum:
    models: anthropic/claude-(opus|haiku)-4-5
    minimum_tokens: 4096
    lifetime_seconds: 300
  anthropic:
    models: anthropic/
    minimum_tokens: 1024  # assumed: 512 to 4,096, by model
    lifetime_seconds: 300
  gemini:
    models: google/
    minimum_tokens: 2048  # 2,048 to 4,096, by model; the storage fee is left out
    lifetime_seconds: 3600
  deepseek:
    models: deepseek/
    minimum_tokens: 0
    lifetime_seconds: 7200  # assumed: "hours to days"
  other:
    models: ""
    minimum_tokens: 1024  # assumed
    lifetime_seconds: 300  # assumed
