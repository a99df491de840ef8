// Offers to make a ship of a host's own vehicle, by way of the importer, which shows what it has assumed.
import { t } from "../i18n.ts";
import type { Importer } from "../tools/importer/window.ts";
import { openTool } from "../tools/menus.ts";
import { addHeaderButton } from "./header-button.ts";
import { hostAdapter } from "./hosts/index.ts";

const PLACEHOLDER = /(?:^|\/)icons\/svg\//;

async function convert(actor: Actor.Implementation, statBlock: string): Promise<void> {
  const importer = (await openTool("Importer")) as Importer | null;
  // A vehicle that still has a placeholder gets the nearest hull's picture.
  const hasPicture = !!actor.img && !PLACEHOLDER.test(actor.img);
  await importer?.offer(statBlock, actor.name, hasPicture ? actor.img : null);
}

export function offerConversion(): void {
  addHeaderButton("convert", (actor) => {
    const statBlock = (): string | null => hostAdapter().statBlockOf?.(actor) ?? null;
    const press = (): void => void convert(actor, statBlock() ?? "");
    return game.user.isGM && statBlock() ? { label: t("Guest.convert"), icon: "sailboat", press } : null;
  });
}
