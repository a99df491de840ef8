// A world in memory with one battle after another, in which the GM also deletes and copies ships by hand.
import { mapValues } from "es-toolkit";
import * as v from "valibot";
import { endingOf } from "../../src/engine/ending.ts";
import { type Battle, NOT_STARTED } from "../../src/engine/state/battle.ts";
import { namedCrewOf } from "../../src/engine/state/vessel.ts";
import type { BattleScope } from "../../src/referee/history.ts";
import { MemoryWorld } from "../referee/memory-world.ts";
import { CargoSchema } from "../../src/rulesets/3e/state/campaign.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { contextOf } from "../support/engine.ts";
import { player } from "../support/fleet.ts";
import { nameOf, PARTY } from "./opening.ts";

export const vesselsIn = (battle: Battle) => (battle.ruleset === "galleon" ? battle.galleons : battle.ships);

/** The vessels as they are found where there is no combat. */
function withoutCombat(battle: Battle): Battle {
  const { key } = contextOf(battle).rules.vessel;
  const vessels = Object.values(battle[key]).map((vessel) => [vessel.id, { ...vessel, slot: null }]);
  return { ...battle, order: NOT_STARTED, selfFlying: [], [key]: Object.fromEntries(vessels) };
}

const POTIONS = v.parse(CargoSchema, {
  name: "Potion",
  quantity: 4,
  tons: 0.00025,
  price: 50,
  item: { system: "host", data: "{}", resale: 0.5 },
});

/** Everyone always has 3 gp, and each captain four potions. The browser's random play follows the characters' side. */
function belongingsOf({ people }: Battle, { actors: [ship] }: BattleScope) {
  const holders = mapValues(people, ({ name }) => ({ name, gold: 3, refusal: null }));
  return { system: "host", holders, offered: { holder: `${ship} captain`, lot: POTIONS } };
}

export class World extends MemoryWorld {
  combat: string | null = null;
  readonly deleted: string[] = [];
  /** Whether the latest order had its writes spoiled. */
  faulted = false;
  #made = 0;

  constructor(opening: Battle) {
    super(withoutCombat(opening));
    this.typedDice = "own";
  }

  get vessels() {
    return vesselsIn(this.battle);
  }

  /** Any other player is named after the ship that they own. */
  override viewerOf(user: string) {
    return user === "party" ? player(...PARTY) : super.viewerOf(user);
  }

  /** As in Foundry: the combat that is named, or else that of the first vessel. */
  override scopeOf(actors: string[], combat: string | null) {
    return { combat: combat ?? (this.vessels[actors[0]]?.slot ? this.combat : null), scene: null, actors };
  }

  override hasCombat({ combat }: BattleScope) {
    return combat !== null && combat === this.combat;
  }

  override battleIn(scope: BattleScope) {
    const { battle } = this;
    const fighting = Object.values(this.vessels).filter(({ slot }) => slot && battle.order.round > 0);
    const world = {
      daySeconds: 86_400,
      fighting: fighting.map(({ id, name }) => ({ id, name })),
      belongings: belongingsOf(battle, scope),
    };
    return { ...(scope.combat === this.combat ? battle : withoutCombat(battle)), world };
  }

  #edit(change: (vessels, battle: Battle) => void) {
    this.battle = structuredClone(this.battle);
    change(this.vessels, this.battle);
  }

  /** Puts vessels in a new combat, each at the place given. */
  openCombat(places: Record<string, object>) {
    const combatStateFields = RULESETS.combatStateFields(contextOf(this.battle).rules.vessel);
    this.combat = `combat${++this.#made}`;
    this.#edit((vessels) => {
      for (const [id, place] of Object.entries(places)) {
        vessels[id].slot = v.parse(v.object(combatStateFields), {});
        vessels[id].position &&= place;
      }
    });
  }

  /** Deletes the combat, and gives the order that the referee's tab then sends. */
  closeCombat() {
    const context = contextOf(this.battle);
    const ships = Object.keys(this.vessels).filter((id) => this.vessels[id].slot);
    const epoch = this.battle.epoch + this.battle.order.round * context.rules.turnSeconds;
    this.combat = null;
    this.battle = { ...withoutCombat(this.battle), epoch };
    return { type: "standDown", ships, ending: endingOf(context) };
  }

  /** Foundry moves the marker by itself when the active vessel is deleted. */
  delete(id: string) {
    this.deleted.push(id);
    this.#edit((vessels, { order }) => {
      delete vessels[id];
      if (order.active === id) order.active = Object.keys(vessels).find((one) => vessels[one].slot) ?? null;
    });
  }

  /** Hands take the posts of the named crew on the copy, which is in no combat. */
  copy(original: string) {
    const id = `copy ${++this.#made};`;
    const { rules } = contextOf(this.battle);
    this.#edit((vessels) => {
      const copy = { ...structuredClone(vessels[original]), id, name: nameOf(id), slot: null };
      rules.vessel.handOver(copy, namedCrewOf(copy), [], rules);
      vessels[id] = copy.players ? { ...copy, players: [] } : { ...copy, played: false };
    });
    return id;
  }
}
