import { spawnSync } from "node:child_process";
import { bundle } from "../../tools/targets/bundle.ts";
export default async function (a) {
  await bundle({
    ssr: { noExternal: true },
    build: {
      ssr: "tools/benchmarks/" + a[0] + ".ts",
      outDir: "/tmp/speed-n",
      rolldownOptions: { output: { entryFileNames: "b.mjs" } },
    },
  });
  spawnSync(
    process.execPath,
    ["--cpu-prof", "--cpu-prof-dir=/tmp/speed-n", "--cpu-prof-name=p.cpuprofile", "/tmp/speed-n/b.mjs"],
    { stdio: "inherit" },
  );
}
