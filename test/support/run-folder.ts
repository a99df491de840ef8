import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

/** Gives every worker one folder that lasts as long as the run, as `inject("runFolder")`. */
export default function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "wildspace-run-"));
  project.provide("runFolder", folder);
  return () => rmSync(folder, { recursive: true });
}
