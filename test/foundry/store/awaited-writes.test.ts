import { range } from "es-toolkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { host, useHost } from "../../../src/foundry/host.ts";
import { commandLanded, expectWrites, noteChange } from "../../../src/foundry/sheets/base/awaited-writes.ts";
import { storeEntry, watchHistory } from "../../../src/foundry/store/history.ts";
import { RULED } from "../../../src/foundry/store/ruled.ts";
import { SILENCE_MS } from "../../../src/referee/waiting.ts";

test("drawing waits for a fleet's writes for as long as they keep coming, and no longer", async () => {
  const [hooks, hostBefore] = [new Map(), host];
  vi.useFakeTimers();
  vi.stubGlobal("Hooks", { on: (name, listener) => hooks.set(name, listener) });
  vi.stubGlobal("game", { settings: { get: () => ({}), set: () => Promise.resolve() } });
  useHost({ id: "wildspace" } as never);
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    useHost(hostBefore);
  });
  watchHistory(expectWrites);
  const changes = range(12).map((ship) => ({ path: ["ships", `${ship}`, "speed"], before: 0, after: 1 }));
  const entry = { id: "round", changes } as never;
  await storeEntry(entry);
  expectWrites(entry);
  const drawn = [];
  void noteChange().then(() => drawn.push("canvas"));
  void commandLanded().then(() => drawn.push("windows"));
  const writeAfterAWhile = async (options: object) => {
    await vi.advanceTimersByTimeAsync(0.75 * SILENCE_MS);
    hooks.get("updateActor")({}, {}, options);
  };

  for (let write = 0; write < 4; write++) await writeAfterAWhile(RULED);
  // An edit by hand is no sign that the referee is still at work.
  await writeAfterAWhile({});
  expect(drawn).toEqual([]);
  await vi.advanceTimersByTimeAsync(0.5 * SILENCE_MS);
  expect(drawn).toEqual(["canvas", "windows"]);
});
