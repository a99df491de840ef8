import { track } from "../activity.js";

const textures = new Map();

async function load(src) {
  const image = Object.assign(new Image(), { src });
  try {
    await image.decode();
  } catch {
    return null;
  }
  // An SVG is rasterised once, at the size that it declares.
  const bitmap = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  });
  bitmap.getContext("2d").drawImage(image, 0, 0);
  return PIXI.Texture.from(bitmap);
}

/** Gives null, and does not throw, when the image cannot be loaded. */
export function loadTexture(src) {
  if (!textures.has(src)) textures.set(src, track(load(src)));
  return textures.get(src);
}
