interface ImportMeta {
  env: { PACKAGE_PATH?: string };
  /** Vite bundles each file that matches. */
  glob<Module>(pattern: string | string[], options?: { eager: true; import: string }): Record<string, Module>;
}
