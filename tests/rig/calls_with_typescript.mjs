// One call with the TypeScript SDK, over HTTP. It stays connected afterwards.
const orders = JSON.parse(process.argv[2]);
const modules = orders.version.startsWith("1.")
  ? ["@modelcontextprotocol/sdk/client/index.js", "@modelcontextprotocol/sdk/client/streamableHttp.js"]
  : ["@modelcontextprotocol/client"];
const sdk = Object.assign({}, ...(await Promise.all(modules.map((name) => import(name)))));

const client = new sdk.Client({ name: "typescript-sdk", version: orders.version });
await client.connect(new sdk.StreamableHTTPClientTransport(new URL(orders.url)));
const options = { ...orders.options, onprogress: orders.options.onprogress ? () => {} : undefined };
const schema = modules.length > 1 ? [undefined] : [];
const said = await client.callTool({ name: orders.tool, arguments: {} }, ...schema, options).then(
  (result) => result.content[0].text,
  (error) => `${error.name}: ${error.message}`,
);
console.log(JSON.stringify(said));
setInterval(() => {}, 60_000);
