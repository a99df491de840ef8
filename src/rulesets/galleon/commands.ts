// Space Galleon's own commands. Each is defined beside its rule.
export { carryOutOrders } from "./acting.ts";
export { declare, finishDeclaring, takePost, withdraw } from "./declaring.ts";
export { damageModule, setDistance, setModule, unlock } from "./gm-commands.ts";
export { refit } from "./repairs.ts";
