export default {
  publicDir: false,
  define: { "process.env.NODE_ENV": '"production"' },
  build: {
    target: "es2023",
    outDir: "frozen",
    lib: { entry: "entry.js", formats: ["es"], fileName: "format-2" },
    rolldownOptions: { output: { minify: true, comments: false } },
  },
};
