import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const COMMON = {
  // A worker keeps its modules and its browser from one file to the next.
  isolate: false,
  // A run is too short to repay much inlining, or collecting often.
  execArgv: ["--max-inlined-bytecode-size-cumulative=150", "--min-semi-space-size=32"],
  tags: [
    { name: "sweep", description: "Repeats a check over every screen or host. Only test:full runs it." },
  ],
  // These only catch a hang: no test measures speed.
  testTimeout: 240_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: Number(process.env.CLICK_TIMEOUT ?? 30_000) } },
};

/**
 * Vitest makes every export a getter in a slow kind of object, which costs the rules a fifth of their time. Once a
 * module has run, this makes its exports plain values, and has V8 lay them out as it does a prototype's.
 */
const PLAIN_EXPORTS = `
;for (const [name, value] of Object.entries(__vite_ssr_exports__))
  if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, name, { value });
{ function Heir() {} Heir.prototype = __vite_ssr_exports__; for (let use = 0; use < 12; use++) new Heir().x; }`;

const plainExports = {
  name: "plain-exports",
  enforce: "post" as const,
  transform: (code: string, id: string) =>
    /\/src\/.*\.ts$/.test(id) && !code.includes("export let")
      ? { code: code + PLAIN_EXPORTS, map: null }
      : null,
};

const IN_BROWSER = "test/**/*.browser.test.ts";
const IN_FOUNDRY = "test/foundry/**/*.browser.test.ts";
const IN_FIREFOX = "test/firefox/*.browser.test.ts";

export default defineConfig({
  test: {
    // A browser test spends much of its time waiting for frames and timers, so a spare worker keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    globalSetup: "test/support/run-folder.ts",
    projects: [
      {
        plugins: [plainExports],
        test: {
          name: "engine",
          include: ["test/**/*.test.ts"],
          exclude: [IN_BROWSER],
          // These run beside the browser tests, and each worker loads and compiles the rules for itself.
          maxWorkers: Math.ceil(availableParallelism() / 2),
          // A project with its own number of workers must run apart from the others.
          sequence: { groupOrder: 1 },
          ...COMMON,
        },
      },
      // Each project starts its own workers and browsers, so all that `npm test` runs in Chromium is in one.
      {
        test: {
          name: "browser",
          include: [IN_BROWSER],
          exclude: [IN_FIREFOX],
          provide: { generation: 14 },
          ...COMMON,
        },
      },
      { test: { name: "v13", include: [IN_FOUNDRY], provide: { generation: 13 }, ...COMMON } },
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
