// The attacks and spells on a crew member's sheet.
import { blankAt, fieldAt } from "../data/models.ts";
import { host } from "../host.ts";
import { t } from "../i18n.ts";
import type { CrewActor } from "../store/actors.ts";
import { queueEdit } from "../store/edit.ts";
import { writeActor } from "../store/write.ts";
import { dataOf } from "./actor-sheet.ts";
import type { FormGroup } from "./base/fields.ts";

type Sheet = { document: CrewActor };

interface AttackRow {
  id: string;
  name: string;
  rootId: string;
  fields: (FormGroup & { name: string; label: string })[];
}

/** Lists the attacks with a name and a label for each field, since a keyed field has neither of its own. */
export function attackRows(actor: CrewActor, sheetId: string): AttackRow[] {
  return Object.entries(host.crew.read(actor).attacks).map(([id, attack]) => ({
    id,
    name: attack.name,
    rootId: `${sheetId}-${id}`,
    fields: Object.entries(attack).map(([key, value]) => {
      const field = fieldAt(actor, `attacks.${id}.${key}`);
      const type = field instanceof foundry.data.fields.NumberField ? "number" : undefined;
      return { field, type, value, name: `system.attacks.${id}.${key}`, label: t(`Attack.${key}`) };
    }),
  }));
}

export async function addAttack(this: Sheet): Promise<void> {
  const id = foundry.utils.randomID();
  const attack = blankAt(this.document, `attacks.${id}`, { name: t("Sheet.newAttack") });
  await queueEdit(() => this.document.update({ system: { attacks: { [id]: attack } } }));
}

export function removeAttack(this: Sheet, _event: Event, button: HTMLElement): Promise<void> {
  const path = ["attacks", dataOf(button, "attack")];
  return queueEdit(() => writeActor(this.document, { attacks: {} }, [path]));
}
