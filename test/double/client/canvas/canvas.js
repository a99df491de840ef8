import { track } from "../activity.js";
import { Hooks } from "../hooks.js";
import { strict } from "../strict.js";
import { Semaphore } from "../utils.js";
import { PrimaryCanvasGroup } from "./primary.js";
import { loadTexture } from "./textures.js";
import { Token } from "./token.js";

// Nothing animates, so an idle page costs nothing: the harness asks for each frame.
for (const ticker of [PIXI.Ticker.system, PIXI.Ticker.shared])
  Object.assign(ticker, { autoStart: false }).stop();

// Foundry's Graphics are smooth ones, which never share a draw call however small they are.
PIXI.GraphicsGeometry.prototype.isBatchable = () => false;

const board = document.getElementById("board");
const renderer = new PIXI.CanvasRenderer({
  view: board,
  width: board.clientWidth,
  height: board.clientHeight,
});
const stage = new PIXI.Container();
/** It draws a frame only when the harness updates it. */
const ticker = new PIXI.Ticker();
const queue = new Semaphore();
let gridLines, art, placeables, camera;

const tokens = strict("canvas.tokens", {
  get placeables() {
    return placeables?.children.filter((child) => child instanceof Token) ?? [];
  },
  get controlled() {
    return tokens.placeables.filter((token) => token.controlled);
  },
  get: (id) => tokens.placeables.find((token) => token.id === id),
  releaseAll: () => tokens.controlled.map((token) => token.release()).length,
  _add(document) {
    if (!placeables) return;
    const token = placeables.addChild(new Token(document));
    art.addChild(token.mesh);
    return track(token.draw());
  },
});

/** Thousands of hexes are slow to trace, so it waits until the canvas is painted. */
function drawGrid({ grid, dimensions, _source }) {
  gridLines.clear().lineStyle(1, _source.grid.color, _source.grid.alpha);
  const last = grid.getOffset({ x: dimensions.width, y: dimensions.height });
  for (let i = 0; i <= last.i && !grid.isGridless; i++) {
    for (let j = 0; j <= last.j; j++) gridLines.drawPolygon(grid.getVertices({ i, j }));
  }
}

async function drawBackground({ _backdrop: { src, color }, dimensions: { sceneRect } }) {
  renderer.background.color = color;
  const { x, y, width, height } = sceneRect;
  return Object.assign(new PIXI.Sprite(src ? await loadTexture(src) : undefined), { x, y, width, height });
}

/** v13 places a tile by its corner, and v14 by its middle. */
async function drawTiles({ tiles }) {
  const sprites = tiles.contents
    .filter(({ texture }) => texture.src)
    .sort((a, b) => a.sort - b.sort)
    .map(async ({ texture: { src, scaleX, scaleY, tint }, x, y, width, height, rotation }) => {
      const sprite = new PIXI.Sprite(await loadTexture(src));
      const shift = game.release.generation < 14 ? 0.5 : 0;
      Object.assign(sprite, {
        x: x + shift * width,
        y: y + shift * height,
        width,
        height,
        tint: Number.parseInt(tint.slice(1), 16),
        angle: rotation,
      });
      sprite.anchor.set(0.5);
      sprite.scale.set(sprite.scale.x * scaleX, sprite.scale.y * scaleY);
      return sprite;
    });
  const layer = Object.assign(new PIXI.Container(), { name: "tiles" });
  for (const sprite of await Promise.all(sprites)) layer.addChild(sprite);
  return layer;
}

function tearDown() {
  canvas.ready = false;
  Hooks.callAll("canvasTearDown", canvas);
  for (const token of tokens.placeables) token._remove();
  for (const group of stage.removeChildren()) group.destroy({ children: true });
  art = placeables = camera = canvas.primary = canvas.interface = null;
}

async function draw(scene) {
  if (canvas.ready) tearDown();
  canvas.scene = scene;
  if (scene) {
    canvas.loading = true;
    stage.addChild(...(await Promise.all([drawBackground(scene), drawTiles(scene)])));
    gridLines = stage.addChild(new PIXI.Graphics());
    art = canvas.primary = stage.addChild(new PrimaryCanvasGroup());
    canvas.interface = stage.addChild(Object.assign(new PIXI.Container(), { sortableChildren: true }));
    placeables = canvas.interface.addChild(Object.assign(new PIXI.Container(), { zIndex: 200 }));
    await Promise.all(scene.tokens.map(tokens._add));
    if (scene._source.initial.scale) canvas.pan(scene._source.initial);
    Object.assign(canvas, { loading: false, ready: true });
    Hooks.callAll("canvasReady", canvas);
  }
  ui.combat.render();
}

/** With no initial view and until someone pans, the view takes in every token. */
function frameTokens() {
  const centres = tokens.placeables.map((token) => token.center);
  if (!centres.length) return { x: canvas.dimensions.width / 2, y: canvas.dimensions.height / 2, scale: 0.5 };
  const [[left, right], [top, bottom]] = ["x", "y"].map((axis) =>
    [Math.min, Math.max].map((end) => end(...centres.map((centre) => centre[axis]))),
  );
  const margin = 8 * canvas.grid.size;
  const scale = Math.min(1, board.width / (right - left + margin), board.height / (bottom - top + margin));
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}

export const canvas = strict("canvas", {
  ready: false,
  loading: false,
  scene: null,
  primary: null,
  interface: null,
  stage,
  app: strict("canvas.app", { render: paint, ticker }),
  get photosensitiveMode() {
    return game.settings.get("core", "photosensitiveMode");
  },
  tokens,
  get grid() {
    return canvas.scene?.grid ?? null;
  },
  get dimensions() {
    return canvas.scene?.dimensions ?? null;
  },
  draw: (scene = canvas.scene) => track(queue.add(() => draw(scene))),
  _show: (scene) => track(queue.add(() => scene === canvas.scene || draw(scene))),
  pan(view) {
    camera = { ...(camera ?? frameTokens()), ...view };
    aim(camera);
  },
  animatePan: async (view) => canvas.pan(view),
});

function aim({ x, y, scale }) {
  stage.setTransform(board.width / 2, board.height / 2, scale, scale, 0, 0, 0, x, y);
  Hooks.callAll("canvasPan", canvas, { x, y, scale });
}

/** The token that the pointer would find at a point of the scene. */
export function tokenAt(point) {
  stage.enableTempParent();
  stage.updateTransform();
  stage.disableTempParent(null);
  const { x, y } = stage.toGlobal(point);
  return new PIXI.EventBoundary(Object.assign(placeables, { eventMode: "passive" })).hitTest(x, y) ?? null;
}

export function paint() {
  if (canvas.ready) {
    drawGrid(canvas.scene);
    if (!camera) aim(frameTokens());
  }
  // As mipmaps do in WebGL, this keeps art that is drawn small from looking jagged.
  renderer.canvasContext.rootContext.imageSmoothingQuality = "high";
  renderer.render(stage);
}

let counter;

/** How many draw calls WebGL takes to paint something. */
export function drawCalls(object) {
  counter ??= new PIXI.Renderer({ width: 1, height: 1 });
  let calls = 0;
  counter.gl.drawElements = counter.gl.drawArrays = () => calls++;
  counter.render(object);
  return calls;
}
