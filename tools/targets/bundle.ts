import { build, type InlineConfig, mergeConfig } from "vite";

const COMMON: InlineConfig = {
  configFile: false,
  logLevel: "warn",
  // Foundry may be served under a route prefix.
  base: "./",
  publicDir: false,
  // Loading these tools has put Vite in development mode, which would ship the libraries' debugging code.
  define: { "process.env.NODE_ENV": JSON.stringify("production") },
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
