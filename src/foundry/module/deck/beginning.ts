// Begins a deck fight as one entry: its scene, its copies of NPCs, its tokens, its Combat and the ships' part in it.
import { uniq } from "es-toolkit";
import type { Dice } from "../../../engine/dice/dice.ts";
import { ownEntry } from "../../../engine/plain-data.ts";
import { isRefusal, type Refusal, refusal } from "../../../engine/refusal.ts";
import type { DocumentChange } from "../../../referee/documents.ts";
import type { Plan } from "../../../referee/ports.ts";
import { shipsOnMap } from "../../../rulesets/3e/boarding/maps.ts";
import { capabilityRefusal } from "../../../rulesets/3e/state/lookup.ts";
import type { ShipContext } from "../../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { MOST_DECKS } from "../../../rulesets/3e/views/deck/layout.ts";
import { withFlags } from "../../host.ts";
import { alteration, creation } from "../../store/documents.ts";
import { drawnGround, fightBeside, givenGround, type Ground, widenedGround } from "./ground.ts";
import type { Beginning } from "./inputs.ts";
import { Muster } from "./muster.ts";
import { activating, planCommand } from "./planning.ts";
import { contextOf, recordOf, sceneOf } from "./record.ts";

function shipsRefusal(ships: readonly Ship[]): Refusal | null {
  if (ships.length === 0) return refusal("noDecks");
  if (ships.length > MOST_DECKS) return refusal("tooManyDecks", { most: MOST_DECKS });
  const refusals = ships.map((ship) => {
    if (ship.slot?.deckMap) return refusal("otherMap", { ship: ship.name });
    return ship.hidden ? refusal("hiddenDeck", { ship: ship.name }) : capabilityRefusal(ship, "carryCrew");
  });
  return refusals.find(Boolean) ?? null;
}

function groundOf(
  { battle }: ShipContext,
  ships: Ship[],
  input: Beginning,
  fight: Combat.Implementation | string,
): Ground | Refusal {
  if (typeof fight === "string") {
    const own = game.scenes.get(input.scene ?? "");
    if (input.scene === undefined) return drawnGround(ships, fight);
    return own ? givenGround(own, ships) : refusal("noDeckScene");
  }
  const decks = recordOf(fight)?.decks ?? [];
  const drawn = decks.map(({ ship }) => battle.ships[ship]);
  const all = [...shipsOnMap(battle, fight.id ?? ""), ...ships];
  const isWhole = drawn.every((ship) => ship !== undefined);
  const scene = sceneOf(fight);
  if (!scene) return refusal("noDeckScene");
  return isWhole && decks[0] ? widenedGround(scene, all, drawn, decks[0]) : givenGround(scene, all);
}

function newCombat(id: string, input: Beginning, ground: Ground, muster: Muster): DocumentChange[] {
  const { scene, decks, made } = ground;
  // The tokens of a scene that was made for the fight go with it.
  const placed = made.length > 0 ? [] : muster.tokens.map(({ uuid }) => uuid);
  // The deck of another fight is no scene to go back to, since that fight may be over by then.
  const { active } = game.scenes;
  const shown = game.combats.find((other) => !!recordOf(other) && sceneOf(other) === active);
  const boarding = {
    battle: input.battle,
    scene: recordOf(shown)?.scene ?? active?.id ?? null,
    placed,
    decks,
    keeps: input.keeps,
  };
  const data = { scene: scene.id, active: true, round: 1, turn: 0, combatants: muster.combatants };
  return [creation(`Combat.${id}`, { ...data, ...withFlags({ boarding }) }), ...activating(scene)];
}

function newcomersIn(fight: Combat.Implementation, { decks }: Ground, muster: Muster): DocumentChange[] {
  const placed = [...(recordOf(fight)?.placed ?? []), ...muster.tokens.map(({ uuid }) => uuid)];
  return [
    ...muster.combatants.map((row) => creation(`${fight.uuid}.Combatant.${row._id}`, row)),
    alteration(fight, withFlags({ boarding: { placed, ...(decks.length > 0 && { decks }) } })),
  ];
}

export async function planBeginning(input: Beginning, dice: Dice): Promise<Plan | Refusal> {
  const battle = game.combats.get(input.battle);
  if (!battle) return refusal("battleOver");
  const context = contextOf(battle);
  const ships = uniq(input.ships).flatMap((id) => ownEntry(context.battle.ships, id) ?? []);
  const refused = ships.length < uniq(input.ships).length ? refusal("noSuchShip") : shipsRefusal(ships);
  if (refused) return refused;

  const joined = fightBeside(context, ships);
  const map = joined?.id ?? foundry.utils.randomID();
  const ground = groundOf(context, ships, input, joined ?? map);
  if (isRefusal(ground)) return ground;
  const muster = new Muster(context, map, ground);
  const decks = await muster.call(ships, input.tokens);
  if (isRefusal(decks)) return decks;
  if (muster.combatants.length === 0) return refusal("nobodyAboard");

  const combat = joined ? newcomersIn(joined, ground, muster) : newCombat(map, input, ground, muster);
  const documents = [...muster.actors, ...ground.made, ...muster.tokens, ...combat];
  const plan = await planCommand(
    battle,
    { type: "beginMapFight", map, decks, still: input.still },
    dice,
    documents,
  );
  const values = { scene: ground.scene.name, names: ships.map(({ name }) => name).join(", ") };
  return isRefusal(plan) ? plan : { ...plan, notice: { key: joined ? "deckJoined" : "deckBegun", values } };
}
