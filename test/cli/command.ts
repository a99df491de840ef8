import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { built } from "../support/build.ts";

/** Runs the built command, or another copy of it, to its end. */
export function wildspace(args, { program = built("cli"), ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
    encoding: "utf8",
    timeout: 120_000,
    ...options,
  });
  return { status, stdout, stderr };
}

export const onPort = (PORT) => ({ env: { ...process.env, PORT } });

/** Runs `wildspace practice` for as long as the test lasts, and gives the URL that it prints. */
export async function serve(port, program = built("cli")) {
  const server = spawn(process.execPath, [program, "practice"], onPort(port));
  onTestFinished(() => server.kill());
  const [output] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
  expect(String(output)).toContain("http://127.0.0.1:");
  return new URL(/http\S+/.exec(output)[0]);
}

/** How a run ends when it is refused: a message on stderr, no stack trace, and nothing else. */
export function refusedWith(message) {
  return {
    status: 1,
    stdout: "",
    stderr: expect.toSatisfy((text) => message.test(text) && !/^\s+at /m.test(text), String(message)),
  };
}
