import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../support/build.ts";
import { refusedWith, wildspace } from "./command.ts";

const catapult = {
  name: "Catapult",
  family: "catapult",
  profiles: {
    classic: { range: 3, hull: "2d4", personnel: "3d10", loading: 2, crew: 5, attack: 4, threat: 18 },
  },
};
const design = {
  tons: 18,
  hull: { value: 18, max: 18 },
  armourRating: 6,
  material: "thick-wood",
  maneuverClass: "D",
};
const shot = {
  type: "fire",
  ship: "hawk",
  weapon: "bow",
  target: "dove",
  declared: { hexes: 2, arc: "fore" },
};

/** Initiative 15 and 5; then 10 + 4 just hits AR 14, for 3 + 4 hull. */
const DUEL = {
  format: 1,
  name: "Duel",
  ruleset: "classic",
  ships: [
    { ...design, id: "hawk", name: "Hawk", weapons: { bow: catapult }, posts: { bow: { hands: 5 } } },
    { ...design, id: "dove", name: "Dove" },
  ],
  dice: [15, 5, 10, 3, 4],
  commands: [{ type: "start" }, shot],
};

function saved(content) {
  const path = join(scratchFolder(), "duel.json");
  writeFileSync(
    path,
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return path;
}

const replay = (content, ...options) => wildspace(["replay", saved(content), ...options]);

describe("wildspace replay", () => {
  it("prints the log with every die, and how each ship ends", () => {
    const { status, stdout } = replay(DUEL);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Duel\n.*Hawk · d20:15.*Catapult.*d20:10.*= 14.*d4:3 d4:4.*= 7/s);
    expect(stdout).toMatch(/Hawk: hull 18 of 18\nDove: hull 11 of 18\n$/);
  });

  it("prints the events and the final state with --json", () => {
    const { events, state } = JSON.parse(replay(DUEL, "--json").stdout);
    expect(events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(["initiative", "shot", "attack", "hull"]),
    );
    expect(state.ships.dove.hull).toEqual({ value: 11, max: 18 });
  });

  it("reads a file saved with a byte order mark and Windows line ends as the same battle", () => {
    const resaved = `\uFEFF${JSON.stringify(DUEL, null, 2).replaceAll("\n", "\r\n")}`;
    expect(replay(resaved)).toEqual({ ...replay(DUEL), status: 0 });
  });

  it.each(["classic", "Classic"])("plays the sample named %s from any folder", (name) => {
    expect(wildspace(["replay", name], { cwd: scratchFolder() }).stdout).toContain(
      "Hammership: hull 60 of 60",
    );
  });

  it("prints a name's control codes as harmless text", () => {
    expect(replay({ ...DUEL, name: "\u001B[2JDuel" }).stdout).toMatch(/^\uFFFD\[2JDuel\n/);
  });

  it.each([
    ["that is empty", "", /duel.json: The file is not JSON/],
    [
      "saved as UTF-16",
      Buffer.from(`\uFEFF${JSON.stringify(DUEL)}`, "utf16le"),
      /duel.json: That is not UTF-8 text/,
    ],
    ["that is not a battle", [], /not a battle file/],
    ["from a newer version", { ...DUEL, format: 99 }, /format 99.*Update Wildspace/],
    [
      "with a bad number",
      { ...DUEL, ships: [{ ...DUEL.ships[1], tons: -4 }] },
      /ships.0.tons: -4 is too low/,
    ],
    [
      "with a bad formula",
      JSON.stringify(DUEL).replace("2d4", "2x4"),
      /bow.profiles.classic.hull: "2x4" is not a dice/,
    ],
    ["that breaks the rules", { ...DUEL, commands: [...DUEL.commands, shot] }, /Command 3 of .*Catapult/],
  ])("refuses a file %s", (_, content, message) => {
    expect(replay(content)).toEqual(refusedWith(message));
  });

  it("refuses a file past the limit without reading it", () => {
    const path = saved(DUEL);
    // Sparse, and more than Node will read into one buffer.
    truncateSync(path, 3e9);
    expect(wildspace(["replay", path])).toEqual(refusedWith(/larger than 5 MB/));
  });

  it.each(["lost.json", "."])("lists the samples when %s is neither a file nor a sample", (file) => {
    expect(wildspace(["replay", file], { cwd: scratchFolder() })).toEqual(
      refusedWith(/no file at .*samples are: .*classic/),
    );
  });
});

it("wildspace import prints armour on Classic's scale, and keeps the 2e rating in its JSON", () => {
  const file = saved("Name,Tons,Hull,Crew,MC,AR\nGull,25,25,10/25,D,5\n");
  expect(wildspace(["import", file]).stdout).toContain("MC D, AR 15,");
  expect(wildspace(["import", file, "--json"]).stdout).toMatch(/"armourRating": ?5\b/);
});

it("wildspace import reads accents in UTF-8, and refuses them in Windows-1252 as replay does", () => {
  const table = (name: string) => `Name,Tons,Hull,Crew,MC,AR\n${name},25,25,10/25,D,5\n`;
  expect(wildspace(["import", saved(table("L’Étoile"))]).stdout).toMatch(/^L’Étoile\n/);
  const garbled = saved(Buffer.from(table("L\x92\xC9toile"), "latin1"));
  expect(wildspace(["import", garbled])).toEqual(refusedWith(/not UTF-8 text. Save it again as UTF-8/));
});
