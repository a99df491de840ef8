import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/build.ts";

const REGISTRIES = ["rulesets/index.ts", "foundry/vessel-sheets.ts"];

test("only the galleon's own folders and the registries name it", () => {
  const files = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).map((file) =>
    file.replaceAll(sep, "/"),
  );
  const naming = files.filter(
    (file) => file.endsWith(".ts") && /galleon/i.test(readFileSync(join(ROOT, "src", file), "utf8")),
  );
  expect(naming.filter((file) => !file.includes("/galleon/")).sort()).toEqual(REGISTRIES.toSorted());
});
