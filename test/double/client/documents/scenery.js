// What lies on a scene besides tokens and Regions. It is stored, and only the tiles are drawn.
import { ArrayField, SchemaField } from "../data/fields.js";
import { Document } from "./document.js";
import { common, flag, image, number, text } from "./schema.js";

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
    return {
      ...common(),
      texture: new SchemaField({ src: image(), scaleX: number(1), scaleY: number(1), tint: text("#ffffff") }),
      x: whole(),
      y: whole(),
      width: number(0, { min: 0 }),
      height: number(0, { min: 0 }),
      sort: whole(),
      rotation: number(0, { min: 0, max: 360 }),
      locked: flag(),
    };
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
    const sense = () => number(20, { choices: [0, 10, 20, 30, 40] });
    return {
      ...common(),
      c: new ArrayField(whole(), {
        validate: (c) => c.length === 4,
        validationError: "must be a length-4 array of integer coordinates",
      }),
      move: number(20, { choices: [0, 20] }),
      sight: sense(),
      light: sense(),
      sound: sense(),
    };
  }
}
