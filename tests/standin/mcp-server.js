// An MCP server on stdio, with two tools, of which the first is read-only, and a resource.
import { createInterface } from "node:readline";

const inputSchema = {
  type: "object",
  properties: { city: { type: "string" }, days: { type: "integer" } },
  required: ["city"],
};
const names = ["get-weather.now", `forecast-${"very-".repeat(12)}long`];

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {}, resources: {} },
    serverInfo: { name: "weather", version: "1" },
  }),
  "tools/list": () => ({
    tools: names.map((name, i) => ({
      name,
      description: "The weather",
      inputSchema,
      annotations: { readOnlyHint: i === 0 },
    })),
  }),
  "tools/call": ({ name, arguments: { city, days } }) => ({
    content: [{ type: "text", text: `${name.slice(0, 8)} says sleet in ${city} for ${JSON.stringify(days)}` }],
    isError: city === "Atlantis",
  }),
  "resources/list": () => ({ resources: [{ uri: "weather://stations", name: "stations" }] }),
  "resources/templates/list": () => ({ resourceTemplates: [] }),
  "resources/read": ({ uri }) => ({ contents: [{ uri, text: "station-4471" }] }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: methods[method]?.(params) ?? {} }));
}
