const REGISTRY = "rulesets/(?:index|autopilots)\\.ts";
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

/** The folders of `rulesets/3e` from the top, beneath its own files. Each imports only from those after it. */
const SHIP_LAYERS = [
  "turns",
  "campaign",
  "sighting",
  "heroes",
  "crew-actions",
  "boarding",
  "contact",
  "gunnery",
  "helm",
  "damage",
  "rolls",
  "crew",
  "terrain",
  "state",
  "hexes",
];

const SHIP_VIEW_LAYERS = ["panel", "cards", "forms", "boarding", "campaign", "deck", "common"];

/** Lets each subfolder of `parent` import, within `parent`, only from itself and from those listed after it. */
function layered(parent, folders) {
  return folders.map((folder, depth) => ({
    name: "ruleset-folders-import-downward",
    from: { path: `^src/rulesets/${parent}/${folder}/` },
    to: {
      path: `^src/rulesets/${parent}/`,
      pathNot: `^src/rulesets/${parent}/(${folders.slice(depth).join("|")})/`,
    },
  }));
}

const RULESET_FOLDERS = [
  "[^/]+",
  "[^/]+/(views|autopilot)",
  `3e/(${SHIP_LAYERS.join("|")})`,
  `3e/views/(${SHIP_VIEW_LAYERS.join("|")})`,
];

const rules = [
  ...downwardOnly,
  ...layered("3e", SHIP_LAYERS),
  ...layered("3e/views", SHIP_VIEW_LAYERS),
  {
    name: "every-ruleset-folder-is-a-layer",
    from: {
      path: "^src/rulesets/[^/]+/",
      pathNot: RULESET_FOLDERS.map((folder) => `^src/rulesets/${folder}/[^/]+$`),
    },
    to: {},
  },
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
    name: "shared-code-uses-the-registry",
    from: { path: "^src/(referee|forecast|formats|foundry/(store|referee))/" },
    to: { path: "^src/rulesets/[^/]+/" },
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
