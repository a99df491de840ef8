/** Before a ship that flies itself takes its turn: long enough to see whose turn it is. */
export const AUTOPILOT_PAUSE_MS = 600;
