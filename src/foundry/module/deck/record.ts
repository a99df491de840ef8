// A deck fight on a map is an ordinary Combat of the host's, with a flag that ties it to its ship battle.
// The ships know it by its id. The scene and the copies of NPCs that are made for it take their ids from that.
import * as v from "valibot";
import { valueAt } from "../../../engine/plain-data.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import type { MapReport } from "../../../rulesets/3e/boarding/map-report.ts";
import { deckHasMove, type ShipOnMap, shipsOnMap, visitorsOf } from "../../../rulesets/3e/boarding/maps.ts";
import { standInsOf } from "../../../rulesets/3e/state/deck-map.ts";
import type { ShipContext } from "../../../rulesets/3e/state/ship-rules.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import { flagOf, host } from "../../host.ts";
import { documentsOfCombat, scopeOfCombat } from "../../store/battle-documents.ts";
import { readBattle } from "../../store/read.ts";
import { viewContext } from "../../store/view-context.ts";
import { originalOf } from "../crew/forms.ts";
import type { Row } from "./order.ts";

/** A ship's deck on the scene, in pixels. */
const Outline = v.object({
  ship: v.string(),
  x: v.number(),
  y: v.number(),
  width: v.number(),
  height: v.number(),
});

const FightRecord = v.object({
  battle: v.string(),
  /** The scene that was active before, and the UUIDs of the tokens that were placed for the fight. */
  scene: v.nullable(v.string()),
  placed: v.array(v.string()),
  /** Empty on a scene of the GM's own. Absent in a boarding of format 2, until the referee has migrated it. */
  decks: v.nullish(v.array(Outline)),
  /** The GM keeps all that was made for it. */
  keeps: v.nullish(v.boolean(), false),
});
export type FightRecord = v.InferOutput<typeof FightRecord>;

export function recordOf(combat: Combat.Implementation | null | undefined): FightRecord | null {
  const parsed = combat && v.safeParse(FightRecord, flagOf(combat, "boarding"));
  return parsed?.success ? parsed.output : null;
}

export function battleBehind(
  fight: Combat.Implementation | null | undefined,
): Combat.Implementation | undefined {
  return game.combats.get(recordOf(fight)?.battle ?? "");
}

/** The scene of a Combat, even if the GM has unlinked the two. Undefined once either has been deleted. */
export function sceneOf(combat: Combat.Implementation | undefined): Scene.Implementation | undefined {
  return combat && game.scenes.get(scopeOfCombat(combat).scene ?? "");
}

export function fightsOf(battle: Combat.Implementation): Combat.Implementation[] {
  return game.combats.filter((combat) => recordOf(combat)?.battle === battle.id);
}

/** The ids of the maps that a battle's ships are on, whether or not their Combats still exist. */
export function mapsOf({ combatants }: Combat.Implementation): string[] {
  const ids = combatants.map((one) => valueAt(one._source, ["flags", host.id, "state", "deckMap", "id"]));
  return [...new Set(ids.filter((id) => typeof id === "string"))];
}

const STEM = 13;

export function copyId(fightId: string, number: number): string {
  return fightId.slice(0, STEM) + String(number).padStart(3, "0");
}

/** Whether an Actor is one of the copies that were made for a fight's nameless hands. */
export function isCopyFor(fightId: string | null, actorId: string | null): boolean {
  return !!fightId && !!actorId && actorId === copyId(fightId, Number(actorId.slice(STEM)));
}

export function rowsOf({ id, turns }: Combat.Implementation): Row[] {
  return turns.map(({ actorId, initiative, isDefeated }) => ({
    copy: isCopyFor(id, actorId) ? actorId : null,
    initiative,
    isDefeated,
  }));
}

/** A battle as its documents have it at this moment, for planning. `stateOf` shares a reading with all that is drawn. */
export function contextOf(battle: Combat.Implementation): ShipContext {
  return readBattle(documentsOfCombat(battle)) as ShipContext;
}

/** A fight as its battle knows it. */
export interface FightState {
  battle: Combat.Implementation;
  context: ShipContext;
  ships: [ShipOnMap, ...ShipOnMap[]];
  /** The host's round is over, and the battle has yet to be told. */
  isRoundOver: boolean;
  hasMove: boolean;
}

/** Null once the fight has no battle, or no ship left in it. */
export function stateOf(fight: Combat.Implementation): FightState | null {
  const battle = battleBehind(fight);
  if (!battle) return null;
  const context = viewContext(documentsOfCombat(battle)) as unknown as ShipContext;
  const [first, ...others] = shipsOnMap(context.battle, fight.id ?? "");
  if (!first) return null;
  const isRoundOver = fight.round - 1 > first.slot.deckMap.rounds;
  const hasMove = deckHasMove(context.battle, first.slot.deckMap.id);
  return { battle, context, ships: [first, ...others], isRoundOver, hasMove };
}

/** The id by which the battle knows whoever has this row in the tracker. */
export function personOf({ actor }: Combatant.Implementation): string {
  return actor ? originalOf(actor).uuid : "";
}

function deckUnder(token: TokenDocument.Implementation, decks: FightRecord["decks"]): string | undefined {
  const { x, y, width, height } = token._source;
  const half = (token.parent?.grid.size ?? 0) / 2;
  const middle = { x: x + width * half, y: y + height * half };
  return decks?.find(
    (deck) =>
      middle.x >= deck.x &&
      middle.x <= deck.x + deck.width &&
      middle.y >= deck.y &&
      middle.y <= deck.y + deck.height,
  )?.ship;
}

/** What the scene and the tracker say of the ships' people. Someone on a plank stays with the deck that they left. */
export function reportOf(
  fight: Combat.Implementation,
  battle: Battle,
  ships: readonly ShipOnMap[],
): Required<MapReport> {
  const rows = new Map(fight.combatants.map((row) => [personOf(row), row]));
  const peopleOf = (ship: ShipOnMap): string[] => {
    const { deckMap } = ship.slot;
    const own = namedCrewOf(ship).filter((id) => !deckMap.doubles.some(({ of }) => of === id));
    return [...own, ...standInsOf(deckMap)];
  };
  const decks = recordOf(fight)?.decks;
  // People whose own deck is not drawn have to stand on another, and have not left their posts by that.
  const drawn = ships.filter(({ id }) => decks?.some(({ ship }) => ship === id));
  return {
    out: [...ships.flatMap(peopleOf), ...visitorsOf(battle, ships).map(({ who }) => who)].filter(
      (who) => rows.get(who)?.isDefeated ?? true,
    ),
    places: drawn.flatMap(peopleOf).flatMap((who) => {
      const token = rows.get(who)?.token;
      const deck = token && deckUnder(token, decks);
      return deck ? { who, deck } : [];
    }),
  };
}
