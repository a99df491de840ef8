// The System check's trial of a host's spell. A copy of a character casts it, so that nobody's own slots are touched.
import { pick, sumBy } from "es-toolkit";
import { needsSlot, slotsFor } from "../../../rulesets/3e/crew/slots.ts";
import { withFlags } from "../../host.ts";
import { t } from "../../i18n.ts";
import { failWith } from "../../tools/failure.ts";
import type { DocumentMaker, Skipped } from "../../tools/system-check/check.ts";
import type { HostAction, Performance } from "./adapter.ts";
import { repertoireOf } from "./read.ts";
import { giveBack, holdingsOf, spentSince } from "./spending.ts";

/** The slot that would pay for one of a character's spells, and how many such slots or uses are left. */
function supplyOf(actor: Actor.Implementation, id: string): { slot: string | undefined; left: number } {
  const { actions, slots } = repertoireOf(actor);
  const attack = actions.get(id)?.attack;
  if (!attack || !needsSlot(attack)) return { slot: undefined, left: attack?.uses ?? 0 };
  const [slot, found] =
    slotsFor({ slots }, attack).find(([, { level }]) => level === attack.spellLevel) ?? [];
  return { slot, left: found?.value ?? 0 };
}

/** The id of a spell that deals damage, costs something and can still be paid for. */
function spellOf(actor: Actor.Implementation): string | undefined {
  return [...repertoireOf(actor).actions].find(
    ([id, { attack }]) => attack.kind === "attack" && attack.spellLevel && supplyOf(actor, id).left > 0,
  )?.[0];
}

/** Any card that the host posts meanwhile is whispered to this user, and is marked to be cleared away. */
async function castQuietly(action: HostAction, slot: string | undefined): Promise<Performance | null> {
  const hush = Hooks.on("preCreateChatMessage", (message) => {
    message.updateSource({ whisper: [game.user.id], rolls: [], ...withFlags({ systemCheck: true }) });
  });
  return action
    .perform({ slot, count: 1, mayAsk: false })
    .finally(() => Hooks.off("preCreateChatMessage", hush));
}

export async function checkSpell(
  batch: DocumentMaker,
  aboard: Actor.Implementation[],
): Promise<string | Skipped> {
  const caster = aboard.find(spellOf);
  if (!caster) return { skipped: t("Guest.Check.noCaster") };
  // The copy has no effects, since ending its concentration would end the character's own spell.
  const data = pick(caster.toObject(), ["type", "system", "items"]);
  const copy = await batch.make(Actor, { ...data, name: t("SystemCheck.title") });
  const id = spellOf(copy) ?? "";
  const action = repertoireOf(copy).actions.get(id) ?? failWith("notCreated", { type: "Item" });
  const [before, { slot, left }, spell] = [holdingsOf(copy), supplyOf(copy, id), action.attack.name];

  const cast = await castQuietly(action, slot);
  const parts = cast?.rolled.flatMap(({ damage }) => damage) ?? [];
  if (parts.length === 0 && !cast?.isSpoiled) failWith("notRolled", { spell });
  if (supplyOf(copy, id).left !== left - 1) failWith("notSpent", { spell });
  await giveBack(spentSince(copy, before));
  if (supplyOf(copy, id).left !== left) failWith("notGivenBack", { spell });
  return t("Guest.Check.cast", { name: caster.name, spell, damage: sumBy(parts, ({ total }) => total) });
}
