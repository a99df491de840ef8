import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const forbid = (message, selectors) => selectors.map((selector) => ({ selector, message }));

/** The v13 types accept all of these, so only lint can keep them in one place. */
const GENERATIONS = forbid("Foundry v13 and v14 differ here: use src/foundry/compat.ts.", [
  "MemberExpression[object.name='game'][property.name='release']",
  "Identifier[name=/^(rollMode|messageMode|applyRollMode|applyMode|_del|_replace|ForcedDeletion|ForcedReplacement)$/]",
  "Literal[value=/^(core\\.)?(rollMode|messageMode)$/]",
  "Literal[value=/(^|\\.)(-=|==)/]",
  "TemplateElement[value.raw=/(^|\\.)(-=|==)/]",
]);

const LEFT_OUT = forbid("Every test runs, every time.", [
  "MemberExpression[object.name=/^(describe|it|test)$/][property.name=/^(only|skip|skipIf|runIf|todo)$/]",
]);

const DOUBLE_GLOBALS = Object.fromEntries(
  ["canvas", "CONFIG", "CONST", "foundry", "game", "Handlebars", "Hooks", "PIXI", "ui"].map((name) => [
    name,
    "readonly",
  ]),
);

export default defineConfig(
  globalIgnores(["dist", "build", "release", "test-results", ".staging-*"]),
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 300],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      // State is plain data keyed by id, as Foundry stores it, so it cannot use a Map.
      "@typescript-eslint/no-dynamic-delete": "off",
    },
  },
  // The rules that need types are in .oxlintrc.json, since ESLint takes minutes over Foundry's types.
  {
    files: ["{src,tools}/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // Foundry's types are extended by merging into their namespaces and interfaces.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "always" }],
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/foundry/compat.ts", "src/foundry/configuration.d.ts"],
    rules: { "no-restricted-syntax": ["error", ...GENERATIONS] },
  },
  { files: ["test/**/*.ts"], rules: { "no-restricted-syntax": ["error", ...LEFT_OUT] } },
  { files: ["tools/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["test/{double,hosts}/**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...DOUBLE_GLOBALS } },
    // It mirrors Foundry's classes, and some of those hold only statics.
    rules: { "@typescript-eslint/no-extraneous-class": "off" },
  },
);
