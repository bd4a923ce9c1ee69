# yaml-language-server: $schema=../generated/schema.json#/definitions/models

# The default output limit. It is capped, since a catalog's maximum is often nine tenths of the context window.
output_limit: {percent: 30, least: 32000, most: 64000}

pass_prefix: cline-pass/
low_dollars: 1
low_percent: 90

free_ids: [cline-pass/*, cline-free/*, "*:free"]
id_endings: [":free", -free, "-####-##-##", "-########", "-##-####", "-####", "-##-##"]

# These are trained on JSON functions, and often miswrite XML calls. An id that starts with ~ is an alias of the newest
# version.
native_families: [gpt-5+, ~openai/gpt, gpt-chat-latest, gemini-3+, ~google/gemini, qwen, kimi, glm, minimax, deepseek]

# Request details that depend on the model. The first family that fits is taken.
families:
  - ids: [claude]
    cache_parts: true
    cache_request: true
    cache_automatic: true
    cache_seconds: {short: 300, long: 3600}
    allow_fallbacks: true
    bound_reasoning: true
  - ids: [deepseek]
    thinking_switch: true
    pad_reasoning: true
  - ids: [qwen]
    cache_parts: true
    cache_request: true
    "off": effort_none
  - ids: [minimax]
    cache_parts: true
  - ids: [/o1, /o3, /o4, gpt-5+]
    max_completion_tokens: true
  - ids: [cline-pass/kimi]
  - ids: [kimi]
    thinking_switch: true
  - ids: [zai/glm, z-ai/glm]
    "off": exclude
  - ids: [mistral, devstral, codestral, magistral, ministral, pixtral]
    short_call_ids: true
    reply_after_results: true

default_model: anthropic/claude-sonnet-5.5

# Offered until Cline's own list has been fetched. Prices are dollars for a million tokens.
fallback:
  # Keep a model with modest limits first: pi copies its limits and thinking levels to any unlisted id.
  - id: anthropic/claude-sonnet-4.6
    name: Claude Sonnet 4.6
    context: 200000
    max_tokens: 64000
    images: true
    reasoning: true
    efforts: [none, low, medium, high, max]
    price: {input: 3, output: 15, cache_read: 0.3, cache_write: 3.75}

  # Recommended and ClinePass models. Ids, limits and efforts are those of @cline/llms 0.2.2
  # (November 2026), and prices those of the OpenRouter list in pi 1.10.0.
  - id: anthropic/claude-sonnet-5.5
    name: Claude Sonnet 5.5
    context: 1000000
    max_tokens: 128000
    images: true
    reasoning: true
    efforts: [low, medium, high, xhigh, max]
    price: {input: 2, output: 10, cache_read: 0.1, cache_write: 2.5}
  - id: anthropic/claude-opus-5.5
    name: Claude Opus 5.5
    context: 1000000
    max_tokens: 128000
    images: true
    reasoning: true
    efforts: [low, medium, high, xhigh, max]
    price: {input: 4, output: 20, cache_read: 0.2, cache_write: 5}
  - id: google/gemini-4-argon
    name: Gemini 4 Argon
    context: 1048576
    max_tokens: 65536
    images: true
    reasoning: true
    efforts: [low, medium, high]
    price: {input: 4, output: 20, cache_read: 0.2, cache_write: 0.375}
  - id: meta/muse-ember
    name: Muse Ember
    context: 1048576
    max_tokens: 524288
    images: true
    reasoning: true
    efforts: [minimal, low, medium, high, xhigh, max]
    price: {input: 0.1, output: 0.5, cache_read: 0.004, cache_write: 0.125}
  - id: moonshotai/kimi-k3
    name: Kimi K3
    context: 1048576
    max_tokens: 1048576
    images: true
    reasoning: true
    efforts: [none, low, high, max]
    price: {input: 0.192, output: 15.9, cache_read: 0.182}
  - id: openai/gpt-6-astra
    name: GPT-6 Astra
    context: 922000
    max_tokens: 128000
    images: true
    reasoning: true
    efforts: [low, medium, high, xhigh, max]
    price: {input: 10, output: 50, cache_read: 1, cache_write: 12.5}
  - id: openai/gpt-6.1-sol
    name: GPT-6.1 Sol
    context: 922000
    max_tokens: 128000
    images: true
    reasoning: true
    efforts: [low, medium, high, xhigh, max]
    price: {input: 2, output: 10, cache_read: 0.1, cache_write: 2.5}
  - id: cline-pass/deepseek-v4-pro
    name: DeepSeek V4 Pro (ClinePass)
    context: 1048576
    max_tokens: 393216
    reasoning: true
    efforts: [none, high, xhigh]
    price: {input: 0, output: 0}
  - id: cline-pass/deepseek-v4.1-flash-1017
    name: DeepSeek V4.1 Flash (ClinePass)
    context: 1048576
    max_tokens: 393216
    images: true
    reasoning: true
    efforts: [none, low, high, max]
    price: {input: 0, output: 0}
  - id: cline-pass/glm-5.3
    name: GLM-5.3 (ClinePass)
    context: 1048576
    max_tokens: 131072
    reasoning: true
    efforts: [low, high, max]
    price: {input: 0, output: 0}
  - id: cline-pass/glm-5.3-flash
    name: GLM-5.3 Flash (ClinePass)
    context: 1048576
    max_tokens: 131072
    images: true
    reasoning: true
    efforts: [low, high, max]
    price: {input: 0, output: 0}
  - id: cline-pass/kimi-k3
    name: Kimi K3 (ClinePass)
    context: 1048576
    max_tokens: 1048576
    images: true
    reasoning: true
    efforts: [none, low, high, max]
    price: {input: 0, output: 0}
  - id: cline-pass/kimi-k3.1-pro
    name: Kimi K3.1 Pro (ClinePass)
    context: 1048576
    max_tokens: 1048576
    images: true
    reasoning: true
    efforts: [none, low, high, max]
    price: {input: 0, output: 0}
  - id: cline-pass/minimax-m3.1-flash
    name: MiniMax M3.1 Flash (ClinePass)
    context: 1048576
    max_tokens: 131072
    images: true
    reasoning: true
    efforts: [low, medium, high, xhigh, max]
    price: {input: 0, output: 0}
  - id: cline-pass/muse-spark-1.3-contributor
    name: Muse Spark 1.3 Contributor (ClinePass)
    context: 1048576
    max_tokens: 943718
    images: true
    reasoning: true
    efforts: [minimal, low, medium, high, xhigh, max]
    price: {input: 0, output: 0}
  - id: cline-pass/qwen3.8-max
    name: Qwen 3.8 Max (ClinePass)
    context: 1000000
    max_tokens: 128000
    images: true
    reasoning: true
    efforts: [none, low, medium, xhigh]
    price: {input: 0, output: 0}

  # Older models stay, since pi drops a saved default model that is no longer listed.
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
