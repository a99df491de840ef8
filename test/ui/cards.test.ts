import { describe, expect, test } from "vitest";
import { GM } from "../../src/engine/viewer.ts";
import { CARDS } from "../../src/rulesets/index.ts";
import { allSeeing, outsider } from "../../src/ui/cards/line.ts";
import { cardText } from "../../src/ui/cards/text.ts";
import { t } from "../../src/ui/english.ts";
import { begun, duel as mirrored } from "../practice/tables.ts";
import { cardFor } from "../ui/secrets/readers.ts";
import { duel } from "../support/duel.ts";
import { armed, at, hull, player, ship } from "../support/fleet.ts";
import { fight, Table } from "../support/table.ts";

const [gm, stranger] = [allSeeing(t), outsider(t)];
const linesOf = (sections) => sections.flatMap(({ lines }) => lines.map(({ text }) => text));

/** The events of each turn, as the autopilot plays both sides of a duel with crew actions. */
async function selfPlayed(turns: number) {
  const file = mirrored(6);
  const table = await begun({ ...file, options: { ...file.options, crewActions: true } }, null, 4);
  for (let turn = 0; turn < turns && !table.verdict; turn++)
    await table.play({ type: "autopilot", ship: table.due[0] });
  return table.local.history
    .filter(({ command }) => command.type === "autopilot")
    .map(({ events }) => events);
}

describe("a self-played turn", async () => {
  const turns = await selfPlayed(12);
  const CHORES = /is loaded|Lay the weapon| moves| coasts|^Round \d/;

  test("shows no bookkeeping, and has every line but the turn's marker a click away", () => {
    expect(turns.flatMap((events) => linesOf(CARDS.sections(gm, events))).join()).toMatch(
      /Lay the.*is loaded/,
    );
    for (const events of turns)
      for (const reader of [gm, stranger]) {
        const { sections, bookkeeping } = CARDS.card(reader, events);
        const whole = linesOf(CARDS.sections(reader, events)).filter((text) => !/^Round \d/.test(text));
        const singly = linesOf([...sections, bookkeeping ?? { lines: [] }]).flatMap((text) => {
          const [, one = text, more = 0] = /(.*), and so do(?:es)? (\d+|another)/.exec(text) ?? [];
          return Array(more === "another" ? 2 : Number(more) + 1).fill(one);
        });
        expect(singly.sort()).toEqual(whole.sort());
        if (events.some(({ type }) => type === "shot"))
          expect(linesOf(sections).filter((text) => CHORES.test(text))).toEqual([]);
      }
  });

  test("is eventful if it has an attack, and quiet if the crew only worked and the ship only sailed", () => {
    const QUIET = ["turnBegan", "steered", "coasted", "loaded", "throttled"];
    const attacks = turns.filter((events) => events.some(({ type }) => type === "attack"));
    const chores = attacks.map((events) =>
      events.filter((event) => QUIET.includes(event.type) || event.action === "lay"),
    );
    expect(chores.flat().some(({ action }) => action === "lay")).toBe(true);
    expect(attacks.filter((events) => !CARDS.isEventful(stranger, events))).toEqual([]);
    expect(chores.filter((events) => CARDS.isEventful(gm, events))).toEqual([]);
  });
});

test("a crew action that was ordered by itself keeps its result in sight, under its ship's name", () => {
  const table = duel(armed("heavy catapult"), {}, { options: { crewActions: true } });
  table.play({ type: "crewAction", ship: "wasp", who: "post:gun", action: "lay" });
  const { sections, bookkeeping } = CARDS.card(gm, table.events);
  expect([cardText(sections), bookkeeping]).toEqual([
    ["Crew actions · wasp", expect.stringContaining("Lay the weapon")],
    null,
  ]);
});

test("a volley folds its misses, but for the first section, and never a hit", () => {
  const { gun } = armed("medium ballista").weapons;
  const table = duel({ weapons: { a: gun, b: gun, c: gun, d: gun } });
  table.play({ type: "volley", ship: "wasp", target: "squid" }, [2, 2, 18, 1, 2]);
  const { sections } = CARDS.card(gm, table.events);
  expect(sections.map(({ verdict, folded = false }) => [verdict.text, folded])).toEqual([
    ["Miss", false],
    ["Miss", true],
    ["Hit", false],
    ["Miss", true],
  ]);
});

test("a try at putting out a fire names the ship and the fire", () => {
  const table = duel({ conditions: { a: { kind: "fire" } }, posts: { deck: { hands: 2 } } });
  table.play({ type: "mend", ship: "wasp", condition: "a" }, [3]);
  expect(cardText(CARDS.sections(stranger, table.events))[0]).toBe("Put out · wasp: On fire");
  // As a card that was stored with the check alone.
  expect(cardText(CARDS.sections(stranger, table.all("checks")))[0]).toBe("wasp");
});

test("cover is told in words to a reader who does not know the target", () => {
  const terrain = [{ kind: "rubble", hexes: [{ q: 0, r: 1 }] }];
  const table = fight([ship("wasp", armed("medium ballista")), ship("squid", { position: at(0, 2) })], {
    terrain,
  });
  table.play({ type: "fire", ship: "wasp", weapon: "gun", target: "squid" }, [2]);
  expect(CARDS.sections(stranger, table.events)[0].lines[0].note).toBe("Cover gives the target +2");
});

test("a hidden ship that surrenders is seen to", () => {
  const table = fight([ship("wasp"), ship("squid", { hidden: true })]);
  table.play({ type: "surrender", ship: "squid" });
  expect(cardText(cardFor(player("wasp"), table.battle, table.events))).toEqual(["squid surrenders"]);
});

test("a prize's price is explained as half its list price only when it is", () => {
  const sold = (gold?: number) => {
    const table = new Table([ship("wasp", { stores: { gold: 0 } }), ship("squid", hull(100))]);
    table.play({ type: "sellPrize", ship: "wasp", target: "squid", ...(gold && { gold }) });
    return cardFor(GM, table.battle, table.events)[0].lines[0].text;
  };
  expect([sold(), sold(900)]).toEqual([
    expect.stringMatching(/^Half of/),
    "For 900 gp, a price that the GM named",
  ]);
});

test("hands who take the same wound share a line, and a named person keeps their own", () => {
  const wound = (lost: number, name: string | null = null) => {
    const who = { id: name, name, post: "deck", weapon: null };
    return { type: "wound", ship: { id: "wasp", name: "Wasp" }, who, lost, left: 0 };
  };
  const events = [wound(47), wound(23), wound(47), wound(47, "Ilse"), wound(47), wound(47, "Ilse")];
  expect(linesOf(CARDS.card(gm, events).sections)).toEqual([
    "A deck hand takes 47, and so do 2 more",
    "A deck hand takes 23",
    "Ilse takes 47",
    "Ilse takes 47",
  ]);
});
