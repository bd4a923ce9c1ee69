# yaml-language-server: $schema=../generated/schema.json#/definitions/models
# Offered until Cline's own list has been fetched. Prices are dollars for a million tokens.
fallback:
  - id: anthropic/claude-sonnet-4.6
    name: Claude Sonnet 4.6
    context: 200000
    max_tokens: 64000
    images: true
    reasoning: true
    price: {input: 3, output: 15, cache_read: 0.3, cache_write: 3.75}
  - id: anthropic/claude-opus-4.6
    name: Claude Opus 4.6
    context: 200000
    max_tokens: 64000
    images: true
    reasoning: true
    price: {input: 5, output: 25, cache_read: 0.5, cache_write: 6.25}
  - id: anthropic/claude-haiku-4.5
    name: Claude Haiku 4.5
    context: 200000
    max_tokens: 64000
    images: true
    reasoning: true
    price: {input: 1, output: 5, cache_read: 0.1, cache_write: 1.25}
  - id: openai/gpt-5.3-codex
    name: GPT-5.3 Codex
    context: 400000
    max_tokens: 128000
    images: true
    reasoning: true
    price: {input: 1.75, output: 14, cache_read: 0.175}

# Request details that depend on the model. The first family that fits is taken.
families:
  - ids: [claude]
    cache_parts: true
    cache_request: true
  - ids: [qwen, minimax]
    cache_parts: true
  - ids: [/o1, /o3, /o4, gpt-5, gpt-6, gpt-7, gpt-8, gpt-9]
    max_completion_tokens: true
  - ids: [kimi]
    thinking_switch: true
