import { spawn } from "node:child_process";
import { once } from "node:events";
import build from "./build.ts";

/** Builds, then runs `wildspace practice` until it is stopped. */
export default async function start(): Promise<void> {
  await build();
  const server = spawn(process.execPath, ["build/cli.js", "practice"], { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => server.kill(signal));
  const [code] = (await once(server, "exit")) as [number | null];
  process.exitCode = code ?? 0;
}
