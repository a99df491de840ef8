// A host's sheet rolls initiative in the Combat that the tracker shows. If that is a ship battle, the roll goes to a fight.
import { SILENCE_MS } from "../../../referee/waiting.ts";
import { isBattle } from "../../host.ts";
import { isOurs } from "./classes.ts";

/** As the hosts' `Actor#rollInitiative` takes them. pf1 adds `dice`, and more that it passes on as they are. */
interface Options {
  createCombatants?: boolean;
  rerollInitiative?: boolean;
  initiativeOptions?: object;
  dice?: string;
}

type Roller = Actor.Implementation & { _cachedInitiativeRoll?: unknown };
type Method = (this: Roller, options?: Options, ...rest: unknown[]) => Promise<unknown>;

/** Their row in a fight that is in view. */
function rowOf({ uuid }: Actor.Implementation): Combatant.Implementation | undefined {
  const rows = game.combats.combats.flatMap(({ combatants }) => combatants.contents);
  return rows.find(({ actor }) => actor?.uuid === uuid);
}

/** Asks to join the battle, which sends them to a fight. A player waits for the GM's client to open one. */
function joinFight(actor: Actor.Implementation, battle: Combat.Implementation): Promise<void> {
  const token = actor.token ?? actor.getActiveTokens(true, true)[0];
  const entrant = {
    actorId: actor.id,
    ...(token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden }),
  };
  return new Promise((resolve, reject) => {
    const finish = (): void => {
      Hooks.off("createCombatant", hook);
      clearTimeout(timer);
      resolve();
    };
    const hook = Hooks.on("createCombatant", () => void (rowOf(actor) && finish()));
    const timer = setTimeout(finish, SILENCE_MS);
    battle.createEmbeddedDocuments("Combatant", [entrant]).catch(reject);
  });
}

async function rollInFight(actor: Roller, battle: Combat.Implementation, options: Options): Promise<unknown> {
  const { createCombatants, rerollInitiative, initiativeOptions, dice, ...more } = options;
  if (createCombatants && !rowOf(actor)) await joinFight(actor, battle);
  const row = rowOf(actor);
  if (row?.id && (rerollInitiative || row.initiative === null))
    await row.parent?.rollInitiative([row.id], {
      ...initiativeOptions,
      ...more,
      ...(dice && { d20: dice }),
    } as never);
  // dnd5e keeps the roll that its dialog made until it has been used.
  delete actor._cachedInitiativeRoll;
  return row?.parent ?? null;
}

/** Wraps the method in place, since pf1 picks an Actor's class by its type and ignores a subclass. */
export function rollInitiativeInFights({ prototype }: { prototype: object }): void {
  const methods = prototype as { rollInitiative: Method };
  const original = methods.rollInitiative;
  methods.rollInitiative = function (options, ...rest) {
    const { combat } = game;
    return combat && isBattle(combat) && !isOurs(this)
      ? rollInFight(this, combat, options ?? {})
      : original.call(this, options, ...rest);
  };
}
