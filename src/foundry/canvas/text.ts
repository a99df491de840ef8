export const NIGHT = 0x0e1526;
export const BRASS = 0xffc95e;

/** Centred on its position, and outlined so that it reads on any map. */
export function outlinedText(words: string, fontSize: number, fill = 0xffffff): PIXI.Text {
  const text = new PIXI.Text(words, {
    fill,
    fontSize,
    fontWeight: "bold",
    align: "center",
    stroke: NIGHT,
    strokeThickness: fontSize / 4,
    lineJoin: "round",
  });
  text.anchor.set(0.5);
  return text;
}
