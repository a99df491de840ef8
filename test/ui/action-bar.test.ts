import { describe, expect, test } from "vitest";
import { countingDice } from "../../src/engine/dice/dice.ts";
import { isRefusal } from "../../src/engine/refusal.ts";
import { GM } from "../../src/engine/viewer.ts";
import { yetToAct } from "../../src/rulesets/3e/crew-actions/idle.ts";
import { duel } from "../support/duel.ts";
import { contextOf, resolve } from "../support/engine.ts";
import { armed, at, gunner, hull, person, player, ship } from "../support/fleet.ts";
import { playOut, seededGames } from "../support/random-play.ts";
import { fight } from "../support/table.ts";
import { weapon } from "../support/weapons.ts";
import { barFor } from "./bar-for.ts";

const CREW = [gunner("Toma", "catapult"), person("Ilse"), person("Vera")];
const crewed = {
  weapons: { gun: weapon("light catapult") },
  posts: { gun: { named: ["Toma"] }, helm: { named: ["Ilse"] }, captain: { named: ["Vera"] } },
};
const FIRE = "Fire light catapult";
const battery = (count: number) => ({
  weapons: Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `gun${index}`,
      weapon(index === 3 ? "heavy catapult" : "light catapult"),
    ]),
  ),
});

describe("aboard a ship", () => {
  test("a gunner's shot comes first, with its chance only where the enemy's figures are known", () => {
    const table = duel(crewed, {}, { people: CREW });
    // A light catapult has +6, and hits AR 14 on an 8 or better.
    expect(barFor(table, player("Toma")).offers()[0]).toMatchObject({
      label: FIRE,
      detail: "+6 · 1d2 hull",
      best: true,
    });
    const open = barFor(table, { ...player("Toma"), openBook: true });
    expect(open.offers()[0].detail).toBe("65% to hit · 1d2 hull");
    expect([open.model().helm, open.model().end.label]).toEqual([null, "Done"]);
  });

  test("a demand's chance is said to be that of a morale check", () => {
    const table = duel(crewed, {}, { people: CREW, options: { crewActions: true, morale: true } });
    const { offers } = barFor(table, player("Vera")).model();
    // Leadership +0 passes DC 15 on six faces of twenty.
    expect(offers.find(({ label }) => label === "Demand surrender").detail).toMatch(/^30% to test morale/);
  });

  test("the target is one that the weapon bears on, until another is picked or it is wrecked", async () => {
    const enemy = (id: string, place) => ship(id, { position: place, side: "Pirates", ...hull(1) });
    const table = fight([
      ship("wasp", { weapons: { gun: { ...weapon("light catapult"), arcs: ["fore"] } }, side: "Navy" }),
      ship("friend", { position: at(0, 1), side: "Navy" }),
      enemy("astern", at(0, -1)),
      enemy("far", at(0, 7)),
      enemy("ahead", at(0, 3)),
    ]);
    const bar = barFor(table, player("wasp"));
    expect(bar.target()).toBe("ahead");
    bar.select("target", "friend");
    expect(bar.target()).toBe("ahead");
    bar.select("target", "far");
    expect(await bar.orderOf(bar.offers()[0])).toMatchObject({ type: "fire", target: "far" });
    table.edit(({ ships }) => void (ships.far.hull.value = 0));
    expect(bar.target()).toBe("ahead");
  });

  test("an owner has five offers at most: the volley, the two best weapons, and then a fire to put out", () => {
    const table = duel({ ...battery(6), posts: { deck: { hands: 2 } } });
    table.play({ type: "addCondition", ship: "wasp", kind: "fire" });
    const offered = barFor(table, player("wasp")).usable();
    expect(offered).toHaveLength(5);
    expect(offered.slice(0, 4)).toEqual(["Fire all that bear", "Fire heavy catapult", FIRE, "Put out"]);
  });

  test("a captain with no owner fires the nameless crews' weapons, steers and ends the turn", async () => {
    const table = duel(
      { ...battery(2), posts: { captain: { named: ["Vera"] } } },
      { position: at(0, 3) },
      { people: CREW },
    );
    const bar = barFor(table, player("Vera"));
    await bar.press("Ahead");
    await bar.press("Fire all that bear", [1, 1]);
    expect(table.ship("wasp").position.r).toBe(1);
    expect(bar.offers().filter(({ label }) => label === FIRE)).toMatchObject(
      Array(2).fill({ blocked: expect.stringMatching(/round \d/) }),
    );
    await bar.press("End turn");
    expect(bar.model()).toMatchObject({
      due: false,
      helm: null,
      end: null,
      status: "Waiting for squid to take its turn. wasp is next.",
    });
  });

  test("a captain sets the deck hands to work, though a named person stands among them", () => {
    const posts = { captain: { named: ["Vera"] }, deck: { named: ["Ilse"], hands: 6 } };
    const table = duel({ weapons: {}, posts }, { position: at(0, 0) }, { people: CREW });
    table.play({ type: "addCondition", ship: "wasp", kind: "fire" });
    expect(barFor(table, player("Vera")).usable()).toEqual(expect.arrayContaining(["Put out", "Grapple"]));
  });

  test("someone who has boarded is not urged to cross back", () => {
    const table = duel(
      { weapons: {}, posts: { captain: { named: ["Vera"] }, deck: { hands: 6 } } },
      { position: at(0, 0) },
      { people: CREW },
    );
    const bar = barFor(table, player("Vera"));
    const crossing = () => bar.offers().find(({ data }) => data.order === "cross");
    table.play({ type: "grapple", ship: "wasp", target: "squid" }, Array(6).fill(20));
    expect(crossing().best).toBe(true);
    table.play({ type: "cross", ship: "wasp", target: "squid", who: ["Vera"] });
    expect(crossing().best).toBe(false);
  });

  test("a gunner with other things to do is still told why the weapon cannot fire", () => {
    const attacks = { bow: { name: "Bow", bonus: 4, damage: "1d8", range: 9000 } };
    const people = [{ ...CREW[0], attacks: person("Toma", { attacks }).attacks }, ...CREW.slice(1)];
    const table = duel(
      crewed,
      { position: at(0, 11), posts: { deck: { hands: 4 } } },
      { people, options: { crewActions: true } },
    );
    const bar = barFor(table, player("Toma"));
    expect(bar.usable()).toHaveLength(3);
    expect(bar.offers().at(-1)).toMatchObject({
      label: FIRE,
      blocked: expect.stringMatching(/Out of range/),
    });
  });

  test("the GM is not offered to load at once a weapon that the rules load by turns", async () => {
    const bar = barFor(duel(battery(1)), GM);
    await bar.press(FIRE, [1]);
    expect(bar.usable()).not.toContain("Reload");
  });

  test("the bar says who has won", () => {
    const table = duel({ side: "Navy" });
    table.edit(({ ships }) => void (ships.squid.hull.value = 0));
    expect(barFor(table, player("wasp")).model().status).toMatch(/^The battle is decided: victory to Navy/);
  });

  test("a bonus for a weapon is offered for one that bears on the target", () => {
    const weapons = {
      aft: { ...weapon("heavy catapult"), arcs: ["aft"] },
      bow: { ...weapon("light catapult"), arcs: ["fore"] },
    };
    const setting = { people: CREW, options: { crewActions: true } };
    const table = duel({ weapons, posts: { captain: { named: ["Vera"] } } }, { position: at(0, 3) }, setting);
    const offers = barFor(table, player("Vera")).model().offers;
    expect(offers.find(({ label }) => label === "Command a post").data.post).toBe("bow");
  });

  test("the GM is not urged to hand the players' own turn to the autopilot", () => {
    const urged = (played: boolean) =>
      barFor(duel({ weapons: {}, played }, { position: at(0, 9) }), GM)
        .offers()
        .find(({ data }) => data.order === "autopilot").best;
    expect([urged(false), urged(true)]).toEqual([true, false]);
  });

  test("a player with two characters gets the one with most to do, and then the other", async () => {
    const table = duel(crewed, { position: at(0, 3) }, { people: CREW });
    const bar = barFor(table, player("Toma", "Ilse"));
    expect([bar.who(), bar.model().helm]).toEqual(["Toma", null]);
    await bar.press(FIRE, [1]);
    expect([bar.who(), bar.model().end.label]).toEqual(["Ilse", "End turn"]);
    bar.pick("Toma");
    expect(bar.who()).toBe("Toma");
  });

  test("the bar stays with a helmsman whose step brings their other character's weapon into range", async () => {
    // A light catapult reaches twice its range of 5.
    const table = duel(crewed, { position: at(0, 11) }, { people: CREW });
    const bar = barFor(table, player("Toma", "Ilse"));
    expect(bar.who()).toBe("Ilse");
    await bar.press("Ahead");
    expect([bar.who(), barFor(table, player("Toma")).usable()]).toEqual(["Ilse", [FIRE]]);
  });

  test("Done stops the table waiting for someone, costs them nothing, and can be taken back", async () => {
    const table = duel(crewed, {}, { people: CREW, options: { crewActions: true } });
    const waiting = () => yetToAct(contextOf(table.battle), table.ship("wasp")).map(({ id }) => id);
    const bar = barFor(table, player("Toma"));
    await bar.press("Done");
    expect([waiting(), bar.model().status, bar.usable()[0]]).toEqual([
      ["Vera", "Ilse"],
      "Waiting for Vera to end the turn.",
      FIRE,
    ]);
    await bar.press("Done");
    expect(waiting()).toContain("Toma");
    expect(table.refused({ type: "finishActing", ship: "wasp", who: "Ilse" }, player("Toma"))).toBe(
      "notYourFighter",
    );
    await bar.press("Done");
    table.endTurn();
    expect(table.refused({ type: "finishActing", ship: "wasp", who: "Toma" }, player("Toma"))).toBe(
      "notYourTurn",
    );
    table.endTurn();
    expect(waiting()).toContain("Toma");
  });

  test("out of turn it offers a shot once the enemy moves, and never names a hidden ship", () => {
    const table = duel(crewed, { position: at(0, 3, 3) }, { people: CREW });
    const bar = barFor(table, player("Ilse", "Toma"));
    table.endTurn();
    expect(bar.usable()).toEqual([]);
    table.play({ type: "steer", ship: "squid", steps: ["ahead"] });
    expect([bar.who(), bar.usable(), bar.model().status]).toEqual([
      "Toma",
      [FIRE],
      expect.stringContaining("You may fire now"),
    ]);
    table.edit(({ ships }) => void (ships.squid.hidden = true));
    expect(bar.model().status).toBe("Waiting for the GM.");
    expect(JSON.stringify(bar.model())).not.toContain("squid");
  });

  test("in a deck fight a character has their attacks, their mark and the end of their own round", async () => {
    const attacks = { axe: { name: "Axe", bonus: 4, damage: "1d8" } };
    const people = [person("Dorn", { attacks }), person("Kesh")];
    const table = duel(
      { posts: { deck: { named: ["Dorn"] } } },
      { posts: { deck: { named: ["Kesh"] } } },
      { people },
    );
    const play = (command) => void (table.battle = resolve(table.battle, command, countingDice(), GM).battle);
    play({ type: "cross", ship: "squid", target: "wasp", who: ["Kesh"], teleport: true, override: true });
    const bar = barFor(table, player("Dorn"));
    for (let turn = 0; turn < 8 && table.battle.order.step?.who !== "Dorn"; turn++) play({ type: "endTurn" });
    expect([bar.usable()[0], bar.model().fields[0].name, bar.model().due]).toEqual(["Axe", "mark", true]);
    const urged = () => bar.offers().flatMap(({ best, label }) => (best ? label : []));
    expect(urged()).toEqual(["Axe"]);
    table.edit(({ ships }) => void (ships.squid.slot.surrendered = true));
    expect(urged()).toEqual([]);
    table.edit(({ ships }) => void (ships.squid.slot.surrendered = false));
    await bar.press("Axe", [15, 6]);
    expect(table.hitPoints("Kesh")).toBe(24);
    expect(await bar.orderOf(bar.model().end)).toEqual({ type: "endTurn", ship: "wasp", who: "Dorn" });
  });

  test("with no map under Skill-based, the helm is first asked to bring a weapon to bear", () => {
    const table = duel(
      { ...armed("light catapult"), position: null },
      { position: null },
      { ruleset: "skill-based" },
    );
    const bar = barFor(table, player("wasp"));
    expect(bar.usable()[0]).toBe("Bring to bear");
    expect(bar.model().fields.map(({ name }) => name)).toEqual(["target", "hexes"]);
  });

  test("the GM's bar follows the turn, and shows a selected ship until the turn changes", () => {
    const table = fight([ship("a"), ship("b", { position: at(0, 3) }), ship("c", { position: at(0, 6) })]);
    const bar = barFor(table, GM);
    expect(bar.who()).toBe("a");
    bar.pick("c");
    expect([bar.who(), bar.model().status]).toEqual(["c", "Waiting for a to take its turn."]);
    table.endTurn();
    expect([bar.who(), barFor(table, player()).who()]).toEqual(["b", undefined]);
  });
});

test("in random play, the rules allow every button that is not greyed", async () => {
  const moments = seededGames(1)
    .flatMap(playOut)
    .filter((_, index) => index % 9 === 0);
  const tried = new Set<string>();
  for (const {
    outcome: { battle },
  } of moments.filter(({ outcome }) => outcome.battle.order.round > 0)) {
    const everyone = Object.keys({ ...battle.ships, ...battle.galleons, ...battle.people });
    for (const viewer of everyone.map((id) => player(id))) {
      const bar = barFor({ battle, play: () => expect.unreachable() }, viewer);
      const from = bar.station();
      for (const shown of from ? bar.buttons().filter(({ blocked }) => !blocked) : []) {
        const order = await bar.orderOf(shown, from);
        if (!order) continue;
        const outcome = isRefusal(order) ? order : resolve(battle, order, countingDice(), viewer);
        expect(isRefusal(outcome) && [shown, outcome]).toBe(false);
        tried.add(order.type);
      }
    }
  }
  expect([...tried]).toEqual(
    expect.arrayContaining(["fire", "steer", "crewAction", "declare", "endTurn", "finishActing"]),
  );
});
