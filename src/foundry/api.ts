// All that macros and modules may rely on, with the two hooks. See docs/api.md before changing any of it.
import { isRecord } from "../engine/plain-data.ts";
import { refusal } from "../engine/refusal.ts";
import { type RefereeOrder, vesselsNamedIn } from "../referee/messages.ts";
import { explain } from "../ui/i18n.ts";
import { hasType, host } from "./host.ts";
import { t, warn } from "./i18n.ts";
import { send } from "./referee/send.ts";
import { SheetPanel } from "./sheets/panel.ts";
import { documentAt, isVessel } from "./store/actors.ts";
import { viewedBattle } from "./store/battle-documents.ts";

function mountedWeapon(uuid: unknown): Item.Implementation | null {
  const item = typeof uuid === "string" && documentAt(uuid);
  return item instanceof Item && hasType(item, "weapon") && isVessel(item.parent) && !item.pack ? item : null;
}

const api = Object.freeze({
  async send(command: RefereeOrder): Promise<{ code: string; message: string } | null> {
    // The released docs let a macro give `allowReactions`, which never had an effect.
    const { allowReactions: _ignored, ...order } = { allowReactions: null, ...command };
    const refused = isRecord(command)
      ? await send(order, vesselsNamedIn(order).length > 0 ? null : viewedBattle())
      : refusal("notCommand", { value: String(command).slice(0, 60) });
    return refused && { code: refused.refused, message: explain(t, refused) };
  },

  async fire(weaponUuid: string, { dialog = false } = {}): Promise<void> {
    const weapon = mountedWeapon(weaponUuid);
    const shipId = weapon?.parent?.uuid;
    if (!weapon?.id || !shipId) return warn(refusal("noSuchItem"));
    await new SheetPanel(() => shipId).order({
      data: { order: "fire", weapon: weapon.id },
      modified: dialog,
    });
  },
});

async function assignMacro({ name, img, uuid }: Item.Implementation, slot: number): Promise<void> {
  const command = `await ${host.apiPath}.fire(${JSON.stringify(uuid)});`;
  const known = game.macros.find((macro) => macro.isAuthor && macro.command === command);
  const macro = known ?? (await Macro.implementation.create({ name, img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro as never, slot);
}

export function offerApi(): void {
  host.publish(api);
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const weapon = mountedWeapon((data as { uuid?: string }).uuid);
    if (weapon) void assignMacro(weapon, Number(slot));
    return weapon === null;
  });
}
