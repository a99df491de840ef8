import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { isShortHanded } from "../../src/rulesets/3e/crew/posts.ts";
import { readShips } from "../../tools/packs/ships.ts";
import { readWeapons } from "../../tools/packs/weapons.ts";
import { ROOT } from "../support/build.ts";

const weapons = readWeapons(ROOT);
const ships = readShips(ROOT, weapons);

// Name, family, range, hull, personnel, loading, crew, attack, threat, people struck by a burst.
const WEAPONS = [
  ["Accelerator", "accelerator", 6, "1d2", "1d10", 0, 1, 5, 19, 0],
  ["Light Ballista", "ballista", 6, "0", "2d6", 1, 1, 8, null, 0],
  ["Medium Ballista", "ballista", 4, "1d3", "3d6", 2, 2, 6, 20, 0],
  ["Heavy Ballista", "ballista", 2, "1d4+2", "3d10", 3, 4, 3, 19, 0],
  ["Bombard", "bombard", 2, "1d6", "2d10", 2, 3, 3, 20, 0],
  ["Great Bombard", "great-bombard", 4, "2d12", "3d10", 2, 5, 1, 19, 0],
  ["Light Catapult", "catapult", 5, "1d2", "2d10", 1, 1, 6, 20, 0],
  ["Medium Catapult", "catapult", 4, "1d3+1", "3d10", 1, 3, 5, 19, 0],
  ["Heavy Catapult", "catapult", 3, "2d4", "3d10", 2, 5, 4, 18, 0],
  ["Light Dual Ballista", "ballista", 6, "1d3", "3d6", 2, 2, 4, 20, 0],
  ["Medium Dual Ballista", "ballista", 4, "1d4", "2d10", 3, 3, 6, 19, 0],
  ["Heavy Dual Ballista", "ballista", 2, "2d4", "4d10", 4, 5, 8, 18, 0],
  ["Greek Fire Projector", "greek-fire", 1, "1d3", "3d10", 3, 3, 4, 18, 0],
  ["Light Jettison", "jettison", 3, "0", "1d6", 1, 2, 6, null, 2],
  ["Medium Jettison", "jettison", 2, "0", "2d6", 2, 3, 5, null, 4],
  ["Heavy Jettison", "jettison", 1, "0", "3d6", 3, 4, 4, null, 6],
  ["Gnomish Sweeper", "sweeper", 3, "0", "1d8", 3, 3, 4, null, 2],
] as const;

// Name, tons, crew, MC, old AR, material, keel by beam, weapons by their initials, ram, and any listed hold.
// The maximum crews of the Armada, Blade and Battlewagon are raised to hold their weapon crews.
const SHIPS = [
  ["Flitter", 1, "1/1", "B", 8, "ceramic", "20x5", {}, "none"],
  ["Mosquito", 6, "1/6", "C", 5, "thin-wood", "100x15", {}, "none"],
  ["Caravel", 10, "8/10", "F", 9, "thick-wood", "70x20", { MB: 1 }, "none"],
  ["Dragonfly", 10, "3/10", "C", 8, "thin-wood", "100x20", { LB: 1 }, "none"],
  ["Damselfly", 10, "2/10", "D", 4, "metal", "100x20", { HB: 1 }, "none"],
  ["Wasp", 18, "8/18", "D", 6, "thick-wood", "80x20", { HB: 1 }, "none"],
  ["Eel", 20, "4/20", "C", 6, "thin-wood", "110x15", { MB: 1, MC: 1 }, "none"],
  ["Lamprey", 23, "8/23", "B", 4, "thick-wood", "115x25", { MB: 4 }, "grappling"],
  ["Tradesman", 25, "10/25", "D", 5, "thick-wood", "120x30", { LC: 1, MB: 1 }, "none"],
  ["Viper", 30, "3/30", "B", 5, "metal", "125x15", { MB: 3, LC: 1, LJ: 1 }, "piercing"],
  ["Sidewheeler", 30, "20/30", "E", 7, "metal", "120x25", {}, "none"],
  ["Nautiloid", 35, "10/35", "D", 4, "thick-wood", "180x30", { MB: 3, MC: 1, MJ: 1 }, "piercing"],
  ["Galleon", 40, "20/40", "E", 7, "thick-wood", "130x30", { MB: 2, LC: 1 }, "none"],
  ["Mindspider", 40, "3/40", "C", 4, "metal", "40x15", { MC: 2, MJ: 1 }, "grappling"],
  ["Dragonship", 45, "20/45", "D", 5, "thick-wood", "150x20", { MB: 2 }, "none"],
  ["Squidship", 45, "12/45", "D", 5, "thick-wood", "250x25", { MB: 2, HC: 1 }, "piercing"],
  ["Hammership", 60, "24/60", "D", 6, "thick-wood", "250x25", { HB: 1, HC: 2 }, "blunt"],
  ["Man-o-war", 60, "10/60", "C", 7, "ceramic", "200x20", { MB: 2, MC: 1, MJ: 1 }, "none"],
  ["Scorpion", 60, "4/60", "C", 4, "metal", "75x25", { MB: 1, MC: 1 }, "piercing"],
  ["Deathspider", 100, "30/100", "E", 5, "crystal", "175x50", { HB: 4, HC: 1, HJ: 1 }, "grappling"],
  ["Armada", 100, "40/102", "D", 5, "ceramic", "300x30", { HB: 6, HC: 6, HJ: 2 }, "none"],
  ["Citadel", 300, "100/300", "E", 0, "stone", "250x200", { HC: 4, MC: 8, LC: 12, HJ: 3 }, "none"],
  ["Blade", 1, "1/4", "A", 4, "metal", "20x20", { GFP: 1 }, "piercing", 0],
  ["Doombat", 5, "1/5", "B", 5, "ceramic", "70x50", { LB: 1, GFP: 1 }, "none", 2],
  ["Nightwolf", 5, "1/5", "B", 8, "ceramic", "50x20", { LC: 2, LJ: 1 }, "none", 1],
  ["Lanceship", 9, "2/9", "B", 7, "thin-wood", "120x20", { MB: 1 }, "none", 5],
  ["Shrikeship", 10, "4/10", "B", 5, "thick-wood", "100x20", { MB: 3 }, "piercing", 4],
  ["Cog", 20, "10/20", "F", 9, "thick-wood", "90x20", {}, "none", 10],
  ["Whelk", 30, "20/30", "D", 6, "ceramic", "120x25", { MC: 1, MJ: 1 }, "piercing", 15],
  ["Angelship", 33, "8/33", "C", 6, "thick-wood", "130x135", { MB: 2, MC: 1 }, "blunt", 21],
  ["Great Bombard", 40, "20/40", "E", 6, "thick-wood", "140x20", { GB: 1, LB: 2 }, "blunt", 20],
  ["Turtle ship", 40, "12/40", "D", 3, "metal", "95x70", { LB: 3, MC: 1 }, "blunt", 28],
  ["Bloatfly", 48, "6/68", "E", 6, "metal", "155x55", { MDB: 18 }, "none", 6],
  ["Swan ship", 50, "20/50", "C", 7, "thin-wood", "100x40", { MB: 2, HC: 1 }, "none", 35],
  ["Werewolf", 60, "24/60", "D", 4, "ceramic", "260x40", { HB: 2, HC: 2 }, "grappling", 30],
  ["Octopus", 70, "13/70", "D", 7, "thick-wood", "100x50", { HB: 2, HC: 2 }, "none", 35],
  ["Battlewagon", 80, "40/91", "E", 3, "metal", "150x50", { B: 4, GFP: 1, MB: 6, MC: 8 }, "blunt", 20],
  ["Dreadnought", 100, "20/100", "E", 4, "thick-wood", "100x90", { MB: 4, HC: 2, HJ: 1 }, "piercing", 50],
  ["Whaleship", 100, "20/100", "E", 4, "thick-wood", "250x40", { MJ: 1 }, "blunt", 50],
  ["Tsunami", 200, "75/300", "C", 2, "metal", "500x35", { B: 6, HB: 12, HC: 10, MJ: 3 }, "none", 100],
] as const;

const slug = (name) => name.toLowerCase().replaceAll(" ", "-");

/** Known by their figures, not by the names of their mounts. */
function armament(ship) {
  const counts = {};
  for (const { profiles } of Object.values(ship.weapons)) {
    const { name } = [...weapons.values()].find(({ weapon }) => isDeepStrictEqual(weapon.profiles, profiles));
    const initials = name.replace(/[a-z ]/g, "");
    counts[initials] = (counts[initials] ?? 0) + 1;
  }
  return counts;
}

describe("the stock weapons", () => {
  it("are the seventeen of the rules", () => {
    const thirdEdition = [...weapons].filter(([, { weapon }]) => !weapon.profiles.galleon);
    expect(thirdEdition.map(([key]) => key).sort()).toEqual(WEAPONS.map(([name]) => slug(name)).sort());
  });

  it.each(WEAPONS)("%s has its printed figures", (name, family, ...figures) => {
    const [range, hull, personnel, loading, crew, attack, threat, burst] = figures;
    expect(weapons.get(slug(name)).weapon).toMatchObject({
      name,
      family,
      burst,
      bonus: 0,
      profiles: { classic: { range, hull, personnel, loading, crew, attack, threat } },
    });
  });
});

describe("the stock ships", () => {
  it("are the forty listed", () => {
    expect([...ships.keys()].sort()).toEqual(SHIPS.map(([name]) => slug(name)).sort());
  });

  it.each(SHIPS)("%s has its listed figures, and a hull point a ton", (name, ...listed) => {
    const { ship } = ships.get(slug(name));
    const { tons, crew, maneuverClass, armourRating, material, keel, beam, ram } = ship;
    expect([
      tons,
      `${crew.min}/${crew.max}`,
      maneuverClass,
      armourRating,
      material,
      `${keel}x${beam}`,
      armament(ship),
      ram,
    ]).toEqual(listed.slice(0, 8));
    expect(ship.hull).toEqual({ value: tons, max: tons });
  });

  it.each(SHIPS)("%s has its listed hold, or half its tonnage, beside its weapons", (name, ...listed) => {
    const { ship } = ships.get(slug(name));
    const mounted = Object.values(ship.weapons).reduce((sum, { tons }) => sum + tons, 0);
    expect(ship.hold - mounted).toBe(listed[8] ?? Math.floor(listed[0] / 2));
  });

  it.each(SHIPS)("%s is ready to fight with nameless crew", (name) => {
    const { ship } = ships.get(slug(name));
    expect(ship.posts.helm.hands).toBe(1);
    for (const [id, { profiles }] of Object.entries(ship.weapons))
      expect(ship.posts[id].hands).toBe(profiles.classic.crew);
    expect(isShortHanded({ people: {} }, ship)).toBe(false);
    expect(Object.values(ship.posts).reduce((sum, { hands }) => sum + hands, 0)).toBeLessThanOrEqual(
      ship.crew.max,
    );
  });

  it("carry a major helm over 50 tons, and one of their own with SR 1 over 100", () => {
    for (const { ship } of ships.values()) {
      const usual = { kind: ship.tons > 50 ? "major" : "minor" };
      expect(ship.helm).toMatchObject(ship.tons > 100 ? { kind: "nonstandard", rating: 1 } : usual);
    }
  });

  it("carry a relief helmsman if they are warships with a hand to spare", () => {
    const traders = ["Caravel", "Tradesman", "Whaleship"];
    const cramped = ["Blade", "Doombat", "Nightwolf"];
    for (const { name, ship } of ships.values()) {
      const without = ship.nonCombatant || [...traders, ...cramped].includes(name);
      expect(ship.posts.relief.hands, name).toBe(without ? 0 : 1);
    }
  });

  it("count the relief among those aboard", () => {
    // Of the Wasp's 15, four work the ballista, and one each is helmsman, relief and lookout.
    expect(ships.get("wasp").ship.posts.deck.hands).toBe(8);
  });

  it("are non-combatants if they cannot harm a hull", () => {
    const marked = [...ships.values()].filter(({ ship }) => ship.nonCombatant).map(({ name }) => name);
    expect(marked).toEqual(["Cog", "Dragonfly", "Flitter", "Mosquito", "Sidewheeler"]);
  });
});
