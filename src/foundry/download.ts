// Fetches the scripts that are left out of the start script.
import { isRefusal, type Refusal, refusal } from "../engine/refusal.ts";
import { warn } from "./i18n.ts";
import { reasonOf } from "./tools/failure.ts";

/** A bare `() => import("…")`. It must give the whole module, because a second try does. */
type Load<Script> = () => Promise<Script>;

/** How many second tries have failed, by the script's address. */
const failures = new Map<string, number>();

/** Asks for a script again with a query added, because Chromium never fetches an address again once it has failed. */
async function tryAgain<Script>(error: unknown): Promise<Script> {
  const [address] = /https?:\S+\.js$/.exec(reasonOf(error)) ?? [];
  if (!address) throw error;
  const failed = failures.get(address) ?? 0;
  try {
    return (await import(/* @vite-ignore */ `${address}?try=${failed}`)) as Script;
  } catch {
    failures.set(address, failed + 1);
    throw error;
  }
}

/** Gives a script's exports, or the reason that it could not be fetched. The next call then tries afresh. */
export async function download<Script extends object>(load: Load<Script>): Promise<Script | Refusal> {
  try {
    return await load().catch(tryAgain<Script>);
  } catch (error) {
    return refusal("notDownloaded", { reason: reasonOf(error) });
  }
}

export async function downloadOrWarn<Script extends object>(load: Load<Script>): Promise<Script | undefined> {
  const script = await download(load);
  if (!isRefusal(script)) return script;
  warn(script);
  return undefined;
}
