import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/build.ts";

const REGISTRIES = [
  "rulesets/index.ts",
  "rulesets/autopilots.ts",
  "foundry/vessel-sheets.ts",
  "foundry/tools/browser/vessel-pages.ts",
];
/** One of the stock ships of the 3e rulesets is also called Galleon. */
const STOCK_SHIPS = "rulesets/3e/views/deck/looks.ts";

test("only the galleon's own folders and the registries name it", () => {
  const files = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).map((file) =>
    file.replaceAll(sep, "/"),
  );
  const naming = files.filter(
    (file) => file.endsWith(".ts") && /galleon/i.test(readFileSync(join(ROOT, "src", file), "utf8")),
  );
  expect(naming.filter((file) => !file.includes("/galleon/") && file !== STOCK_SHIPS).sort()).toEqual(
    REGISTRIES.toSorted(),
  );
});
