export interface TerrainEvents {
  /** It has come through this many hexes of rubble, and its helmsman's check follows. */
  rubble: { hexes: number; speed: number };
  /** It was coasting into an asteroid, and its helmsman's save follows. */
  asteroidAhead: { speed: number };
  /** Its helm has failed in dead magic. */
  helmFailed: object;
  /** A flame has burst on its own ship, in the phlogiston. */
  backfire: { name: string };
}

declare module "../../../engine/events.ts" {
  interface EventDetails extends TerrainEvents {}
}
