// Saves and death saves.
import { rollDice } from "./rolling.js";

/** An Actor with no abilities rolls a bare d20, and whatever parts the caller adds. */
export async function rollSavingThrow(actor, { ability, rolls = [] }) {
  const parts = ["1d20", actor.system.abilities?.[ability]?.save.value ?? 0, ...(rolls[0]?.parts ?? [])];
  return [{ total: rollDice(parts.join("+")) }];
}

/** A third success only clears the tally, and a third failure sets no status. */
export async function rollDeathSave(actor) {
  const rolls = await actor.rollSavingThrow({});
  const { success, failure } = actor.system.attributes.death;
  const isSuccess = rolls[0].total >= 10;
  const isStable = isSuccess && success === 2;
  const tally = isSuccess ? { success: success + 1 } : { failure: failure + 1 };
  const details = {
    subject: actor,
    updates: { "system.attributes.death": isStable ? { success: 0, failure: 0 } : tally },
    chatString: isStable ? "DND5E.DeathSaveSuccess" : undefined,
  };
  Hooks.call("dnd5e.rollDeathSaveV2", rolls, details);
  await actor.update(details.updates);
  return rolls;
}

/** What an attack's card keeps of each target. With no AC, dnd5e 5 shows a hit and dnd5e 6 a miss. */
export function getTargetDescriptors() {
  return [...game.user.targets].map(({ name, actor }) => ({
    name,
    ac: actor.system.attributes?.ac?.value ?? null,
  }));
}
