// What lies on a scene besides tokens and Regions. Only its place is stored, and none of it is drawn.
import { ArrayField } from "../data/fields.js";
import { Document } from "./document.js";
import { common, number } from "./schema.js";

const whole = () => number(0, { integer: true });

export class DrawingDocument extends Document {
  static documentName = "Drawing";

  static defineSchema() {
    return { ...common(), x: number(0), y: number(0) };
  }
}

export class TileDocument extends Document {
  static documentName = "Tile";

  static defineSchema() {
    return { ...common(), x: whole(), y: whole(), width: number(0), height: number(0) };
  }
}

export class AmbientLightDocument extends Document {
  static documentName = "AmbientLight";

  static defineSchema() {
    return { ...common(), x: whole(), y: whole() };
  }
}

export class WallDocument extends Document {
  static documentName = "Wall";

  static defineSchema() {
    return { ...common(), c: new ArrayField(whole()) };
  }
}
