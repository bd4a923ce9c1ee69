// The stand-in's model lists.
export const MODEL = "anthropic/claude-sonnet-4.6";

export function row(id, { inputs = ["text", "image"], outputs = ["text"], ...more } = {}) {
  return {
    id,
    name: id.split("/")[1],
    context_length: 200_000,
    top_provider: { max_completion_tokens: 64_000 },
    architecture: { input_modalities: inputs, output_modalities: outputs },
    pricing: {
      prompt: "0.000003",
      completion: "0.000015",
      input_cache_read: "0.0000003",
      input_cache_write: "0.00000375",
    },
    supported_parameters: ["tools", "reasoning", "max_tokens"],
    ...more,
  };
}

export const ROWS = [
  row("acme/plain", { inputs: ["text"], context_length: 32_000, top_provider: null, supported_parameters: ["tools"] }),
  row(MODEL),
  row("acme/gift", { context_length: 64_000 }),
  row("acme/coder", { context_length: 262_144, inputs: ["text"] }),
  row("acme/painter", { outputs: ["image", "text"] }),
];

export const FEATURED = {
  recommended: [{ id: MODEL, name: "Sonnet", description: "", tags: [] }],
  free: [{ id: "acme/gift", name: "Gift", description: "", tags: [] }],
  clinePass: [
    { id: "cline-pass/coder", name: "Coder", description: "", tags: [] },
    { id: "cline-pass/novel", name: "Novel", description: "", tags: [] },
  ],
};
