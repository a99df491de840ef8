import { GalleonSheet } from "./galleon/sheet.ts";
import { ShipSheet } from "./ship/sheet.ts";

/** The sheet of each kind of vessel, by its type. Foundry stores a user's choice of sheet by its class name. */
export const VESSEL_SHEETS = { ship: ShipSheet, galleon: GalleonSheet };
