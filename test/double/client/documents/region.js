import { ArrayField, ObjectField, SetField } from "../data/fields.js";
import { fail } from "../strict.js";
import { Document } from "./document.js";
import { common, embedded, flag, heights, name, number, text, typed } from "./schema.js";

export class RegionBehavior extends Document {
  static documentName = "RegionBehavior";

  static defineSchema() {
    return { ...common(), ...typed("RegionBehavior", { base: false }), name: text(), disabled: flag() };
  }
}

function outlineOf({ type, x, y, width, height, radiusX, radiusY, points }) {
  if (type === "polygon") return new PIXI.Polygon(points);
  if (type === "rectangle") return new PIXI.Rectangle(x, y, width, height);
  return type === "ellipse" ? new PIXI.Ellipse(x, y, radiusX, radiusY) : fail(`No Region shape "${type}".`);
}

function cornersOf({ type, x, y, width, height, radiusX, radiusY, points }) {
  if (type === "polygon") return points;
  return type === "rectangle"
    ? [x, y, x + width, y + height]
    : [x - radiusX, y - radiusY, x + radiusX, y + radiusY];
}

export class RegionDocument extends Document {
  static documentName = "Region";

  static defineSchema() {
    return {
      ...common(),
      ...embedded({ behaviors: "RegionBehavior" }),
      ...(game.release.generation >= 14 && { hidden: flag(), levels: new SetField(text()) }),
      elevation: heights(null, null, game.release.generation >= 14 && { topInclusive: flag() }),
      name: name(),
      color: text("#ffffff"),
      shapes: new ArrayField(new ObjectField()),
      visibility: number(0),
    };
  }

  get bounds() {
    const corners = this.shapes.flatMap(cornersOf);
    if (corners.length === 0) return new PIXI.Rectangle();
    const [xs, ys] = [0, 1].map((axis) => corners.filter((_, index) => index % 2 === axis));
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return new PIXI.Rectangle(left, top, Math.max(...xs) - left, Math.max(...ys) - top);
  }

  #outlines = new WeakMap();

  /** Shapes are laid down in order, so a hole cuts only those before it. */
  get polygonTree() {
    const { shapes } = this;
    if (!this.#outlines.has(shapes)) this.#outlines.set(shapes, shapes.map(outlineOf));
    const outlines = this.#outlines.get(shapes);
    return {
      testPoint({ x, y }) {
        const top = shapes.findLast((_, index) => outlines[index].contains(x, y));
        return !!top && !top.hole;
      },
    };
  }
}
