import { createHash } from "node:crypto";

/** A Foundry id that is the same in every build, so that links to a pack outlive an update. */
export function stableId(...path: (string | number)[]): string {
  return createHash("sha256").update(path.join("/")).digest("hex").slice(0, 16);
}
