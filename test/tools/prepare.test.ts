import { lstatSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { name } from "../../package.json";
import { unlinkTemporaryClone } from "../../tools/prepare.ts";
import { scratchFolder } from "../support/build.ts";

const FROM_GIT = { _PACOTE_NO_PREPARE_: "git+file:///wildspace", npm_config_global: "true" };

test.each([
  ["its clone of a git URL gives way to a folder", FROM_GIT, "clone", false],
  ["a checkout, as by npm link, stays", { npm_config_global: "true" }, "clone", true],
  ["another copy stays", FROM_GIT, "other", true],
])("npm's global link to %s", (_, env, linked, stays) => {
  const prefix = scratchFolder();
  const link = join(prefix, "lib/node_modules", name);
  for (const folder of ["clone", "other", "lib/node_modules"])
    mkdirSync(join(prefix, folder), { recursive: true });
  symlinkSync(join(prefix, linked), link);
  unlinkTemporaryClone({ ...env, npm_config_global_prefix: prefix }, join(prefix, "clone"));
  expect(lstatSync(link).isSymbolicLink()).toBe(stays);
});
