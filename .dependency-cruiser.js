/** From the top. A folder imports only from itself and from the layers beneath it. */
const LAYERS = [["foundry", "practice", "cli"], ["views"], ["tactics", "shipyard"], ["battle"], ["rules"]];

const downwardOnly = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => ({
    name: `${folder}-imports-downward`,
    from: { path: `^src/${folder}/` },
    to: { path: "^src/", pathNot: `^src/(${[folder, ...LAYERS.slice(depth + 1).flat()].join("|")})/` },
  })),
);

const rules = [
  ...downwardOnly,
  {
    name: "every-folder-is-a-layer",
    from: { path: "^src/", pathNot: `^src/(${LAYERS.flat().join("|")})/` },
    to: {},
  },
  {
    name: "no-cycles-at-run-time",
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } },
  },
  { name: "product-stands-alone", from: { path: "^src/" }, to: { path: "^(test|tools)/" } },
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
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
