import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const COMMON = {
  // A worker keeps its modules and its browser from one file to the next.
  isolate: false,
  // Every import is a getter here, and V8 spends more on inlining those than it wins back.
  execArgv: ["--no-turbo-inlining"],
  tags: [
    { name: "sweep", description: "Repeats a check over every screen or host. Only test:full runs it." },
  ],
  // These only catch a hang: no test measures speed.
  testTimeout: 240_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: Number(process.env.CLICK_TIMEOUT ?? 30_000) } },
};
const IN_BROWSER = "test/**/*.browser.test.ts";
const IN_FOUNDRY = "test/foundry/**/*.browser.test.ts";
const IN_FIREFOX = "test/firefox/*.browser.test.ts";

export default defineConfig({
  test: {
    // A browser test spends much of its time waiting for frames and timers, so spare workers keep the cores busy.
    maxWorkers: availableParallelism() + 2,
    globalSetup: "test/support/run-folder.ts",
    projects: [
      { test: { name: "engine", include: ["test/**/*.test.ts"], exclude: [IN_BROWSER], ...COMMON } },
      { test: { name: "browser", include: [IN_BROWSER], exclude: [IN_FOUNDRY, IN_FIREFOX], ...COMMON } },
      ...[13, 14].map((generation) => ({
        test: { name: `v${generation}`, include: [IN_FOUNDRY], provide: { generation }, ...COMMON },
      })),
      {
        test: {
          name: "firefox",
          include: [IN_FIREFOX],
          env: { TEST_BROWSER: "firefox" },
          provide: { generation: 14 },
          ...COMMON,
        },
      },
    ],
  },
});
