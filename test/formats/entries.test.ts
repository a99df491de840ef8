// Saved entries are untrusted input.
import { expect, test } from "vitest";
import { FORMAT, migrateBattleFile } from "../../src/engine/migrate.ts";
import { isRefusal, orRefuse } from "../../src/engine/refusal.ts";
import { BATTLE_FILES } from "../../src/formats/battle-files.ts";
import { readBattle } from "../../src/formats/read-battle.ts";
import { LocalBattle } from "../../src/referee/local-battle.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { t } from "../../src/ui/english.ts";
import { explain } from "../../src/ui/i18n.ts";
import { ship } from "../support/fleet.ts";

const OPENING = { format: FORMAT, ruleset: "classic", ships: [ship("wasp"), ship("squid")] };
const HULL = ["ships", "wasp", "hull", "value"];
const WASP = { id: "wasp", name: "wasp" };

function open(entries: object[], more = {}) {
  const text = JSON.stringify({
    ...OPENING,
    entries: entries.map((entry) => ({ command: { type: "harm" }, changes: [], events: [], ...entry })),
    ...more,
  });
  const file = BATTLE_FILES.read(text);
  return isRefusal(file) ? file : LocalBattle.open(file);
}

const changing = (path: string[], before: unknown, after: unknown) => ({
  changes: [{ path, before, after }],
});

test("an entry stands although no rule of today could have made it, and can be undone", async () => {
  const local = orRefuse(open([{ ...changing(HULL, 100, 1), command: { type: "keelhaul", ship: "wasp" } }]));
  expect(local.battle.ships.wasp.hull.value).toBe(1);
  await local.send({ type: "undo", entry: "0" });
  expect(local.battle.ships.wasp.hull.value).toBe(100);
});

test("commands after the entries are played from where those leave the battle", () => {
  const commands = [{ type: "harm", target: "wasp", name: "", damage: "50" }];
  expect(orRefuse(open([changing(HULL, 100, 60)], { commands })).battle.ships.wasp.hull.value).toBe(55);
});

test("a value that lacks a newer field gets its default, and can still be undone", async () => {
  const local = orRefuse(open([changing(["ships", "wasp", "posts", "lookout"], undefined, { hands: 1 })]));
  expect(local.battle.ships.wasp.posts.lookout).toMatchObject({ hands: 1, named: [] });
  expect(await local.send({ type: "undo", entry: "0" })).toBeNull();
  expect(local.battle).toEqual(local.opening.battle);
});

test("an entry takes the migration of a history entry", () => {
  const historyEntry = ({ changes, report }) => ({
    changes: [...changes, 2],
    report: { events: [...report.events, 4] },
    command: 5,
    snapshot: [],
  });
  const file = { format: 2, entries: [{ changes: [1], events: [3], amends: 0 }] };
  expect(migrateBattleFile([{ format: 3, steps: { historyEntry } }], RULESETS.kinds, file).entries).toEqual([
    { command: 5, changes: [1, 2], events: [3, 4], amends: 0 },
  ]);
});

const deep = Array.from({ length: 30 }).reduce((inner) => [inner], 0);

test.each([
  [[changing(HULL, 100, "many")], 'entries.0: ships.wasp.hull.value: "many" is not a number.'],
  [[changing(HULL, 100, 1e9), changing(HULL, 1e9, 5)], /^entries.0: ships.wasp.hull.value: .* is too high/],
  [[changing(HULL, 100, undefined)], /^entries.0: ships.wasp.hull.value is missing/],
  [[changing(HULL, 100, 90), changing(HULL, 100, 80)], /^entries.1 does not follow.*ships.wasp.hull.value/],
  [[changing(["selfFlying"], [], ["wasp"]), changing(["selfFlying"], [], [])], /^entries.1 does not follow/],
  [[changing([], undefined, 1)], /^entries.0.changes.0.path/],
  [[changing(["ships", "eel", "tons"], undefined, 5)], /^entries.0 is damaged: ships.eel.tons/],
  [[changing(["ships", "wasp", "id"], "wasp", "squid")], /^entries.0 is damaged: ships.wasp.id/],
  [[changing(["ships", "wasp", "keel-rot"], undefined, 1)], /^entries.0 is damaged: ships.wasp.keel-rot/],
  [[changing(["ruleset"], "classic", "galleon")], /^entries.0 is damaged: ruleset/],
  [[changing(["selfFlying", "999999999"], undefined, "wasp")], /^entries.0 is damaged: selfFlying/],
  [[changing(["order", "active"], null, "eel")], /^entries.0 is damaged: eel/],
  [
    [changing(["ships", "__proto__", "tons"], undefined, 1)],
    /^entries.0.changes.0.path.1: "__proto__" cannot/,
  ],
  [[changing(["ships", "wasp", "posts", "lookout"], undefined, { named: ["ada"] })], /^wasp names ada/],
  [[{ changes: [{ path: HULL.slice(0, 3), after: null }, { path: HULL }] }], /changes one value twice/],
  [[{ command: { type: "harm", deep } }], /nested too deeply/],
  [[{ amends: 0 }], /not before it/],
  [[{}, { undoes: [0, 7] }], /^entries.1 .*not before it/],
  [[{ events: [{ type: "kraken", ship: WASP }] }], /^entries.0 .*events is unknown/],
  [[{}, { events: [{ type: "attack", ship: WASP }] }], /^entries.1 .*lacks a field/],
  [[{ events: [{ type: "left" }] }], "entries.0.events.0.ship is missing."],
])("a damaged entry is refused with its place (%#)", (entries, message) => {
  expect(explain(t, open(entries))).toMatch(message);
});

test.each([
  ["Windows-1252", Buffer.from('{"name":"L\x92\xC9toile"}', "latin1")],
  ["UTF-16", Buffer.from("\uFEFF{}", "utf16le")],
  ["UTF-16 with no byte order mark", Buffer.from("{}", "utf16le")],
])("a file in %s is refused, with the way to save it", async (_, bytes) => {
  expect(explain(t, await readBattle(bytes))).toMatch(/^That is not UTF-8 text. Save it again as UTF-8/);
});

test("a file cannot pass for a refusal", async () => {
  expect(await readBattle(Buffer.from('{"refused":"gmOnly"}'))).toMatchObject({ refused: "File.notBattle" });
});
