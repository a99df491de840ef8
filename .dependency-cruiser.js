const REGISTRY = "rulesets/index\.ts";
const RULES = "rulesets/[^/]+/(?!views/|autopilot/)";
const AUTOPILOTS = "rulesets/[^/]+/autopilot/";
const VIEWS = "rulesets/[^/]+/views/";

/** From the top. A part imports only from itself and from the layers beneath it. */
const LAYERS = [
  ["foundry/", "practice/", "cli/"],
  ["referee/", "forecast/", "import/"],
  ["formats/"],
  [REGISTRY],
  [AUTOPILOTS, VIEWS],
  ["ui/", RULES],
  ["engine/"],
];

const downwardOnly = LAYERS.flatMap((layer, depth) =>
  layer.map((part) => ({
    name: "imports-go-downward",
    from: { path: `^src/${part}` },
    to: { path: "^src/", pathNot: [part, ...LAYERS.slice(depth + 1).flat()].map((one) => `^src/${one}`) },
  })),
);

const rules = [
  ...downwardOnly,
  {
    name: "every-folder-is-a-layer",
    from: { path: "^src/", pathNot: LAYERS.flat().map((part) => `^src/${part}`) },
    to: {},
  },
  {
    name: "rulesets-share-only-3e",
    from: { path: "^src/rulesets/([^/]+)/" },
    to: { path: "^src/rulesets/", pathNot: "^src/rulesets/($1|3e)/" },
  },
  {
    name: "entries-stand-apart",
    from: { path: "^src/foundry/([^/]+)" },
    to: { path: "^src/foundry/(system|module)/", pathNot: "^src/foundry/$1/" },
  },
  { name: "no-cycles", from: {}, to: { circular: true } },
  { name: "product-stands-alone", from: { path: "^src/" }, to: { path: "^(test|tools)/" } },
  {
    name: "only-the-converter-uses-the-frozen-rules",
    from: { pathNot: "^src/formats/read-battle\\.ts$" },
    to: { path: "^frozen/" },
  },
  {
    name: "foundry-leaves-the-frozen-rules-out",
    from: { path: "^src/foundry/(system|module)/wildspace\\.ts$" },
    to: { path: "^frozen/", reachable: true },
  },
  { name: "node-only-in-the-command", from: { pathNot: "^src/cli/" }, to: { dependencyTypes: ["core"] } },
  {
    name: "foundry-supplies-its-own-libraries",
    from: { pathNot: "^src/practice/" },
    to: { path: "node_modules/(handlebars|pixi\\.js|@pixi)", dependencyTypesNot: ["type-only"] },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules|^frozen/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
