import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it, test } from "vitest";
import { FORMAT } from "../../src/engine/migrate.ts";
import { orRefuse } from "../../src/engine/refusal.ts";
import { standings } from "../../src/engine/status.ts";
import { checkBattle } from "../../src/formats/read-battle.ts";
import { amendableCommand, LocalBattle } from "../../src/referee/local-battle.ts";
import { AUTOPILOTS } from "../../src/rulesets/autopilots.ts";
import { CARDS } from "../../src/rulesets/index.ts";
import { allSeeing } from "../../src/ui/cards/line.ts";
import { cardText } from "../../src/ui/cards/text.ts";
import { t } from "../../src/ui/english.ts";
import { explain } from "../../src/ui/i18n.ts";
import FORMAT_1 from "../fixtures/format-1/outcomes.json";
import FORMAT_2 from "../fixtures/format-2/outcomes.json";
import FORMAT_3 from "../fixtures/format-3/outcomes.json";
import { ROOT } from "../support/build.ts";

const read = (path: string) => readFileSync(join(ROOT, path));
const opened = async (data: unknown) => orRefuse(LocalBattle.open(orRefuse(await checkBattle(data))));
const savedAgain = (local: LocalBattle) => opened(JSON.parse(JSON.stringify(local.toFile())));
const undoLast = (local: LocalBattle) =>
  local.send({ type: "undo", entry: String(local.history.at(-1).index) });
const logOf = ({ history }: LocalBattle) =>
  history.flatMap(({ events }) => cardText(CARDS.sections(allSeeing(t), events))).join("\n");

test("the frozen rules are those that were built from the release", () => {
  expect(createHash("sha256").update(read("frozen/format-2.js")).digest("hex")).toBe(
    "d47bf33b739b07df4ae8e9714febe6873f7f2dfee1da3e23b7ca5661fbd8a2e2",
  );
});

const FROZEN = [FORMAT_1, FORMAT_2, FORMAT_3].flatMap((outcomes, index) =>
  Object.entries(outcomes).map(([name, outcome]) => [name, index + 1, outcome] as const),
);

describe.each(FROZEN)("the %s battle file of format %i", (name, frozenAs, outcome) => {
  const stored = JSON.parse(read(`test/fixtures/format-${frozenAs}/${name}.json`).toString());

  it("opens where it was saved, with an entry for each command and a log that tells of every ship", async () => {
    const local = await opened(stored);
    const { format, commands, dice, entries, ...opening } = stored;
    const given = entries?.map(({ command }) => command) ?? commands;
    expect(format).toBe(frozenAs);
    expect(local.toFile()).toMatchObject({ ...opening, format: FORMAT });
    expect(local.history.map(({ command }) => command.type)).toEqual(given.map(({ type }) => type));
    expect({ ...local.battle.order, ships: standings(local.context) }).toMatchObject(outcome);
    for (const ship of outcome.ships) expect(logOf(local)).toContain(ship.name);
  });

  it("can be played on, and undone back to its opening", async () => {
    const local = await opened(stored);
    const saved = local.battle;
    const [ship] = saved.order.step ? [] : AUTOPILOTS.due(local.context);
    expect(await local.send(ship ? { type: "autopilot", ship } : { type: "endTurn" })).toBeNull();
    expect(local.battle).not.toEqual(saved);
    await undoLast(local);
    expect(local.battle).toEqual(saved);
    while (local.history.length > 0) expect(await undoLast(local)).toBeNull();
    expect(local.battle).toEqual(local.opening.battle);
  });

  it("is refused for its format alone, once a newer version has saved it", async () => {
    expect(explain(t, await checkBattle({ ...stored, format: FORMAT + 1, weather: "ion storm" }))).toBe(
      `The file has format ${FORMAT + 1}, and this version reads up to ${FORMAT}. Update Wildspace to open it.`,
    );
  });
});

const RELEASED = JSON.parse(gunzipSync(read("test/fixtures/released-battles/battles.json.gz")).toString());

test.each(Object.keys(RELEASED))(
  "%s opens as it did in the release, and again once it is saved",
  async (name) => {
    const { file, ...outcome } = RELEASED[name];
    const local = await opened(file);
    const events = local.history.flatMap((entry) => entry.events.map(({ type }) => type)).join(" ");
    expect({ order: local.battle.order, standings: standings(local.context), events }).toMatchObject(outcome);
    expect(logOf(local)).not.toMatch(/WILDSPACE|undefined|NaN/);
    expect((await savedAgain(local)).entries).toEqual(local.entries);
  },
);

test.each(["fire", "volley", "harm", "strike", "damageModule", "carryOut"])(
  "a %s of the last release can be amended, although its events say less than today's",
  async (type) => {
    const isWanted = (entry) => amendableCommand(entry)?.type === type;
    const files = Object.values(RELEASED)
      .map(({ file }) => file)
      .filter(({ format, commands }) => format === 2 && commands.some((one) => one.type === type));
    const answers = [];
    for (const stored of files) {
      const file = orRefuse(await checkBattle(stored));
      const index = file.entries.findIndex(isWanted);
      if (index < 0) continue;
      const local = orRefuse(LocalBattle.open({ ...file, entries: file.entries.slice(0, index + 1) }));
      answers.push(await local.send(amendableCommand(file.entries[index]), index));
    }
    expect(new Set(answers)).toEqual(new Set([null]));
  },
);

describe("a file of an older format that was written by hand", () => {
  const classic = { attack: 6, range: 4, hull: "1d3", personnel: "3d6", loading: 1, crew: 2, threat: 20 };
  const design = {
    tons: 10,
    hull: { value: 10, max: 10 },
    armourRating: 8,
    material: "thin-wood",
    maneuverClass: "F",
  };
  const heron = {
    ...design,
    id: "heron",
    name: "Heron",
    position: { q: 0, r: 0, heading: 0 },
    posts: { bow: { hands: 2 } },
    weapons: { bow: { name: "Bow ballista", family: "ballista", arcs: ["fore"], profiles: { classic } } },
  };
  const hulk = { ...design, id: "hulk", name: "Hulk", position: { q: 0, r: 3, heading: 0 } };
  const [START, FIRE] = [{ type: "start" }, { type: "fire", ship: "heron", weapon: "bow", target: "hulk" }];
  /** Initiative 15 and 4; then 12 + 6 hits AR 12, for 3 hull. */
  const SHOT = {
    format: 2,
    ruleset: "classic",
    ships: [heron, hulk],
    dice: [15, 4, 12, 3],
    commands: [START, FIRE],
  };
  const hullOf = ({ battle }: LocalBattle) => battle.ships.hulk.hull.value;

  it.each([1, 2])("gives its result as format %i, and its shot can be amended", async (format) => {
    const local = await opened({ ...SHOT, format });
    expect(hullOf(local)).toBe(7);
    expect(await local.send({ ...FIRE, dice: { attack: [12], damage: [1] } }, 1)).toBeNull();
    expect(hullOf(local)).toBe(9);
  });

  it("keeps the dice that its commands did not use", async () => {
    const local = await savedAgain(await opened({ ...SHOT, commands: [START] }));
    await local.send(FIRE);
    expect(logOf(local)).toMatch(/d20:12.*d3:3/s);
  });

  it("keeps a result that today's rules would not give, and refuses to amend it", async () => {
    const spark = { type: "harm", target: "hulk", name: "Spark", damage: "1d2", fire: true };
    const [old, recent] = await Promise.all(
      [1, 2].map((format) => opened({ ...SHOT, format, dice: [1], commands: [spark] })),
    );
    // Format 1 lit a fire even where the hull took no damage.
    const fires = [old, recent].map(({ battle }) => Object.values(battle.ships.hulk.conditions).length);
    expect(fires).toEqual([1, 0]);
    expect(await old.send(amendableCommand(old.entries[0]), 0)).toMatchObject({ refused: "cannotReplay" });
  });

  it.each([
    [{ ships: [{ ...heron, tons: "ten" }] }, 'ships.0.tons: "ten" is not a number.'],
    [{ commands: [{ ...FIRE, wepon: "bow" }] }, "commands.0.wepon is not a known field. Check its spelling."],
    [{ commands: [START, FIRE, FIRE] }, /^Command 3 cannot be played: Bow ballista/],
    [{ format: 0 }, /^format: 0 is not allowed/],
  ])("is refused with the cause of its error (%#)", async (changes, message) => {
    expect(explain(t, await checkBattle({ ...SHOT, ...changes }))).toMatch(message);
  });

  it.each([2, FORMAT])("is refused early if it plays too much, as format %i", async (format) => {
    const ships = Array.from({ length: 100 }, (_, q) => ({
      ...hulk,
      id: `hulk${q}`,
      position: { q, r: 0, heading: 0 },
    }));
    const refusalOf = async (commands: object[]) => {
      const file = await checkBattle({ ...SHOT, format, ships, dice: [], commands });
      return "refused" in file ? file : LocalBattle.open(file);
    };
    const tooMuch = { refused: "File.tooMuchPlay", values: { vessels: 100, most: 10_000 } };
    expect(await refusalOf([START, ...Array(19_999).fill({ type: "endTurn" })])).toEqual(tooMuch);
    // The first round's 100 turns pass the limit.
    expect(await refusalOf([START, ...Array(9990).fill({ type: "endRound" })])).toEqual(tooMuch);
  });
});
