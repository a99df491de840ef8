const SQRT3 = Math.sqrt(3);

/** Offsets are `{i: row, j: column}`. Methods take an offset, a point or, on hexes, a cube. */
export class BaseGrid {
  constructor({ type, size, distance = 1, units = "" }) {
    Object.assign(this, { type, size, sizeX: size, sizeY: size, distance, units });
  }
  get isGridless() {
    return this instanceof GridlessGrid;
  }
  get isSquare() {
    return this instanceof SquareGrid;
  }
  get isHexagonal() {
    return this instanceof HexagonalGrid;
  }
  getTopLeftPoint(coordinates) {
    const { x, y } = this.getCenterPoint(coordinates);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }
  getVertices(coordinates) {
    const centre = this.getCenterPoint(coordinates);
    return this.getShape().map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }));
  }
}

export class GridlessGrid extends BaseGrid {
  getOffset({ i, j, x, y }) {
    return i === undefined ? { i: Math.floor(y), j: Math.floor(x) } : { i, j };
  }
  getCenterPoint({ i, j, x = j, y = i }) {
    return { x, y };
  }
  getTopLeftPoint(coordinates) {
    return this.getCenterPoint(coordinates);
  }
  getShape() {
    return [];
  }
}

export class SquareGrid extends BaseGrid {
  getOffset({ i, j, x, y }) {
    return i === undefined ? { i: Math.floor(y / this.size), j: Math.floor(x / this.size) } : { i, j };
  }
  getCenterPoint(coordinates) {
    const { i, j } = this.getOffset(coordinates);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }
  getShape() {
    const half = this.size / 2;
    return [-half, half, half, -half].map((x, corner) => ({ x, y: corner < 2 ? -half : half }));
  }
}

export class HexagonalGrid extends BaseGrid {
  constructor({ columns = false, even = false, ...config }) {
    super({ ...config, type: (columns ? 4 : 2) + Number(even) });
    Object.assign(this, { columns, even });
    this[columns ? "sizeX" : "sizeY"] *= 2 / SQRT3;
  }

  static cubeDistance(a, b) {
    return (Math.abs(a.q - b.q) + Math.abs(a.r - b.r) + Math.abs(a.q + a.r - b.q - b.r)) / 2;
  }

  static cubeRound(cube) {
    const rounded = { q: Math.round(cube.q), r: Math.round(cube.r), s: Math.round(cube.s) };
    const error = (axis) => Math.abs(rounded[axis] - cube[axis]);
    const [worst] = ["q", "r", "s"].sort((a, b) => error(b) - error(a));
    rounded[worst] -= rounded.q + rounded.r + rounded.s;
    return { q: rounded.q | 0, r: rounded.r | 0, s: rounded.s | 0 };
  }

  /** How far a column's (or row's) offsets run ahead of its cube coordinate. */
  #stagger(line) {
    return (line + (this.even ? 1 : -1) * (line & 1)) >> 1;
  }

  pointToCube({ x, y }) {
    const [across, along] = this.columns ? [x, y] : [y, x];
    const line = (across / this.size - 1 / SQRT3) / (SQRT3 / 2);
    const place = along / this.size - (line + Number(this.even)) / 2;
    const [q, r] = this.columns ? [line, place] : [place, line];
    return { q, r, s: 0 - q - r };
  }

  cubeToPoint({ q, r }) {
    const [line, place] = this.columns ? [q, r] : [r, q];
    const across = ((line * SQRT3) / 2 + 1 / SQRT3) * this.size;
    const along = (place + (line + Number(this.even)) / 2) * this.size;
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  getCube(coordinates) {
    const { i, j } = coordinates;
    if (i === undefined && coordinates.q === undefined)
      return HexagonalGrid.cubeRound(this.pointToCube(coordinates));
    const { q, r } = i === undefined ? coordinates : this.#offsetToAxial(i, j);
    return HexagonalGrid.cubeRound({ q, r, s: 0 - q - r });
  }

  #offsetToAxial(i, j) {
    return this.columns ? { q: j, r: i - this.#stagger(j) } : { q: j - this.#stagger(i), r: i };
  }

  getOffset(coordinates) {
    const { q, r } = this.getCube(coordinates);
    return this.columns ? { i: r + this.#stagger(q), j: q } : { i: r, j: q + this.#stagger(r) };
  }

  getCenterPoint(coordinates) {
    return this.cubeToPoint(this.getCube(coordinates));
  }

  /** Clockwise on screen, from the left vertex on columns and the top one on rows. */
  getShape() {
    return Array.from({ length: 6 }, (_, corner) => {
      const angle = ((corner + (this.columns ? 3 : 4.5)) * Math.PI) / 3;
      return { x: (Math.cos(angle) * this.size) / SQRT3, y: (Math.sin(angle) * this.size) / SQRT3 };
    });
  }
}

export function gridFor(config) {
  if (config.type < 2) return new (config.type ? SquareGrid : GridlessGrid)(config);
  return new HexagonalGrid({ ...config, columns: config.type >= 4, even: config.type % 2 === 1 });
}
