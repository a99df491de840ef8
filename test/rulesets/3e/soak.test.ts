import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import type { Command } from "../../../src/engine/command.ts";
import { applyChanges, type Change } from "../../../src/engine/history/changes.ts";
import { undoing } from "../../../src/engine/history/undo.ts";
import type { Outcome } from "../../../src/engine/resolve.ts";
import type { Battle } from "../../../src/engine/state/battle.ts";
import { PersonSchema } from "../../../src/engine/state/person.ts";
import type { Hex } from "../../../src/rulesets/3e/hexes/hex.ts";
import type { Ship } from "../../../src/rulesets/3e/state/ship.ts";
import { PLAYABLE } from "../../../src/rulesets/rulings.ts";
import { contextOf, SHIP_RULESET_IDS, ShipSchema } from "../../support/engine.ts";
import { anyGame, playOut } from "../../support/random-play.ts";
import { RARE_GAMES } from "../../support/rare-events.ts";

const RUNS = { seed: 1, numRuns: 40 };

/** The commands that bring hands aboard. */
const SIGNING_ON = ["provision", "keepPrize"];

function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** A nameless helmsman in shock is at no post until he comes round. */
function heads({ posts, crew, conditions }: Ship) {
  const stunned = Object.values(conditions).filter(
    ({ kind, subject }) => kind === "shock" && subject === null,
  );
  const atPosts = Object.values(posts).reduce((count, post) => count + post.hands + post.named.length, 0);
  return atPosts + crew.lost + stunned.length;
}

describe.each(SHIP_RULESET_IDS)("in %s battles of random commands", (ruleset) => {
  const scripted = RARE_GAMES.filter(({ opening }) => opening.ruleset === ruleset).map((game) => ({
    ...game,
    seed: 1,
  }));
  const games = [...fc.sample(anyGame(ruleset), RUNS), ...scripted].map((game) => ({
    ...game,
    plays: playOut(game),
  }));

  function forEveryPlay(check: (before: Battle, outcome: Outcome, command: Command) => void) {
    for (const { before, outcome, command } of games.flatMap(({ plays }) => plays))
      check(before, outcome, command);
  }

  test("every kind of command gets played", () => {
    const played = games.flatMap(({ plays }) => plays.map(({ command }) => command.type));
    expect(new Set(played)).toEqual(
      new Set([...Object.keys(PLAYABLE.get(ruleset).commands), "stance", "surrender"]),
    );
  });

  test("the state stays valid, heads are conserved, and hull stays in range", () => {
    forEveryPlay((before, { battle }, { type }) => {
      for (const person of Object.values(battle.people)) v.assert(PersonSchema, person);
      for (const ship of Object.values(battle.ships)) {
        v.assert(ShipSchema, ship);
        if (!SIGNING_ON.includes(type)) expect(heads(ship)).toBe(heads(before.ships[ship.id] as Ship));
        expect(ship.hull.value).toBeLessThanOrEqual(ship.hull.max);
        for (const { hands, fallen, novices, wounds } of Object.values(ship.posts)) {
          expect(Math.max(fallen, novices, wounds.length)).toBeLessThanOrEqual(hands);
        }
      }
    });
  });

  test("state and events are plain data that survive JSON", () => {
    forEveryPlay((_, { battle, events }) => {
      expect(throughJson({ battle, events })).toStrictEqual({ battle, events });
    });
  });

  test("the changes lead to the new state, and undoing them restores the old, also after JSON", () => {
    forEveryPlay((before, { battle, changes }) => {
      for (const stored of [changes, throughJson(changes)]) {
        expect(applyChanges(before, stored)).toStrictEqual(battle);
        expect(applyChanges(battle, undoing(contextOf(battle), stored) as Change[])).toStrictEqual(before);
      }
    });
  });

  test("results are the same with the whole battle turned by 60°", () => {
    const turnHex = ({ q, r }: Hex) => ({ q: 0 - r, r: q + r });
    const turnCommand = (command: Command) =>
      "to" in command ? { ...command, to: turnHex(command.to) } : command;
    const turnBattle = (battle: Battle) => {
      const copy = structuredClone(battle);
      for (const { position } of Object.values(copy.ships)) {
        if (position) Object.assign(position, turnHex(position), { heading: (position.heading + 1) % 6 });
      }
      return {
        ...copy,
        terrain: copy.terrain.map(({ kind, hexes }) => ({ kind, hexes: hexes.map(turnHex) })),
      };
    };
    for (const game of games) {
      const turned = playOut({
        ...game,
        opening: turnBattle(game.opening),
        commands: game.commands.map(turnCommand),
      });
      expect(turned.map(({ outcome }) => [outcome.events, outcome.battle])).toEqual(
        game.plays.map(({ outcome }) => [outcome.events, turnBattle(outcome.battle)]),
      );
    }
  });
});
