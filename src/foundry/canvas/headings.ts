// Puts bows back on hex sides when a token is placed, or when the grid or the art changes under it.
import { headingAt, rotationFor } from "../store/placement.ts";
import { RULED } from "../store/ruled.ts";
import { isShipOnHexes } from "./steering.ts";

function squared(token: TokenDocument.Implementation): number {
  return rotationFor(token, headingAt(token, token._source.rotation));
}

function squareUp(scene: Scene.Implementation): void {
  const askew = scene.tokens.filter(
    (token) => token.isOwner && isShipOnHexes(token) && squared(token) !== token._source.rotation,
  );
  const updates = askew.map((token) => ({ _id: token.id, rotation: squared(token) }));
  if (updates.length > 0) void scene.updateEmbeddedDocuments("Token", updates, { ...RULED } as never);
}

export function keepHeadings(): void {
  Hooks.on("preCreateToken", (token) => {
    if (isShipOnHexes(token)) token.updateSource({ rotation: squared(token) });
  });
  Hooks.on("updateScene", (scene, changes, _options, userId) => {
    if (userId === game.user.id && "grid" in changes) squareUp(scene);
  });
  Hooks.on("updateActor", (_actor, changes, _options, userId) => {
    if (userId === game.user.id && "artRotation" in (changes.system ?? {})) game.scenes.forEach(squareUp);
  });
}
