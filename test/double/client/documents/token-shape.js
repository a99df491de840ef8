import { CONST } from "../constants.js";

const { ELLIPSE_1, ELLIPSE_2, TRAPEZOID_1, TRAPEZOID_2 } = CONST.TOKEN_SHAPES;

/**
 * The centroid of a token that spans so many lines of hexes (rows or columns), the longest of that length.
 * It is measured across the lines, in hexes. A rectangle, or a shape that does not fit the size, gives null.
 */
export function centreAcross(shape, lines, longest) {
  if (!Number.isInteger(lines) || !Number.isInteger(longest)) return null;
  const widest = {
    [ELLIPSE_1]: Math.floor((lines - 1) / 2),
    [ELLIPSE_2]: Math.ceil((lines - 1) / 2),
    [TRAPEZOID_1]: 0,
    [TRAPEZOID_2]: lines - 1,
  }[shape];
  const lengths = Array.from({ length: lines }, (_, line) => longest - Math.abs(line - widest));
  if (!lengths.every((length) => length > 0)) return null;
  const hexes = lengths.reduce((sum, length) => sum + length);
  return lengths.reduce((sum, length, line) => sum + length * (0.5 + 0.75 * line), 0) / hexes;
}
