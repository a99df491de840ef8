export interface MapEvents {
  /** Every ship was shifted by this many hexes, all in one direction, to keep the event's ship on the map. */
  recentred: { hexes: number };
  /** The ship is now in a hex that the map does not have. */
  leftMap: object;
}
