// Every name aboard a hidden ship is marked, and the mark must reach nothing that a player reads.
import { expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/seeded.ts";
import { vesselsIn } from "../../../src/engine/events.ts";
import { isRefusal } from "../../../src/engine/refusal.ts";
import { GM } from "../../../src/engine/viewer.ts";
import { CARDS, RULESETS } from "../../../src/rulesets/index.ts";
import { outsider } from "../../../src/ui/cards/line.ts";
import { cardText } from "../../../src/ui/cards/text.ts";
import { explain } from "../../../src/ui/i18n.ts";
import { t } from "../../rulesets/galleon/fleet.ts";
import { resolve } from "../../support/engine.ts";
import { armed, at, player, ship } from "../../support/fleet.ts";
import { type Game, playOut, seededGames } from "../../support/random-play.ts";
import { fight } from "../../support/table.ts";
import { cardFor, screenFor, vesselsOf } from "./readers.ts";

const MARK = "SECRET";
/** These give a ship away, so the hidden one holds its fire. */
const ATTACKS = ["fire", "volley", "ram", "collide", "grapple", "harm", "strike", "carryOut"];

function marked(data) {
  return JSON.parse(JSON.stringify(data), (key, value) => (key === "name" || key === "img" ? MARK : value));
}

/** Plays the game with one ship hidden, for as long as it stays hidden and keeps its people aboard. */
function playHidden({ opening, commands, seed }: Game, index: number) {
  const battle = JSON.parse(JSON.stringify(opening));
  const vessels = vesselsOf(battle);
  const [lurker, own] = [vessels[index % 3], vessels[(index + 1 + (seed % 2)) % 3]];
  for (const vessel of vessels) vessel.hidden = vessel === lurker;
  Object.assign(lurker, marked(lurker));
  for (const id of Object.values(lurker.posts).flatMap((post) => post.named))
    battle.people[id] = marked(battle.people[id]);
  const orders = commands
    .filter(({ type, ship }) => type !== "cross" || (ship !== lurker.id && ship !== "active"))
    .filter(({ type, ship }) => !ATTACKS.includes(type) || (ship !== lurker.id && ship !== "active"))
    .map((command) =>
      [command.ship, ...(command.ships ?? [])].includes(lurker.id) ? marked(command) : command,
    );
  const plays = playOut({ opening: battle, commands: orders, seed });
  const shown = plays.findIndex(({ outcome }) => !vesselsOf(outcome.battle)[index % 3].hidden);
  return plays
    .slice(0, shown < 0 ? undefined : shown)
    .map((play) => ({ ...play, lurker: lurker.id, own: own.id }));
}

/** Enough for each of three ships to be hidden from each of the others. */
const SEEDS = 6;
const plays = Array.from({ length: SEEDS }, (_, seed) =>
  seededGames(seed + 1)
    .filter(({ opening }) => vesselsOf(opening).length >= 3)
    .flatMap((game) => playHidden(game, seed)),
).flat();

test.each(RULESETS.ids)("in %s battles, nothing names a hidden ship, its weapons or its crew", (ruleset) => {
  const played = plays.filter(({ before }) => before.ruleset === ruleset);
  for (const [index, { before, command, outcome, lurker, own }] of played.entries()) {
    const viewer = { ...player(own), openBook: index % 2 === 0 };
    const refusals = [command, { type: "leave", ship: own }].map((one) =>
      resolve(before, one, seededDice(1), viewer),
    );
    const read = {
      card: cardFor(viewer, outcome.battle, outcome.events),
      storedText: cardText(CARDS.sections(outsider(t, [lurker]), outcome.events)),
      refusals: refusals.filter(isRefusal).map((refused) => explain(t, refused)),
      screen: index % 3 === 0 && screenFor(viewer, outcome.battle, own),
    };
    expect(JSON.stringify(read).match(`.{0,80}${MARK}.{0,40}`)?.[0], JSON.stringify(command)).toBeUndefined();
  }
  const toldToGM = played.filter(({ outcome }) =>
    JSON.stringify(cardFor(GM, outcome.battle, outcome.events)).includes(MARK),
  );
  expect(toldToGM.length).toBeGreaterThan(20);
});

test("whatever attack a hidden ship makes on another gives it away", () => {
  const attacks = Array.from({ length: SEEDS }, (_, seed) => seededGames(seed + 1).flatMap(playOut))
    .flat()
    .filter(
      ({ before, command }) => before.ruleset !== "galleon" && ATTACKS.includes(command.type) && command.ship,
    )
    .flatMap(({ before, command }) => {
      const hiding = JSON.parse(JSON.stringify(before));
      hiding.ships[command.ship].hidden = true;
      const outcome = resolve(hiding, command, seededDice(1), GM);
      if (isRefusal(outcome) || hiding.ships[command.ship].slot === null) return [];
      const reachesAnother = outcome.events.flatMap(vesselsIn).some((id) => id !== command.ship);
      return reachesAnother ? { command, hidden: outcome.battle.ships[command.ship].hidden } : [];
    });
  expect(attacks.length).toBeGreaterThan(10);
  expect(attacks.filter(({ hidden }) => hidden)).toEqual([]);
});

test("a hidden ship that fires is seen, and its target reads the card of any other shot", () => {
  const read = (hidden: boolean) => {
    const table = fight([
      ship("eel", { hidden, ...armed("heavy catapult") }),
      ship("wasp", { position: at(0, 1) }),
    ]);
    table.play({ type: "fire", ship: "eel", target: "wasp", weapon: "gun" }, [15, 1, 3]);
    expect(table.ship("eel").hidden).toBe(false);
    return cardText(cardFor(player("wasp"), table.battle, table.events));
  };
  expect(read(true)).toEqual([...read(false), "  eel is sighted"]);
});
