import { expect, test } from "vitest";
import { GM } from "../../../../src/engine/viewer.ts";
import { deckTab } from "../../../../src/rulesets/3e/views/deck/deck-tab.ts";
import { t } from "../../../../src/ui/english.ts";
import { armed, person, player, ship } from "../../../support/fleet.ts";
import { fight } from "../../../support/table.ts";

const SIZE = { keel: 100, beam: 20 };

function tabFor(viewer, own = {}, raider = {}) {
  const posts = { helm: { named: ["ann"] }, deck: { hands: 9 }, party1: { hands: 2, aboard: "raider" } };
  const ships = [
    ship("home", { name: "Home", ...SIZE, posts, ...own }),
    ship("raider", { name: "Raider", posts: { party1: { hands: 4, aboard: "home" } }, ...raider }),
  ];
  const { battle } = fight(ships, { people: [person("ann", { name: "Ann of Bral" })] });
  return deckTab(t, viewer, battle, battle.ships.home);
}

const listed = ({ posts }) =>
  posts.map(({ key, name, people }) => `${key} ${name}: ${people.map((one) => one.name)}`);

test("it lists and marks those who are aboard, and not those who are away", () => {
  const tab = tabFor(GM);
  expect(listed(tab)).toEqual(["A Helm: Ann of Bral", "B Deck: 9 hands", "C Boarders from Raider: 4 hands"]);
  const [helm, deck] = tab.plan.marks;
  expect(tab.plan.marks.map(({ key, text, kind }) => [key, text, kind])).toEqual([
    ["A", "AB", "named"],
    ["B", "9", "hands"],
    ["C", "4", "boarder"],
  ]);
  // The bow is up, so the helm is beneath the main hatch.
  expect(helm.y).toBeGreaterThan(deck.y);
});

test("boarders do not give away a ship that is hidden from the viewer", () => {
  expect(JSON.stringify(tabFor(player("home"), {}, { hidden: true }))).not.toMatch(/Raider|boarder/);
  expect(listed(tabFor(GM, {}, { hidden: true }))).toHaveLength(3);
});

test("it says when the plan is not the whole truth", () => {
  const notes = (figures) => tabFor(GM, figures).notes.slice(1).join();
  expect(notes({})).toBe("");
  expect(notes({ keel: 0 })).toMatch(/estimated/);
  expect(notes({ keel: 2000 })).toMatch(/no bigger than 600 feet by 200/);
  const tiny = tabFor(GM, { keel: 5, beam: 5, weapons: armed("light ballista").weapons });
  expect(tiny.posts.filter(({ isBelow }) => isBelow)).toHaveLength(1);
});
