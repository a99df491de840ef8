// Paints the shapes that effects are made of, in white, side by side on one sheet.
import { LIGHT_SHAPES, noise, type Shape, SOLID_SHAPES, TURN } from "../effects/brush.ts";

type Pen = CanvasRenderingContext2D;

export const SHAPES: readonly Shape[] = [...LIGHT_SHAPES, ...SOLID_SHAPES];

/** The pixels across one shape, and the clear margin around it that keeps its neighbours out of a smaller copy. */
export const CELL = 128;
const MARGIN = 16;
const COLUMNS = 4;

export const WORDS_FONT = "Arial, sans-serif";

/** A round patch whose opacity passes through these stops, from its centre to its edge. */
function haze(pen: Pen, stops: Record<number, number>, [x, y, radius] = [0, 0, 1]): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const [at, alpha] of Object.entries(stops))
    gradient.addColorStop(Number(at), `rgb(255 255 255 / ${alpha})`);
  pen.fillStyle = gradient;
  pen.fillRect(-1, -1, 2, 2);
}

function fill(pen: Pen, path: string, colour = "#fff"): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

function stroke(pen: Pen, path: string, lineWidth: number): void {
  Object.assign(pen, { lineWidth, strokeStyle: "#fff", lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D(path));
}

/** Each paints between -1 and 1 on both axes. */
const PAINTERS: Record<Shape, (pen: Pen) => void> = {
  glow: (pen) => haze(pen, { 0: 1, 0.25: 0.7, 0.55: 0.22, 0.8: 0.05, 1: 0 }),
  ring: (pen) => haze(pen, { 0.55: 0, 0.84: 0.25, 0.93: 1, 1: 0 }),
  star(pen) {
    haze(pen, { 0: 1, 0.18: 0.8, 0.5: 0 });
    fill(pen, "M1 0 .09.08 0 .75-.09.08-1 0-.09-.08 0-.75.09-.08z");
  },
  streak(pen) {
    const gradient = pen.createLinearGradient(-1, 0, 1, 0);
    gradient.addColorStop(0, "#fff0");
    gradient.addColorStop(1, "#fff5");
    pen.fillStyle = gradient;
    for (const width of [1, 0.7, 0.45, 0.3, 0.18])
      pen.fill(new Path2D(`M-1 0L.8 ${-width}Q1.2 0 .8 ${width}z`));
  },
  smoke(pen) {
    for (let puff = 0; puff < 12; puff++) {
      const [angle, reach] = [(TURN * puff) / 12, 0.15 + 0.4 * noise(3, puff)];
      haze(pen, { 0: 0.55, 0.55: 0.3, 1: 0 }, [reach * Math.cos(angle), reach * Math.sin(angle), 0.45]);
    }
  },
  rock(pen) {
    fill(pen, "M.95-.1.7.6.1.95-.6.75-.95.15-.75-.55-.15-.95.55-.75z", "#9a9a9a");
    fill(pen, "M.6-.15.25.45-.45.45-.9.1-.72-.52-.15-.9.5-.72z");
    fill(pen, "M.1-.2.45-.15.2.35-.2.2z", "#d2d2d2");
  },
  plank(pen) {
    fill(pen, "M-1-.16.6-.2.95-.12.62-.02 1 .08.7.18-.7.2-.92.1-.7 0z");
    fill(pen, "M-.7.08.75.06.7.18-.7.2z", "#a5a5a5");
  },
  bolt(pen) {
    stroke(pen, "M-.85 0H.6", 0.1);
    fill(pen, "M1 0 .48.2.58 0 .48-.2zM-.5 0-.72.2H-1L-.84 0-1-.2H-.72z");
  },
  bar: (pen) => fill(pen, "M-1-1H1V1H-1z"),
  hook: (pen) => stroke(pen, "M-.85 0H.8M.05-.7Q.8-.65.8 0Q.8.65.05.7", 0.18),
  fang: (pen) => fill(pen, "M-1-.85Q.1-.7 1 0Q.1.7-1 .85z"),
  crack: (pen) => stroke(pen, "M-.85-.3-.4-.05-.1-.25.2.15.85.25M-.1-.25.05-.75M.2.15-.05.45.05.8", 0.11),
};

/** The corner of a shape's cell on the sheet. */
export function cellOf(shape: Shape): [x: number, y: number] {
  const index = SHAPES.indexOf(shape);
  const pitch = CELL + 2 * MARGIN;
  return [MARGIN + pitch * (index % COLUMNS), MARGIN + pitch * Math.floor(index / COLUMNS)];
}

export function blankCanvas(width: number, height: number): Pen {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d") as Pen;
}

export function paintShapes(): HTMLCanvasElement {
  const pitch = CELL + 2 * MARGIN;
  const pen = blankCanvas(COLUMNS * pitch, Math.ceil(SHAPES.length / COLUMNS) * pitch);
  for (const shape of SHAPES) {
    const [x, y] = cellOf(shape);
    pen.setTransform(CELL / 2, 0, 0, CELL / 2, x + CELL / 2, y + CELL / 2);
    PAINTERS[shape](pen);
  }
  return pen.canvas;
}
