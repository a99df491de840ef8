import { describe, expect, test } from "vitest";
import { GM } from "../../../src/engine/viewer.ts";
import { duel, FIRE, VOLLEY } from "../../support/duel.ts";
import { at, gunner, person, player, ship, type ShipFigures } from "../../support/fleet.ts";
import { fight, type Table } from "../../support/table.ts";
import { weapon } from "../../support/weapons.ts";
import { panelFor } from "./screens.ts";

const [cap, pilot, ace] = [player("cap"), player("pilot"), player("ace")];
const END = { type: "endTurn", ship: "wasp" } as const;
const AT_WILL = { type: "fireAtWill", ship: "wasp", on: true } as const;
const GRAPPLE = { type: "grapple", ship: "wasp", target: "squid" } as const;
const PEOPLE = [person("cap"), person("pilot"), gunner("ace", "ballista")];

/** Nobody owns the wasp. Its `gun` has a nameless crew, and Ace leads its `own`. */
function wasp({ posts, ...figures }: ShipFigures = {}): ShipFigures {
  return {
    weapons: { gun: weapon("medium ballista"), own: weapon("heavy ballista") },
    posts: {
      captain: { named: ["cap"] },
      helm: { named: ["pilot"] },
      own: { named: ["ace"], hands: 3 },
      deck: { hands: 3 },
      ...posts,
    },
    ...figures,
  };
}

function party(figures: ShipFigures = {}, squid: ShipFigures = {}) {
  return duel(wasp(figures), squid, { people: PEOPLE, options: { crewActions: true } });
}

const shots = (table: Table) => table.all("shot").map(({ weapon: name, target }) => [name, target.id]);

describe("the nameless posts", () => {
  test("answer to the captain, who has no say at a post with named crew", () => {
    const table = party();
    expect([table.refused(FIRE, pilot), table.refused(FIRE, ace)]).toEqual(["notYourPost", "notYourPost"]);
    expect(table.refused({ ...FIRE, weapon: "own" }, cap)).toBe("notYourPost");
    expect(table.refused({ type: "steer", ship: "wasp", steps: ["ahead"] }, cap)).toBe("notYourHelm");
    table.play(VOLLEY, [1], cap);
    expect(shots(table)).toEqual([["medium ballista", "squid"]]);
    table.play({ type: "crewAction", ship: "wasp", who: "post:deck", action: "brace" }, [], cap);
  });

  test("answer to the helmsman if there is no captain, or the captain is down", () => {
    party({ posts: { captain: {} } }).play(FIRE, [1], pilot);
    const table = party();
    table.edit(({ people }) => (people.cap.hitPoints.value = 0));
    expect(table.refused(FIRE, cap)).toBe("notYourPost");
    table.play(FIRE, [1], pilot);
  });

  test("are on the commander's own sheet, and on nobody else's", () => {
    const table = party({ posts: { helm: { hands: 1 } } });
    const [captain, gunnery] = [
      panelFor(table, cap, { person: "cap" }),
      panelFor(table, ace, { person: "ace" }),
    ];
    expect(captain.weapons.map(({ id, blocked }) => [id, blocked])).toEqual([["gun", ""]]);
    expect([captain.volley.count, captain.fireAtWill, captain.helm.canEndTurn]).toEqual([
      1,
      { on: false },
      true,
    ]);
    expect(captain.deck.fighters.map(({ value }) => value)).toEqual(["wasp post:deck", "wasp cap"]);
    expect(captain.crewActions.officers.map(({ value }) => value)).toEqual([
      "cap",
      "post:helm",
      "post:gun",
      "post:deck",
    ]);
    expect(gunnery.weapons.map(({ id }) => id)).toEqual(["own"]);
    expect([gunnery.volley, gunnery.fireAtWill, gunnery.helm, gunnery.canEndTurn]).not.toContain(true);
  });
});

test.each([
  ["captain", "cap", {}],
  ["helm", "pilot", { captain: {} }],
])(
  "whoever commands from the post of %s leads the boarders, takes the prize and returns to it",
  (post, who, posts) => {
    const table = party({ posts }, { position: at(0, 0) });
    const viewer = player(who);
    table.play(GRAPPLE, [20, 20, 20], viewer);
    table.play({ type: "cross", ship: "wasp", target: "squid", who: [who, "post:deck"] }, [], viewer);
    expect(table.ship("wasp").posts.party1).toMatchObject({ named: [who], hands: 3 });
    expect(table.refused({ type: "takePrize", ship: "wasp", target: "squid" }, ace)).toBe("notYourShip");
    table.play({ type: "takePrize", ship: "wasp", target: "squid" }, [], viewer);
    expect(table.ship("squid").side).toBe("wasp");
    table.play(END, [], viewer);
    table.play({ type: "standDown", ships: ["wasp"] });
    expect(table.ship("wasp")).toMatchObject({
      posts: { [post]: { named: [who] }, deck: { hands: 3 } },
      away: [],
    });
  },
);

describe("a grapple", () => {
  test.each([GM, cap])("leaves the captain's action alone while hands are free", (viewer) => {
    const table = party({}, { position: at(0, 0) });
    table.play(GRAPPLE, [20, 20, 20], viewer);
    table.play({ type: "crewAction", ship: "wasp", who: "cap", action: "command", post: "gun" }, [15], cap);
  });

  test("is thrown by the captain when nobody else is on deck", () => {
    const table = party({ posts: { deck: {} } }, { position: at(0, 0) });
    table.play(GRAPPLE, [20], cap);
    expect(table.ship("wasp").slot.turn.busyPeople).toEqual(["cap"]);
  });
});

describe("named crew whom no player owns", () => {
  const STEER = { type: "steer", ship: "wasp", steps: ["ahead"] } as const;
  function without(...ids: string[]) {
    const table = party();
    table.edit(({ people }) => ids.forEach((id) => (people[id].unowned = true)));
    return table;
  }

  test("obey the commander and nobody else, while a player's character does not", () => {
    const table = without("pilot");
    expect(table.refused(STEER, ace)).toBe("notYourHelm");
    expect(table.refused({ ...FIRE, weapon: "own" }, cap)).toBe("notYourPost");
    expect(panelFor(table, cap, { person: "cap" }).helm).not.toBeNull();
    table.play(STEER, [], cap);
    expect(table.ship("wasp").position).toEqual(at(0, 1));
  });

  test("are on the commander's Post, and fire at will", () => {
    const table = without("ace");
    expect(panelFor(table, cap, { person: "cap" }).weapons.map(({ id }) => id)).toContain("own");
    table.play(AT_WILL, [], cap);
    table.play(END, [1, 1], cap);
    expect(shots(table).map(([name]) => name)).toEqual(["medium ballista", "heavy ballista"]);
  });
});

describe("Fire at will", () => {
  test("is the commander's order, and fires the nameless weapons whoever ends the turn", () => {
    const table = party();
    expect(panelFor(table, cap).unfired).toBe("Loaded and bearing: medium ballista, heavy ballista");
    expect(table.refused(AT_WILL, pilot)).toBe("notYourShip");
    table.play(AT_WILL, [], cap);
    expect(panelFor(table, cap).unfired).toBe("Loaded and bearing: heavy ballista");
    table.play(END, [1], pilot);
    expect([shots(table), table.battle.order.active]).toEqual([[["medium ballista", "squid"]], "squid"]);
  });

  test("fires at an enemy that the coast brings into range", () => {
    // A medium ballista reaches 8 hexes, and a ship of class F at speed 4 must go 3.
    const table = party({ speed: 4, maneuverClass: "F" }, { position: at(0, 11) });
    table.play(AT_WILL);
    table.play(END, [1]);
    expect(table.the("shot").hexes).toBe(8);
  });

  test("takes the best shot, and spares friends, the unseen and a ship that its boarders are on", () => {
    const boarders = { party1: { hands: 2, aboard: "boarded" } };
    const table = fight(
      [
        ship("wasp", wasp({ side: "us", posts: boarders })),
        ship("friend", { side: "us", position: at(0, 1) }),
        ship("unseen", { hidden: true, position: at(0, 1) }),
        ship("boarded", { position: at(0, 1) }),
        ship("far", { position: at(0, 7) }),
        ship("near", { position: at(0, 5) }),
      ],
      { people: PEOPLE },
    );
    table.play(AT_WILL);
    table.play(END, [1]);
    expect(shots(table)).toEqual([["medium ballista", "near"]]);
  });
});

describe("a gunner whose weapon is loading", () => {
  /** Ace fires in round 1 and lays the weapon in round 2. It is round 3, the second of three turns of loading. */
  function loading() {
    const table = party();
    table.play({ ...FIRE, weapon: "own" }, [1], ace);
    table.endRounds();
    expect(panelFor(table, ace).waiting).toContain("ace");
    table.play({ type: "crewAction", ship: "wasp", who: "ace", action: "lay" }, [], ace);
    table.endRounds();
    return table;
  }

  test("is waited for only while an action is open", () => {
    const table = loading();
    expect(panelFor(table, ace).waiting).toBe("Yet to act: cap, pilot, ace");
    table.endRounds();
    const { waiting, crewActions } = panelFor(table, ace, { person: "ace" });
    expect(crewActions.rows.filter(({ reason }) => !reason)).toEqual([]);
    expect([waiting, crewActions.reason]).toEqual([
      "Yet to act: cap, pilot",
      "Loading is this turn's work, and needs no order.",
    ]);
  });

  test("is warned that helping delays it, and is then away and not down", () => {
    const table = loading();
    const panel = panelFor(table, ace, { person: "ace" });
    expect(panel.crewActions.warning).toContain("delays the loading of heavy ballista");
    expect(panel.click("help", { who: "ace" }).groups[0].hint).toContain(panel.crewActions.warning);
    expect(panelFor(table, cap, { person: "cap" }).crewActions.warning).toBe("");
    table.play(
      { type: "help", ship: "wasp", who: "ace", name: "Bless", effect: "attack", amount: 1 },
      [],
      ace,
    );
    expect(table.refused({ ...FIRE, weapon: "own" }, ace)).toBe("offPost");
  });
});
