import { describe, expect, test } from "vitest";
import { FAMILIES } from "../../../src/engine/state/weapon.ts";
import { GM } from "../../../src/engine/viewer.ts";
import { CARDS } from "../../../src/rulesets/index.ts";
import { allSeeing, outsider } from "../../../src/ui/cards/line.ts";
import { missileOf } from "../../../src/ui/effects/cue.ts";
import { Fight, SHOT, t } from "../../rulesets/galleon/fleet.ts";
import { duel, FIRE, RAM, VOLLEY } from "../../support/duel.ts";
import { resolve } from "../../support/engine.ts";
import { armed, at, hull } from "../../support/fleet.ts";
import { weapon } from "../../support/weapons.ts";
import { clipsOf, shown, wordsOf } from "./stage.ts";

/** A heavy catapult does 2d4 to a hull, and threatens on 18. */
function fired(faces: number[], squid = {}) {
  return duel(armed("heavy catapult"), squid).play(FIRE, faces).events;
}

const soundsOf = ({ sounds }) => sounds.map(({ name }) => name);

describe("a shot", () => {
  test("that hits flies by its family, and then bursts under its damage", () => {
    const timeline = shown(fired([15, 3, 4]));
    const [stone, burst, words] = timeline.clips;
    expect(stone).toMatchObject({
      missile: "stone",
      from: { ship: "wasp" },
      on: { ship: "squid" },
      hit: true,
    });
    expect([burst.kind, words.text, words.at]).toEqual(["burst", "−7", burst.at]);
    expect(burst.at).toBeGreaterThan(stone.at);
    expect(soundsOf(timeline)).toEqual(["stone", "hit"]);
  });

  test("that misses has no burst", () => {
    const timeline = shown(fired([2]));
    expect([wordsOf(timeline), clipsOf(timeline, "burst"), soundsOf(timeline)]).toEqual([
      ["Miss"],
      [],
      ["stone", "miss"],
    ]);
  });

  test("names its critical, and breaks a wreck up", () => {
    // The critical table's first row doubles the damage.
    const timeline = shown(fired([19, 15, 1, 2, 2, 2, 2], hull(8, 100)));
    expect(wordsOf(timeline)).toEqual(["Double damage", "−8", "Wrecked"]);
    expect(clipsOf(timeline, "wreck")).toMatchObject([{ on: { ship: "squid" }, flesh: false }]);
  });

  test("looks different for each family, and for each of a creature's weapons", () => {
    const natural = ["breath", "sting", "tentacles"].map((name) =>
      missileOf("natural", `assets/weapons/${name}.svg`),
    );
    expect(new Set(FAMILIES.map((family) => missileOf(family))).size).toBe(FAMILIES.length);
    expect(natural).toEqual(["flame", "spines", "lash"]);
  });
});

test("thirty weapons are done within three seconds, and their damage and misses are summed", () => {
  const weapons = Object.fromEntries(
    Array.from({ length: 30 }, (_, gun) => [`gun${gun}`, weapon("heavy catapult")]),
  );
  const faces = Array.from({ length: 30 }, (_, gun) => (gun % 3 ? [15, 1, 2] : [2])).flat();
  const timeline = shown(duel({ weapons }, hull(500)).play(VOLLEY, faces).events);
  expect([clipsOf(timeline, "missile").length, wordsOf(timeline)]).toEqual([30, ["Miss ×10", "−60"]]);
  expect(timeline.lasts).toBeLessThan(3000);
  expect(soundsOf(timeline).filter((name) => name === "stone").length).toBeLessThan(12);
});

test("a ram sails its run and then strikes, and a miss does not", () => {
  const rammed = (faces) =>
    shown(duel({ ram: "blunt", speed: 2 }, { position: at(0, 2, 1) }).play(RAM, faces).events);
  const [run, blow] = rammed([1]).clips;
  expect([run.course, blow.missile, blow.hit]).toEqual([Array(2).fill({ ahead: 1, turn: 0 }), "ram", false]);
  expect(blow.at).toBe(run.at + run.lasts);
});

test.each([
  [{ fire: true, dc: 99 }, { missile: "orb", energy: "fire" }, true],
  [{ attack: 30, spellLevel: 1 }, { missile: "orb", energy: "arcane" }, false],
  [{ attack: 30 }, { missile: "arrow" }, false],
])("a hero's attack with %o flies as %o", (how, missile, area) => {
  const command = { type: "harm", ship: "wasp", target: "squid", name: "Hers", damage: "1", ...how };
  const timeline = shown(resolve(duel().battle, command, () => 10, GM).events);
  expect([clipsOf(timeline, "missile"), clipsOf(timeline, "burst")]).toMatchObject([[missile], [{ area }]]);
});

test("a galleon's shot lands on the module that it struck", () => {
  const fight = new Fight();
  // It hits, draws the third of five modules, and does 4.
  fight.act([SHOT], [15, 3, 4]);
  const timeline = shown(fight.events);
  expect(timeline.clips.map(({ on }) => on)).toEqual(Array(3).fill({ ship: "b", part: "cargo" }));
  expect([timeline.clips[0].missile, wordsOf(timeline)]).toEqual(["pellets", ["−4"]]);
});

describe("a player who does not know the target", () => {
  const stranger = { ...outsider(t), knowsFigures: (id) => id === "wasp" };

  test("is shown the same for a light blow as for a heavy one, with no number", () => {
    const [light, heavy] = [shown(fired([15, 1, 1]), stranger), shown(fired([15, 4, 4]), stranger)];
    expect([light, wordsOf(light)]).toEqual([heavy, ["Hit"]]);
  });

  test("is told when it comes to look worse", () => {
    expect(wordsOf(shown(fired([15, 4, 4], hull(30, 100)), stranger))).toEqual(["Crippled"]);
  });

  test("gives a hook the result without the hull or the armour, where the GM gives all", () => {
    const events = fired([15, 3, 4]);
    const [wasp, squid] = ["wasp", "squid"].map((id) => ({ id, name: id }));
    expect(CARDS.known(stranger, events)).toEqual([
      {
        type: "shot",
        ship: wasp,
        target: squid,
        weapon: "heavy catapult",
        img: "",
        family: "catapult",
        hexes: 1,
      },
      {
        type: "attack",
        ship: wasp,
        target: squid,
        roll: { face: 15, total: 19 },
        hit: true,
        critical: false,
      },
      { type: "damage", ship: squid, unit: "hull", total: 7 },
      { type: "hull", ship: squid },
    ]);
    const all = CARDS.known(allSeeing(t), events);
    expect(all).toEqual(events);
    expect(all[0].ship).not.toBe(events[0].ship);
  });
});

test("a blow from a hidden ship bursts on its target, with no missile and no sound of its weapon", () => {
  const reader = outsider(t, ["wasp"]);
  const timeline = shown(fired([15, 3, 4]), reader);
  expect([timeline.clips.map(({ kind }) => kind), soundsOf(timeline)]).toEqual([["burst", "words"], ["hit"]]);
  expect(shown(fired([2]), reader)).toMatchObject({ clips: [], sounds: [] });
});
