import { spawnSync } from "node:child_process";
import { expect } from "vitest";
import { built } from "../support/build.ts";

/** Runs the built command to its end. */
export function wildspace(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [built("cli"), ...args], {
    encoding: "utf8",
    timeout: 120_000,
    ...options,
  });
  return { status, stdout, stderr };
}

/** How a run ends when it is refused: a message on stderr, no stack trace, and nothing else. */
export function refusedWith(message) {
  return {
    status: 1,
    stdout: "",
    stderr: expect.toSatisfy((text) => message.test(text) && !/^\s+at /m.test(text), String(message)),
  };
}
