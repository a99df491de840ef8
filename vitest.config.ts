import { defineConfig } from "vitest/config";

/** These only catch a hang: no test measures speed. */
const PATIENCE = { testTimeout: 360_000, hookTimeout: 360_000, expect: { poll: { timeout: 20_000 } } };
const IN_BROWSER = "test/**/*.browser.test.ts";
const IN_FOUNDRY = "test/foundry/*.browser.test.ts";

export default defineConfig({
  test: {
    // Vitest would keep a core free, but a browser test spends much of its time waiting.
    maxWorkers: "100%",
    projects: [
      { test: { name: "engine", include: ["test/**/*.test.ts"], exclude: [IN_BROWSER], ...PATIENCE } },
      { test: { name: "browser", include: [IN_BROWSER], exclude: [IN_FOUNDRY], ...PATIENCE } },
      ...[13, 14].map((generation) => ({
        test: { name: `v${generation}`, include: [IN_FOUNDRY], provide: { generation }, ...PATIENCE },
      })),
    ],
  },
});
