// Offers the stock hulls as pictures, in the importer's preview and on a ship's sheet.
import { minBy, sumBy } from "es-toolkit";
import { type Hull, namesakeOf } from "../../../import/hulls.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { answersOf } from "../../../ui/dom/controls.ts";
import { stockShips } from "../../campaign/stock.ts";
import { t } from "../../i18n.ts";
import { inCurrentWindow } from "../../sheets/base/browser-windows.ts";
import { type VesselActor, vesselOf } from "../../store/actors.ts";
import { renderHtml } from "../../templates.ts";

type Outline = Pick<Hull, "name" | "tons" | "keel" | "beam">;

const SIZES = ["tons", "keel", "beam"] as const;

/** The hull that a ship's name mentions, or else the one most like it in tonnage, keel and beam. */
export function nearestHull(hulls: readonly Hull[], ship: Outline): Hull | undefined {
  const names = [ship.name, ...ship.name.split(" ")];
  const named = names.map((name) => namesakeOf(hulls, name)).find(Boolean);
  const distance = (hull: Hull): number =>
    sumBy(SIZES, (size) =>
      ship[size] > 0 && hull[size] > 0 ? Math.abs(Math.log(ship[size] / hull[size])) : 0,
    );
  return named ?? minBy(hulls, distance);
}

/** Asks for a picture. The ship's present one starts chosen if it is a hull's, and the nearest otherwise. */
export async function pickHull(
  hulls: readonly Hull[],
  ship: Outline,
  present: string,
): Promise<string | null> {
  const nearest = nearestHull(hulls, ship);
  const chosen = hulls.find(({ img }) => img === present) ?? nearest;
  const tiles = hulls
    .toSorted((a, b) => a.tons - b.tons || a.name.localeCompare(b.name))
    .map((hull) => ({
      name: hull.name,
      img: hull.img,
      size: t(hull === nearest ? "Hulls.nearest" : "Hulls.size", { tons: hull.tons }),
      isChosen: hull === chosen,
    }));
  const callback = (_event: Event, { form }: HTMLButtonElement): object | null => form && answersOf(form);
  const answers: unknown = await foundry.applications.api.DialogV2.wait({
    ...inCurrentWindow(),
    window: { title: t("Hulls.title", { name: ship.name }) },
    position: { width: 800 },
    content: await renderHtml("tools/hulls", { tiles }),
    buttons: [
      { action: "submit", label: "WILDSPACE.Hulls.use", default: true, callback },
      { action: "cancel", label: "WILDSPACE.Form.cancel" },
    ],
  });
  // Cancel gives the name of its action.
  return (answers as { hull?: string } | null)?.hull ?? null;
}

/** Gives a ship a stock picture, and its token too: the one that it is, or else those placed later. */
export async function chooseHull(actor: VesselActor): Promise<void> {
  const hulls = (await stockShips()).map(({ thing }) => thing).filter(({ creature }) => !creature);
  const img = await pickHull(hulls, vesselOf<Ship>(actor), actor.img ?? "");
  if (!img) return;
  const texture = { src: img };
  await actor.update({
    img,
    system: { artRotation: 0 },
    ...(!actor.token && { prototypeToken: { texture } }),
  } as never);
  await actor.token?.update({ texture });
}
