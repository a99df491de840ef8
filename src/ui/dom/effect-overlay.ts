// Draws effects on a plain canvas that is laid over an element: the practice table's map, or a deck plan.
import { type Brush, isLight, type Place, type Point, type Shape } from "../effects/brush.ts";
import type { Spot } from "../effects/cue.ts";
import type { Stage } from "../effects/looks.ts";
import { blankCanvas, CELL, cellOf, paintShapes, WORDS_FONT } from "./effect-shapes.ts";

let sheet: HTMLCanvasElement | undefined;
const tints = new Map<string, HTMLCanvasElement>();

function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

function tinted(shape: Shape, colour: number): HTMLCanvasElement {
  const known = tints.get(shape + colour);
  if (known) return known;
  const pen = blankCanvas(CELL, CELL);
  const copy = (): void =>
    pen.drawImage((sheet ??= paintShapes()), ...cellOf(shape), CELL, CELL, 0, 0, CELL, CELL);
  copy();
  Object.assign(pen, { globalCompositeOperation: "multiply", fillStyle: css(colour) }).fillRect(
    0,
    0,
    CELL,
    CELL,
  );
  pen.globalCompositeOperation = "destination-in";
  copy();
  tints.set(shape + colour, pen.canvas);
  return pen.canvas;
}

/** Draws solid shapes at once. Lights and then words go over them, when `finish` is called. */
function brushOf(pen: CanvasRenderingContext2D): Brush & { finish(): void } {
  const [lights, words]: [(() => void)[], (() => void)[]] = [[], []];
  const view = pen.getTransform();
  const moveTo = ({ x, y }: Point, alpha: number): void => {
    pen.setTransform(view);
    pen.translate(x, y);
    pen.globalAlpha = Math.min(1, alpha);
  };
  return {
    put(shape, at, size, colour, alpha, angle = 0, length = size) {
      if (alpha <= 0) return;
      const draw = (): void => {
        moveTo(at, alpha);
        pen.rotate(angle);
        pen.drawImage(tinted(shape, colour), -length / 2, -size / 2, length, size);
      };
      if (isLight(shape)) lights.push(draw);
      else draw();
    },
    write(text, at, size, colour, alpha) {
      words.push(() => {
        moveTo(at, alpha);
        Object.assign(pen, {
          font: `bold ${size}px ${WORDS_FONT}`,
          textAlign: "center",
          textBaseline: "middle",
        });
        Object.assign(pen, { lineJoin: "round", lineWidth: size / 4, strokeStyle: "#0e1526" }).strokeText(
          text,
          0,
          0,
        );
        Object.assign(pen, { fillStyle: css(colour) }).fillText(text, 0, 0);
      });
    },
    finish() {
      pen.globalCompositeOperation = "lighter";
      for (const draw of lights) draw();
      pen.globalCompositeOperation = "source-over";
      for (const draw of words) draw();
    },
  };
}

const OVERLAY = "ws-effects";

/** Draws one frame over `host`, which must be positioned. `toScreen` turns the stage's units into the window's pixels. */
export function drawOver(host: Element, toScreen: DOMMatrix, draw: (brush: Brush) => void): void {
  const { ownerDocument: page } = host;
  const canvas =
    host.querySelector<HTMLCanvasElement>(`:scope > .${OVERLAY}`) ??
    host.appendChild(Object.assign(page.createElement("canvas"), { className: OVERLAY, ariaHidden: "true" }));
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const density = page.defaultView?.devicePixelRatio ?? 1;
  const size = { width: Math.round(width * density), height: Math.round(height * density) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.reset();
  pen.setTransform(new DOMMatrix().scale(density).translate(-x, -y).multiply(toScreen));
  const brush = brushOf(pen);
  draw(brush);
  brush.finish();
}

export function removeOverlay(host: Element): void {
  host.querySelector(`:scope > .${OVERLAY}`)?.remove();
}

/** Marks a vessel's plan, and gives its id. Each module on it is a button whose value is the module's id. */
export const PLAN = "[data-plan]";

/** About the size of a module on a plan, in pixels. */
const PLAN_HEX = 90;

export function placeOnPlan(host: Element, { ship, part }: Spot): Place | null {
  const plan = host.querySelector(`[data-plan="${CSS.escape(ship)}"]`);
  const tile = part === undefined ? null : plan?.querySelector(`[value="${CSS.escape(part)}"]`);
  const box = (tile ?? plan)?.getBoundingClientRect();
  if (!box?.width) return null;
  const radius = Math.min(box.width, box.height) / 2;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, angle: 0, radius };
}

/** Draws one frame over the plans within `host`. */
export function drawOverPlans(host: Element, draw: (stage: Stage) => void): void {
  drawOver(host, new DOMMatrix(), (brush) =>
    draw({ brush, placeOf: (spot) => placeOnPlan(host, spot), hex: PLAN_HEX, pixel: 1 }),
  );
}
