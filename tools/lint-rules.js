// The project's own lint rules, which .oxlintrc.json turns on. Each forbids the syntax that its selectors match.
const forbid = (message, selectors) => ({
  create: (context) =>
    Object.fromEntries(selectors.map((selector) => [selector, (node) => context.report({ node, message })])),
});

export default {
  meta: { name: "wildspace" },
  rules: {
    // The v13 types accept all of these, so only lint can keep them in one place.
    "no-version-specific-calls": forbid("Foundry v13 and v14 differ here: use src/foundry/compat.ts.", [
      "MemberExpression[object.name='game'][property.name='release']",
      "Identifier[name=/^(rollMode|messageMode|applyRollMode|applyMode|_del|_replace|ForcedDeletion|ForcedReplacement)$/]",
      "Literal[value=/^(core\\.)?(rollMode|messageMode)$/]",
      "Literal[value=/(^|\\.)(-=|==)/]",
      "TemplateElement[value.raw=/(^|\\.)(-=|==)/]",
    ]),
    "no-skipped-tests": forbid("Every test runs, every time.", [
      "MemberExpression[object.name=/^(describe|it|test)$/][property.name=/^(only|skip|skipIf|runIf|todo)$/]",
    ]),
  },
};
