import { expect, test } from "vitest";
import { person, player, ship } from "../support/fleet.ts";
import { Table } from "../support/table.ts";
import { weapon as shipWeapon } from "../support/weapons.ts";
import { galleon, weapon } from "./galleon/fleet.ts";

/** The galleons `a` and `b` have a weapon on each of their two decks. The wasp's "both" has figures for either kind. */
function harbour(ruleset: string) {
  const plain = shipWeapon("medium ballista");
  const both = {
    ...plain,
    name: "Both",
    profiles: { ...plain.profiles, galleon: weapon("1d6").profiles.galleon },
  };
  return new Table(
    [ship("wasp", { weapons: { plain, both }, posts: { both: { hands: 2 }, deck: { hands: 3 } } })],
    {
      ruleset,
      galleons: [galleon("a", { posts: { gunA: { named: ["toma"] } } }), galleon("b")],
      people: [person("toma")],
    },
  );
}
const move = (from: string, id: string, target: string) =>
  ({ type: "moveWeapon", ship: from, weapon: id, target }) as const;

test.each(["galleon", "classic"])(
  "under %s a weapon leaves one vessel as it reaches the other, and its crew go on deck",
  (ruleset) => {
    const table = harbour(ruleset);
    table.play(move("a", "gunA", "wasp"));
    const { a: unarmed } = table.battle.galleons;
    expect([Object.keys(unarmed.weapons), unarmed.modules.deckA.weapon, unarmed.posts]).toEqual([
      ["gunB"],
      null,
      { deck: { named: ["toma"] } },
    ]);
    expect(Object.values(table.ship("wasp").weapons).map(({ stowed }) => stowed)).toEqual([
      false,
      false,
      true,
    ]);

    expect(table.refused(move("wasp", "plain", "a"))).toBe("noFigures");
    table.play(move("wasp", "both", "a"));
    const { a } = table.battle.galleons;
    expect([
      a.weapons[a.modules.deckA.weapon].name,
      table.ship("wasp").weapons.both,
      table.ship("wasp").posts.deck.hands,
    ]).toEqual(["Both", undefined, 5]);
  },
);

test("it needs an empty weapons deck, the right to both vessels, and peace", () => {
  const table = harbour("galleon");
  expect(table.refused(move("a", "gunA", "b"))).toBe("Galleon.noFreeDeck");
  for (const owned of ["a", "wasp"])
    expect(table.refused(move("a", "gunA", "wasp"), player(owned))).toBe("notYourShip");
  table.battle = { ...table.battle, world: { daySeconds: 86_400, fighting: [{ id: "a", name: "a" }] } };
  expect(table.refused(move("a", "gunA", "wasp"))).toBe("inBattle");
});
