import { build, type InlineConfig, mergeConfig } from "vite";

const COMMON: InlineConfig = {
  configFile: false,
  logLevel: "warn",
  // Foundry may be served under a route prefix.
  base: "./",
  publicDir: false,
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: "chunks/[name]-[hash].js" } } },
  build: {
    target: "es2023",
    // New enough that `light-dark()` is left alone, and so follows the page's theme.
    cssTarget: ["chrome123", "firefox127", "safari17.5"],
    assetsInlineLimit: 0,
    emptyOutDir: false,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
};

export async function bundle(config: InlineConfig): Promise<void> {
  await build(mergeConfig(COMMON, config));
}
