import { track } from "../activity.js";

const textures = new Map();
const blank = [];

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
  blank.push({ bitmap, image });
  return PIXI.Texture.from(bitmap);
}

/** Draws the textures' pixels. That is slow, so it waits until the canvas is painted. */
export function fillTextures() {
  for (const { bitmap, image } of blank.splice(0)) bitmap.getContext("2d").drawImage(image, 0, 0);
}

/** Gives null, and does not throw, when the image cannot be loaded. */
export function loadTexture(src) {
  if (!textures.has(src)) textures.set(src, track(load(src)));
  return textures.get(src);
}
