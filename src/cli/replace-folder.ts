import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";

/** Fills a new folder beside the old one and then swaps them, so that a failure leaves the old one whole. */
export async function replaceFolder(path: string, fill: (folder: string) => Promise<void>): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const staging = await mkdtemp(join(dirname(path), ".staging-"));
  const fresh = join(staging, "new");
  const old = join(staging, "old");
  try {
    await mkdir(fresh);
    await fill(fresh);
    if (existsSync(path)) await rename(path, old);
    await rename(fresh, path);
  } finally {
    if (existsSync(old) && !existsSync(path)) await rename(old, path);
    await rm(staging, { recursive: true });
  }
}
