import { uniq } from "es-toolkit";
import { includes } from "../../../engine/plain-data.ts";
import { layOutDecks } from "../../../rulesets/3e/views/deck/layout.ts";
import { pictureOf } from "../../../rulesets/3e/views/deck/pieces.ts";
import type { DeckShip } from "../../../rulesets/3e/views/deck/plan.ts";
import { deckScene } from "../../deck/scene.ts";
import { t } from "../../i18n.ts";
import { failWith } from "../failure.ts";
import { tryEach } from "./check.ts";
import type { DocumentBatch } from "./document-batch.ts";

/** Its port weapon is turned, its stern is mirrored and its sides are tinted, so it uses all that a tile can do. */
function smallShip(id: string): DeckShip {
  const weapon = { name: id, family: "ballista" as const, arcs: ["port" as const], tons: 1, stowed: false };
  return {
    id,
    name: id,
    img: "",
    keel: 50,
    beam: 15,
    tons: 5,
    material: "thick-wood",
    ram: "none",
    weapons: { weapon },
  };
}

/** Makes the scene of two small ships, reads its tiles and walls back, and loads its pictures as the canvas would. */
export async function checkDeck(batch: DocumentBatch): Promise<string> {
  const layout = layOutDecks(["first", "second"].map(smallShip));
  const data = deckScene(layout, t("SystemCheck.title"));
  const scene = await batch.make(Scene, { ...data, navigation: false });
  for (const kind of ["tiles", "walls"] as const)
    for (const sent of data[kind])
      if (!includes(scene[kind].get(sent._id)?.toObject(), sent)) failWith("deckChanged", { kind });

  const pictures = uniq(layout.pieces.map(pictureOf));
  await tryEach(
    pictures,
    String,
    async (path) => (await foundry.canvas.loadTexture(path)) ?? failWith("noPicture"),
  );
  return t("SystemCheck.Seen.deck", {
    tiles: scene.tiles.size,
    walls: scene.walls.size,
    pictures: pictures.length,
  });
}
