# yaml-language-server: $schema=../../generated/schema.json
name: report_bug
doc: Report a bug in Cline.
params:
  - name: title
    type: string
    required: true
    doc: A short title.
  - name: what_happened
    type: prose
    doc: What went wrong.
  - name: steps_to_reproduce
    type: prose
    doc: How to see it again.
  - name: api_request_output
    type: prose
    doc: What the service answered.
  - name: additional_context
    type: prose
    doc: Anything else.
fallback:
  reply: |
    Bug reports cannot be filed from pi, so none was sent.
    Give the user the report in your reply.
examples:
  - call: <report_bug><title>It hangs</title></report_bug>
    told: none was sent
