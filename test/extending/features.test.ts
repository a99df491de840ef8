// Each feature in test/fixtures/features is one source file and its words. The mocks stand for the one line that
// lists it, and nothing else in the source is touched.
import { afterAll, expect, test, vi } from "vitest";
import { dazzled } from "../fixtures/features/dazzled.ts";
import WORDS from "../fixtures/features/en.json";
import { steadyDeck } from "../fixtures/features/steady-deck.ts";

const LISTS = {
  "rolls/providers.ts": ({ PROVIDERS }) => ({ PROVIDERS: [...PROVIDERS, steadyDeck] }),
  "state/conditions.ts": ({ CONDITIONS }) => ({ CONDITIONS: { ...CONDITIONS, dazzled } }),
  "commands.ts": () => import("../fixtures/features/shade-eyes.ts"),
};
const pathOf = (list: string) => `../../src/rulesets/3e/${list}`;

vi.resetModules();
for (const [list, added] of Object.entries(LISTS))
  vi.doMock(pathOf(list), async (original) => {
    const exports = await original();
    return { ...exports, ...(await added(exports)) };
  });

// The worker goes on to other files, which must get the source as it is.
afterAll(() => {
  for (const list of Object.keys(LISTS)) vi.doUnmock(pathOf(list));
  vi.resetModules();
});

const { orRefuse } = await import("../../src/engine/refusal.ts");
const { BATTLE_FILES } = await import("../../src/formats/battle-files.ts");
const { LocalBattle } = await import("../../src/referee/local-battle.ts");
const { CARDS } = await import("../../src/rulesets/index.ts");
const { allSeeing } = await import("../../src/ui/cards/line.ts");
const { cardText } = await import("../../src/ui/cards/text.ts");
const { ENGLISH, t } = await import("../../src/ui/english.ts");
const { explain } = await import("../../src/ui/i18n.ts");
const { armed, at, ship } = await import("../support/fleet.ts");

for (const [key, words] of Object.entries(WORDS)) Object.assign(ENGLISH.WILDSPACE[key], words);

const open = (file: object) => orRefuse(LocalBattle.open(orRefuse(BATTLE_FILES.check(file))));

/** Two medium ballistas, each at +6 against AR 14. The wasp acts first, and every critical hit dazzles. */
function duel(wasp = {}) {
  const gun = armed("medium ballista");
  return open({
    format: 3,
    ruleset: "classic",
    criticalTable: { formula: "1d20", rows: [{ upTo: 20, effect: "dazzled" }] },
    ships: [ship("wasp", { ...gun, ...wasp }), ship("squid", { ...gun, speed: 1, position: at(0, 1, 3) })],
    commands: [{ type: "start", dice: { initiative: [20, 1] } }],
  });
}

async function play(battle, order) {
  expect(await battle.send(order)).toBeNull();
  return battle.entries.at(-1).events;
}

const fire = (battle, from: string, target: string, dice: object) =>
  play(battle, { type: "fire", ship: from, weapon: "gun", target, dice });
const hits = (events) => events.find(({ type }) => type === "attack").hit;
const card = (events) => [cardText(CARDS.sections(allSeeing(t), events))].flat().join("\n");
const conditions = ({ battle }) => Object.values(battle.ships.squid.conditions);

async function dazzledSquid() {
  const battle = duel();
  const dice = { attack: [20], confirmation: [20], duration: [3] };
  expect(card(await fire(battle, "wasp", "squid", dice))).toContain("Dazzling flash");
  await play(battle, { type: "endTurn" });
  return battle;
}

test("a modifier turns a miss into a hit, and is named on the card", async () => {
  const [moving, still] = [duel({ speed: 1 }), duel({ speed: 0 })];
  expect(hits(await fire(moving, "wasp", "squid", { attack: [7] }))).toBe(false);
  const shot = await fire(still, "wasp", "squid", { attack: [7] });
  expect([hits(shot), card(shot)]).toEqual([true, expect.stringContaining("Steady deck")]);
});

test("a critical effect is rolled on a table, saved, spoils a shot and runs out", async () => {
  const battle = open(JSON.parse(JSON.stringify((await dazzledSquid()).toFile())));
  expect(conditions(battle)).toMatchObject([{ kind: "dazzled" }]);
  const shot = await fire(battle, "squid", "wasp", { attack: [9] });
  expect([hits(shot), card(shot)]).toEqual([false, expect.stringContaining("Dazzled")]);
  await play(battle, { type: "endRound" });
  expect(conditions(battle)).toHaveLength(1);
  for (let round = 0; round < 3; round++) await play(battle, { type: "endRound" });
  expect(conditions(battle)).toEqual([]);
});

test("a command is checked, carried out, refused in its own words and undone", async () => {
  const battle = await dazzledSquid();
  expect(explain(t, await battle.send({ type: "shadeEyes" }))).toContain("ship");
  expect(card(await play(battle, { type: "shadeEyes", ship: "squid" }))).toContain("Dazzled");
  expect(conditions(battle)).toEqual([]);
  expect(explain(t, await battle.send({ type: "shadeEyes", ship: "squid" }))).toMatch(
    /^squid is not dazzled/i,
  );
  await play(battle, { type: "undo", entry: String(battle.entries.length - 1) });
  expect(conditions(battle)).toMatchObject([{ kind: "dazzled" }]);
});
