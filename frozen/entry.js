// The source of format-2.js. Its imports are those of the release, not of this checkout: see README.md.
import { asRolled } from "./src/engine/dice/faces.ts";
import { LocalBattle } from "./src/engine/local-battle.ts";
import { isRefusal } from "./src/engine/refusal.ts";
import { BATTLE_FILES } from "./src/formats/battle-files.ts";

export function replay(data, stop) {
  const file = BATTLE_FILES.check(data);
  if (isRefusal(file)) return { refusal: file };
  const { commands, ...opening } = file;
  const played = LocalBattle.replay(BATTLE_FILES, { ...file, commands: [] });
  const entries = [];
  for (const command of commands) {
    const refusal = played.play(command);
    if (refusal) return { refusal, number: entries.length + 1 };
    const { changes, events, dice } = played.history.at(-1);
    const stopped = stop(events);
    if (stopped) return { refusal: stopped };
    entries.push({ command: dice.length > 0 ? asRolled(command, dice) : command, changes, events });
  }
  const unused = file.dice.slice(played.toFile().dice.length);
  // As JSON, the result is unfrozen, shares nothing, and holds only what a file can.
  return JSON.parse(JSON.stringify({ opening: { ...opening, dice: unused }, entries }));
}
