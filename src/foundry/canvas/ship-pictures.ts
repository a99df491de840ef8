// The pictures that a ship's figure is made of. White ones are tinted with the side's colour.
import { BOW, PLATE, type Plate, RETICLE, RING, SIDE_MARKS, textWidth } from "../../ui/dom/map-shapes.ts";
import { css, type Picture } from "./sprite-sheet.ts";
import { BRASS, NIGHT } from "./text.ts";

type Pen = CanvasRenderingContext2D;

const WHITE = 0xffffff;
const CIRCLE = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

function stroke(pen: Pen, path: string, lineWidth: number, strokeStyle: string): void {
  Object.assign(pen, { lineWidth, strokeStyle }).stroke(new Path2D(path));
}

/** A dark rim keeps a line or a shape visible on a pale map. */
function rimmedLine(pen: Pen, path: string, width: number): void {
  stroke(pen, path, width + 6, css(NIGHT, 0.7));
  stroke(pen, path, width, css(WHITE));
}

function rimmedShape(pen: Pen, path: string, colour = WHITE): void {
  stroke(pen, path, 12, css(NIGHT));
  Object.assign(pen, { fillStyle: css(colour) }).fill(new Path2D(path));
}

function square(key: string, size: number, paint: Picture["paint"]): Picture {
  return { key, width: size, height: size, detail: 0.8, paint };
}

export const PICTURES = {
  ring: square("ring", 2.2 * RING, (pen) => rimmedLine(pen, CIRCLE(RING), 7)),
  wreck: square("wreck", 2.2 * RING, (pen) => {
    pen.setLineDash([14, 25.3]);
    rimmedLine(pen, CIRCLE(RING), 6);
  }),
  /** The active ship has a second ring, which glows. */
  halo: square("halo", 3.2 * RING, (pen) => {
    Object.assign(pen, { shadowColor: css(BRASS), shadowBlur: 22 });
    for (const colour of [BRASS, BRASS, WHITE]) stroke(pen, CIRCLE(1.15 * RING), 9, css(colour));
  }),
  bow: square("bow", 2.9 * RING, (pen) => rimmedShape(pen, BOW)),
  reticle: square("reticle", 2.5 * RING, (pen) => rimmedLine(pen, RETICLE, 11)),
  knot: square("knot", 60, (pen) => rimmedShape(pen, CIRCLE(20), BRASS)),
};

export function markPicture(mark: string): Picture {
  return square(`mark ${mark}`, 76, (pen) => rimmedShape(pen, SIDE_MARKS[mark] ?? ""));
}

/** A few outlined words or figures, as high as a nameplate. */
export function wordsPicture(text: string): Picture {
  const paint = (pen: Pen): void => {
    Object.assign(pen, { font: PLATE.font, textAlign: "center", lineWidth: 3, strokeStyle: css(NIGHT) });
    pen.strokeText(text, 0, 1);
    Object.assign(pen, { fillStyle: css(WHITE) }).fillText(text, 0, 1);
  };
  return { key: `words ${text}`, width: textWidth(text) + 6, height: PLATE.height, detail: 3, paint };
}

export interface PlateStyle {
  colour: number;
  mark: string;
  active: boolean;
  targeted: boolean;
}

/** The active ship's plate is dark on light, and the target's has a white frame. */
export function platePicture({ text, indent, width }: Plate, style: PlateStyle): Picture {
  const { colour, mark, active, targeted } = style;
  const { height } = PLATE;
  const paint = (pen: Pen): void => {
    const plate = new Path2D();
    plate.roundRect(1 - width / 2, 1 - height / 2, width - 2, height - 2, 4);
    Object.assign(pen, { fillStyle: active ? css(colour) : css(NIGHT, 0.88) }).fill(plate);
    const frame = targeted ? css(WHITE) : css(colour, active ? 1 : 0.55);
    Object.assign(pen, { lineWidth: targeted ? 2 : 1, strokeStyle: frame }).stroke(plate);
    Object.assign(pen, { font: PLATE.font, fillStyle: css(active ? NIGHT : WHITE) });
    pen.fillText(text, indent - width / 2, 0.5);
    pen.transform(0.2, 0, 0, 0.2, PLATE.mark - width / 2, 0);
    Object.assign(pen, { fillStyle: css(active ? NIGHT : colour) }).fill(new Path2D(SIDE_MARKS[mark]));
  };
  return { key: JSON.stringify([text, style]), width, height, detail: 2, paint };
}
