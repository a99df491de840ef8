// Tries what Foundry does to a description and to a defeated ship as it stores them.
import { stillStands } from "../../../engine/history/still-stands.ts";
import { storedOf } from "../../data/models.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n.ts";
import { clearDefeatedStatus } from "../../store/defeated.ts";
import { failWith } from "../failure.ts";
import type { DocumentBatch } from "./document-batch.ts";

/** Has entities, a tag that is never closed, and an attribute that is unsafe. */
const UNTIDY = `<P onclick="void 0">The captain&#x27;s caf&eacute; &amp; galley<br>`;

/** The server must sanitise a description, and an undo must still know it afterwards. */
export async function checkDescriptions(batch: DocumentBatch): Promise<string> {
  const written = { description: UNTIDY };
  const data = { name: t("SystemCheck.title"), type: host.typeName("cargo"), system: { ...written } };
  const { description } = storedOf<typeof written>(await batch.make(Item, data));
  if (description.includes("onclick")) failWith("unsanitised");
  if (!stillStands({ description }, written)) failWith("reworded", { description });
  return t("SystemCheck.Seen.storedAs", { description });
}

/** The status alone must defeat a ship, and reviving the ship must remove it. The Combat is never saved. */
export async function checkDefeat(batch: DocumentBatch): Promise<string> {
  const ship = await batch.make(Actor, { name: t("SystemCheck.title"), type: host.typeName("ship") });
  const parent = new Combat.implementation({});
  const combatant = new Combatant.implementation({ actorId: ship.id }, { parent });
  const status = CONFIG.specialStatusEffects.DEFEATED;
  await ship.toggleStatusEffect(status, { active: true });
  if (!combatant.isDefeated) failWith("notDefeated", { status });
  await clearDefeatedStatus(ship);
  if (combatant.isDefeated) failWith("notRevived", { status });
  return t("SystemCheck.Seen.defeat", { status });
}
