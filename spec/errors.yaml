# yaml-language-server: $schema=../generated/schema.json#/definitions/errors
# What the user is told when a request fails. The first rule that fits is taken.
#
# pi decides from the words alone: "network error", "server error" and "rate limit" make it
# retry, and "context_length_exceeded" makes it compact. Keep those out of a final message.

tls_words:
  - SSL routines # OpenSSL and LibreSSL
  - TLS fatal alert # GnuTLS
  - unexpected TLS packet
  - unsupported version
  - SSL certificate problem # Apple's Secure Transport
  - SSL peer handshake failed
  - SEC_E_ # Schannel, whose sentences are translated
  - CERT_E_
  - CRYPT_E_

reset_after: [try again in, resets in]

finish:
  clean: [stop, tool_calls, function_call, tool_use, end_turn, stop_sequence, end, eos, eos_token, complete, completed]
  cut: [length, max_tokens, max_output_tokens, max_completion_tokens, model_length]

rules:
  - name: moderation
    statuses: [none, "400", "403", "451"]
    any: [moderation, was flagged, flagged_input, content policy, content_policy, content management policy,
          usage policy, data_inspection_failed, inappropriate content]
    say: "The moderation for {model} refused this conversation{detail}; reword it, go back with /tree, or pick another model with /model."
  - name: region
    statuses: [none, "400", "403", "451"]
    any: [your region, this region, your country, unsupported_country, unsupported countries, or territory,
          location is not supported]
    say: "{model} is not offered in this region{detail}; pick another model with /model."
  - name: upstream_account
    upstream: true
    statuses: ["401", "402"]
    say: "Cline's own account with the maker of {model} was refused, not yours; pick another model with /model for now."
  - name: upstream_forbidden
    upstream: true
    statuses: ["403"]
    say: "The maker of {model} refused the request{detail}; pick another model with /model."
  - name: no_credits
    any: [insufficient_credits]
    say: "Your Cline account is out of credits{balance}; add credits at https://app.cline.bot or pick another model with /model."
  - name: free_limit
    any: [free limit reached]
    say: "Today's free use of {model} is used up{reset}; wait, or pick another model with /model."
  - name: pass_limit
    any: [clinepass limit]
    say: "Your ClinePass limit is reached{reset}; wait, or pick another model with /model."
  - name: spend_limit
    any: [SPEND_LIMIT_EXCEEDED]
    say: "Your organization's spend limit at Cline is reached{reset}; ask its admin, or switch organization with /cline."
  - name: inference_cap
    any: [INFERENCE_CAP_ERROR, "429 no-retry"]
    say: "A usage cap of your Cline plan is reached{reset}; wait, or pick another model with /model."
  - name: reserved_model
    any: [only available via Cline product surfaces]
    say: "Cline reserves {model} for its own apps, and pi-cline does not pose as one; pick another model with /model."
  - name: pass_in_organization
    any: [organization accounts cannot use individual]
    say: "ClinePass works only on your personal account; switch to it with /cline."
  - name: no_pass
    any: [ENTITLEMENT_ERROR, not subscribed to required model plan]
    say: "{model} needs a ClinePass subscription; subscribe at https://app.cline.bot or pick another model with /model."

  - name: overflow_code
    any: [context_length_exceeded]
    then: compact
    say: "context_length_exceeded: the conversation no longer fits {model}; run /compact if pi does not."
  - name: throttled
    any: [please wait, throttl, tokens per min, tokens per day, "(TPM)"]
    all: [token]
    unless: [request too large]
    then: retry
    say: "Cline's rate limit was hit{detail}; try again shortly."
  - name: overflow
    statuses: [none, "400", "413", "422"]
    any:
      [context length, context window, context limit, context size, maximum context, token exceed,
       tokens exceed, token limit exceeded, too many tokens, input is too long, prompt is too long,
       prompt too long, maximum prompt length, reduce the length of the messages,
       requested input length, exceeds the maximum number of tokens, request_too_large,
       context_window_exceeded, maximum allowed input length, prompt token count, model token limit,
       range of input length, prompt exceeds max length]
    unless: [rate limit, rate_limit, per minute]
    then: compact
    say: "context_length_exceeded: the conversation no longer fits {model}; run /compact if pi does not."
  - name: request_too_large
    statuses: ["413"]
    then: compact
    say: "context_length_exceeded: the conversation no longer fits {model}; run /compact if pi does not."

  - name: content_filter
    any: [content_filter]
    say: "The model's content filter blocked this reply; reword the request or pick another model with /model."
  - name: payment
    statuses: ["402"]
    say: "Your Cline account is out of credits{balance}; add credits at https://app.cline.bot or pick another model with /model."
  - name: unauthorized
    statuses: ["401"]
    then: renew
    say: "Cline did not accept the credential (unauthorized); run /login, or check CLINE_API_KEY."
  - name: unauthorized_in_stream
    statuses: [none]
    any: [unauthorized]
    then: renew
    say: "Cline did not accept the credential (unauthorized); run /login, or check CLINE_API_KEY."
  - name: no_tools
    statuses: [none, "400", "404", "422"]
    any: [support tool use, support tools, support function calling]
    say: "{model} takes no JSON functions{detail}; choose /cline dialect xml, and unset PI_CLINE_DIALECT if you set it."
  - name: unknown_model
    any: [model not found]
    say: "The model {model} was not found at Cline; pick another with /model."
  - name: not_found
    statuses: ["404"]
    say: "Cline answered \"not found\"{detail}; pick another model with /model, and check CLINE_API_BASE_URL if you set it."
  - name: rate_limit
    statuses: ["429"]
    then: retry
    say: "Cline's rate limit was hit{detail}; try again shortly."
  - name: rate_limit_in_stream
    statuses: [none]
    any: [rate_limit, rate limit]
    then: retry
    say: "Cline's rate limit was hit{detail}; try again shortly."
  - name: invalid_in_stream
    statuses: [none]
    any: [invalid_request_error, invalid_argument, bad_request]
    say: "Cline refused the request{detail}; try another model with /model, or run /cline doctor."
  - name: server
    statuses: [none, 5xx, "408", "409", "425"]
    then: retry
    say: "Cline reported a server error{status}{detail}; try again shortly."
  - name: refused
    say: "Cline refused the request{status}{detail}; try another model with /model, or run /cline doctor."

  - name: finish_overflow
    cause: finish
    any: [context_window, context_length]
    then: compact
    say: "context_length_exceeded: the conversation no longer fits {model}; run /compact if pi does not."
  - name: finish_filtered
    cause: finish
    any: [filter, sensitive, safety, recitation, blocklist, prohibited, refusal, guardrail, spii]
    say: "The model's content filter blocked this reply; reword the request or pick another model with /model."
  - name: finish_unclean
    cause: finish
    then: retry
    say: "network error: the reply broke off{detail}, and nothing in it was run; try again."
  - name: model_refusal
    cause: refusal
    say: "{model} declined to answer{detail}; reword the request or pick another model with /model."

  - name: gateway_page
    cause: html
    statuses: [5xx, "408", "429"]
    then: retry
    say: "A proxy or gateway sent an HTML page with a server error{status}{detail}; try again shortly."
  - name: page_too_large
    cause: html
    statuses: ["413"]
    then: compact
    say: "context_length_exceeded: the conversation no longer fits {model}; run /compact if pi does not."
  - name: proxy_page
    cause: html
    say: "An HTML page came back in place of Cline's answer{status}{detail}; check your proxy or network sign-in."
  - name: redirect
    cause: redirect
    say: "The service answered with a redirect, which is never followed with a credential; check CLINE_API_BASE_URL and your proxy."
  - name: tls
    cause: tls
    say: "The TLS certificate could not be verified{detail}; behind an inspecting proxy, set SSL_CERT_FILE to its CA file."
  - name: network
    cause: network
    then: retry
    say: "network error: could not talk to Cline{detail}; check your network and proxy."
  - name: stall
    cause: stall
    then: retry
    say: "network error: Cline went silent{detail}; try again."
  - name: cut
    cause: cut
    then: retry
    say: "network error: the reply ended early, and nothing in it was run; try again."
  - name: empty
    cause: empty
    then: retry
    say: "Cline sent an empty reply, which counts as a server error; try again or pick another model with /model."
  - name: garbled
    cause: garbled
    then: retry
    say: "Cline sent an unreadable answer, which counts as a server error{detail}; try again."
  - name: too_large
    cause: too_large
    say: "Cline's answer passed a limit of pi-cline{detail}, and nothing in it was run; ask for less at once."

# When the service refuses an option of the request, these rules correct it and retry.
# They match the innermost error message, with the model's name removed.
mend:
  statuses: [none, "400", "404", "422"]
  days: 7
  rules:
    - name: signature
      member: signatures
      any: [signature, reasoning_details, encrypted content, encrypted_content, redacted_thinking]
      say: earlier signed reasoning is left out
    - name: reasoning_content_missing
      member: missing_reasoning
      any: [missing, must be passed, is required]
      all: [reasoning_content]
      say: calls without reasoning get a blank one
    - name: reasoning_content
      member: earlier_reasoning
      any: [reasoning_content]
      unless: [missing, must be passed, is required]
      say: earlier reasoning is left out
    - name: tools
      member: tools
      any: [support tool use, support tools, support tool call, support function call, support functions,
            "support 'tools'", "support `tools`", "support the tools parameter", "support parameters: ['tools'",
            tools is not, tools are not supported, tools are not enabled, tools not supported, "tools' is not",
            "tools` is not", 'tools" is not', tool use is not, tool calling is not, tool calls are not supported,
            function calling is not, function call is not supported, function calling not supported,
            "supplied: tools", "parameter: tools", "parameter: 'tools'", "parameter: `tools`", "field `tools`",
            "tools: Extra inputs", tools with reasoning, enable-auto-tool-choice]
      unless: [parallel, schema, strict, "tools[", "tools.0", unique, empty]
      say: tools are offered in XML
    - name: window
      member: window
      any: [context length, context limit, context window]
      number_after: ["context length is ", "context length of ", "context window of ", " > "]
      say: the window is taken to be {value} tokens
    - name: limit_name
      member: limit_name
      any: [unsupported parameter, unknown parameter, unrecognized, not permitted, instead, use max_]
      all: [max_, _tokens]
      say: the output limit is sent under its other name
    - name: output_limit
      member: output_limit
      any: [max_tokens, max_completion_tokens, max_output_tokens, maxOutputTokens, maxTokens, max_new_tokens,
            max tokens, output tokens, completion tokens]
      unless: [context, budget, at least, below minimum, must be greater]
      say: the output limit is {value}
    - name: reasoning
      member: reasoning
      any: [reasoning, thinking, effort, '"low"', "'low'"]
      unless: [signature, reasoning_content, reasoning_details, messages., "messages["]
      say: the thinking level is {value}
    - name: cache_marks
      member: cache_marks
      any: [cache_control, cache control, prompt caching, cachePoint, cache breakpoint]
      say: cache markers are left out
    - name: images
      member: images
      any: [support image, supports image, support vision, support multimodal, not a multimodal, not a vision,
            takes no images, image input is not, image inputs are not, images are not supported,
            image_url is only supported, unknown variant `image_url`, text-only]
      unless: [image format, image type]
      say: images are left out

    # These leave out some images, and more of them each time that the request is refused.
    - name: image_count
      member: image_count
      any: [at most, maximum of, maximum number, max number, number of image, more than, up to,
            images per, image count, images exceed]
      all: [image]
      unless: [token, " MB", 0MB, 5MB, MiB, bytes, pixel, dimension, size]
      say: the oldest images are left out
    - name: many_images
      member: image_count
      any: [too much media, too many images, many-image]
      say: the oldest images are left out
    - name: body_size_status
      member: body_size
      statuses: ["413"]
      unless: [token, context, too long]
      say: the oldest images are left out
    - name: body_size
      member: body_size
      any: [payload size, payload too large, entity too large, request too large, request_too_large, request size,
            body too large, body is too large, body size, max bytes to request body, total image, total size]
      unless: [token, context, too long]
      say: the oldest images are left out
    - name: image_size
      member: image_size
      any: [exceed, too large, too big, larger than, more than, up to, at most]
      all: [image]
      unless: [token, context]
      say: the largest image is left out
    - name: image_data
      member: image_data
      any: [invalid, not valid, a valid, unsupported, not support, could not, cannot, unable to, failed to, corrupt,
            does not match, too small, must be, illegal]
      all: [image]
      unless: [token, context, tool, function]
      say: an image is left out
