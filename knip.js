export default {
  entry: [
    "src/foundry/{system,module}/wildspace.ts",
    "styles/wildspace.scss",
    "src/cli/{wildspace,worker}.ts",
    "src/practice/index.html",
    // The tasks that tools/run.js loads by name.
    "tools/{bench,build,package,prepare,start,test,watch}.ts",
    "tools/benchmarks/main.ts",
    "test/screenshots/take.ts",
    "test/benchmarks/{clicks,effects,fleet,map,openings,regions}.ts",
    "src/forecast/dom/worker.ts",
    // Served to the browser, not imported.
    "test/double/{client,fixture}/**/*.js",
    "test/hosts/*.js",
  ],
  ignore: ["test/double/public/**", "test/fixtures/**"],
  project: ["{src,styles,tools,test}/**/*.{js,ts,scss,html}"],
  compilers: {
    html: (page) =>
      [...page.matchAll(/(?:src|href)="(\.[^"]+)"/g)].map(([, path]) => `import "${path}";`).join("\n"),
  },
  ignoreExportsUsedInFile: { interface: true, type: true },
  // The double serves the first, and tools/test.ts runs the rest.
  ignoreDependencies: [
    "pixi.js-legacy",
    "dependency-cruiser",
    "oxlint",
    "oxlint-tsgolint",
    "typescript-native",
  ],
};
