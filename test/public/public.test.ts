import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CARDS, RULESETS } from "../../src/rulesets/index.ts";
import { wildspace } from "../cli/command.ts";
import { ROOT, scratchFolder } from "../support/build.ts";
import { fieldsOf, keysOf, missing, names } from "./fields.ts";
import * as released from "./released.ts";

describe("the released commands", () => {
  const accepted = fieldsOf(RULESETS.commandSchema);
  const pinned = Object.entries(released.COMMANDS).flatMap(([type, fields]) => [
    type,
    ...names(`${fields} ${released.FIELDS_OF_EVERY_COMMAND}`, `${type}.`),
  ]);
  const isRequired = (name: string) => name.endsWith("!");

  test("keep their fields and choices", () => {
    expect(
      missing(
        pinned.filter((name) => !isRequired(name)),
        accepted,
      ),
    ).toEqual([]);
  });

  test("require no field that they did not", () => {
    const required = accepted.filter(
      (name) => isRequired(name) && pinned.includes(name.replace(/\.\w+!$/, "")),
    );
    expect(missing(required, pinned)).toEqual([]);
  });
});

// The test of what cards give away plays every type of event that is listed.
test("the API page lists every type of event, and every command is documented", () => {
  const page = (name: string) => readFileSync(join(ROOT, "docs", `${name}.md`), "utf8");
  const quoted = (text: string) => text.match(/(?<=`)\w+(?=`)/g);
  const rows = page("api").split("## Events")[1].match(/^\|.*/gm).join("");
  expect(quoted(rows).sort()).toEqual(CARDS.eventTypes.sort());
  expect(missing(names(released.EVENT_TYPES), CARDS.eventTypes)).toEqual([]);
  expect(missing(Object.keys(released.COMMANDS), quoted(page("commands")))).toEqual([]);
});

describe("the built command", () => {
  function printed(...args: string[]) {
    const { status, stdout, stderr } = wildspace(args);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout;
  }

  /** Runs a subcommand with every flag that it was released with. */
  function printedJson(subcommand: string, operand: string) {
    const flags = names(released.SUBCOMMANDS[subcommand]).map((flag) =>
      flag === "--json" ? flag : `${flag}=2`,
    );
    const json = JSON.parse(printed(subcommand, operand, ...flags));
    expect(missing(names(released.JSON_KEYS[subcommand]), keysOf(json))).toEqual([]);
    return json;
  }

  test.each(names(released.CLI_FLAGS))("takes %s", (flag) => {
    expect(printed(flag)).toMatch(/\d+\.\d+\.\d+/);
  });

  test("has every released subcommand", () => {
    const listed = printed("--help").match(/(?<=^wildspace )\w+/gm);
    expect(missing(Object.keys(released.SUBCOMMANDS), listed)).toEqual([]);
  });

  test("replay keeps its flags and its keys", () => {
    printedJson("replay", join(ROOT, "test/fixtures/format-1/classic.json"));
  });

  test("install and encounter keep their flags", () => {
    for (const subcommand of ["install", "encounter"])
      expect(
        missing(names(released.SUBCOMMANDS[subcommand]), printed(subcommand, "--help").match(/--[\w-]+/g)),
      ).toEqual([]);
  });

  test("forecast keeps its flags and its keys", () => {
    expect(printedJson("forecast", "mirror")).toMatchObject({ runs: 2, seed: 2 });
  });

  test("import keeps its flags and its keys", () => {
    const file = join(scratchFolder(), "plover.txt");
    writeFileSync(file, "Plover\nTonnage: 30 tons\nHull Points: 30\n");
    expect(printedJson("import", file)).toMatchObject([{ name: "Plover" }]);
  });
});
