// The compendiums' ships and weapons, as the shipyard offers them.
import type { Weapon } from "../../engine/state/weapon.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import type { Stock } from "../../rulesets/3e/views/campaign/trade-forms.ts";
import { joined } from "../../ui/i18n.ts";
import { hasType } from "../host.ts";
import { t } from "../i18n.ts";
import { type VesselActor, vesselOf, weaponOf } from "../store/actors.ts";
import { type CatalogDocument, inPacks, inWorld } from "../tools/catalog.ts";

export type Listed<Thing> = Stock<Thing> & { uuid: string };

/** By name. Where two share one, each also has its source. */
function listed<Thing>(
  documents: CatalogDocument[],
  read: (document: CatalogDocument) => Thing,
): Listed<Thing>[] {
  const labelOf = ({ name, pack }: CatalogDocument): string =>
    documents.filter((other) => other.name === name).length > 1
      ? joined([name, game.packs.get(pack ?? "")?.title ?? t("Browser.world")])
      : name;
  return documents
    .map((document) => ({ uuid: document.uuid, label: labelOf(document), thing: read(document) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

async function packed(type: string): Promise<CatalogDocument[]> {
  const { documents, problems } = await inPacks([type]);
  for (const problem of problems) ui.notifications?.warn(foundry.utils.escapeHTML(problem));
  return documents;
}

export async function stockShips(): Promise<Listed<Ship>[]> {
  return listed(await packed("ship"), (actor) => vesselOf<Ship>(actor as VesselActor));
}

function listedWeapons(items: CatalogDocument[]): Listed<Weapon>[] {
  return listed(items, (item) => weaponOf(item as Item.Implementation));
}

export async function stockWeapons(): Promise<Listed<Weapon>[]> {
  return listedWeapons(await packed("weapon"));
}

/** Those of the compendiums and the world that a user may read. A player is sold none whose price a player could edit. */
export async function weaponsForSale(user: User.Implementation): Promise<Listed<Weapon>[]> {
  const all = [...(await packed("weapon")), ...inWorld().filter((one) => hasType(one, "weapon"))];
  return listedWeapons(
    all.filter((item) => user.isGM || (item.testUserPermission(user, "OBSERVER") && !item.hasPlayerOwner)),
  );
}

/**
 * The index of the entry that a document is likeliest to be a copy of: the one that it was imported from, or else
 * the longest name within its own, or else the one with its picture. It is -1 if there is none.
 */
export function likeliestSource(
  document: CatalogDocument,
  stock: readonly Listed<{ name: string; img: string }>[],
): number {
  const rank = ({ uuid, thing }: (typeof stock)[number]): number => {
    if (uuid === document._stats.compendiumSource) return Infinity;
    const named = document.name.toLowerCase().includes(thing.name.toLowerCase());
    return (named ? thing.name.length : 0) + Number(thing.img === document.img) / 2;
  };
  const ranks = stock.map(rank);
  return ranks.some((one) => one > 0) ? ranks.indexOf(Math.max(...ranks)) : -1;
}
