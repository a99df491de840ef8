import type { Placed, Seat } from "../double/seat.ts";

/** Each shaded hex, as its cube coordinates from the ship's hex, with its label. */
export function shading(seat: Seat, { token }: Placed) {
  return seat.run<Record<string, string>>(`
    const ship = canvas.grid.getCube((await fromUuid("${token}")).getCenterPoint());
    const hexes = canvas.interface.getChildByName("wildspace-overlay")?.children ?? [];
    return Object.fromEntries(hexes.map(({ x, y, name }) => {
      const { q, r } = canvas.grid.getCube({ x, y });
      return [[q - ship.q, r - ship.r].join(), name];
    }));`);
}
