import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { built, scratchFolder } from "../support/build.ts";
import { refusedWith, wildspace } from "./command.ts";

const forecast = (...args) => JSON.parse(wildspace(["forecast", ...args, "--json"]).stdout);

/** The mirror sample as a file, with its two ships changed. */
function mirrorWith(change) {
  const battle = JSON.parse(readFileSync(join(built("system"), "battles/mirror.json"), "utf8"));
  const path = join(scratchFolder(), "mine.json");
  writeFileSync(path, JSON.stringify({ ...battle, ships: change(...battle.ships) }));
  return path;
}

describe("wildspace forecast", () => {
  it("prints a sample's chances, length and losses", () => {
    const { status, stdout } = wildspace(["forecast", "mirror", "--runs", "20"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^Mirror match\n\nBlue: \d+% \(\d+% to \d+%\)\nRed: \d+%.*over by turn \d+.*Red squidship: lost in.*20 battles.*without cunning/s,
    );
  });

  it("accounts for every run with --json", () => {
    const { runs, draws, sides } = forecast("mirror", "--runs", "30");
    expect([runs, sides.map(({ name }) => name)]).toEqual([30, ["Blue", "Red"]]);
    expect(draws + sides[0].wins + sides[1].wins).toBe(30);
  });

  it("repeats by its seed", () => {
    const [first, again, other] = ["7", "7", "8"].map((seed) =>
      forecast("mirror", "--runs", "20", "--seed", seed),
    );
    expect(again).toEqual(first);
    expect(other.ships).not.toEqual(first.ships);
  });

  it("plays a battle file a thousand times, and a helpless hulk never wins", () => {
    const hulk = { hull: { value: 1, max: 45 }, weapons: {}, posts: { helm: { hands: 0 } } };
    const { runs, sides } = forecast(mirrorWith((red, blue) => [red, { ...blue, ...hulk }]));
    expect(runs).toBe(1000);
    expect(sides).toMatchObject([{ wins: 1000 }, { wins: 0 }]);
  });

  it("shows running figures on a terminal, and Ctrl+C prints what it has", async () => {
    const asTerminal = "--import=data:text/javascript,process.stderr.isTTY=true";
    const command = spawn(
      process.execPath,
      [asTerminal, built("cli"), "forecast", "mirror", "--runs=100000"],
      {
        env: { ...process.env, TERM: "xterm" },
      },
    );
    onTestFinished(() => void command.kill());
    const printed = text(command.stdout);
    const ended = once(command, "exit");
    for await (const [line] of on(command.stderr, "data"))
      if (/[1-9]\d*\/100000 · Blue: [\d.]+% \([\d.]+% to [\d.]+%\)/.test(String(line))) break;
    command.kill("SIGINT");
    expect(await printed).toMatch(/Blue: [\d.]+%.*Stopped after [1-9]\d* of 100000 battles/s);
    expect(await ended).toEqual([130, null]);
  });

  it("refuses a battle with one side", () => {
    expect(wildspace(["forecast", mirrorWith((red) => [red])])).toEqual(refusedWith(/mine\.json: .*sides/));
  });

  it.each([
    [[], /BATTLE is missing/],
    [["armada"], /no sample battle of that name.*mirror/],
    [["mirror", "--runs", "0"], /--runs.*0 is too low/],
    [["mirror", "--runs", "100001"], /--runs.*100001 is too high/],
    [["mirror", "--runs", "2.5"], /--runs.*2\.5/],
    [["mirror", "--runs", "many"], /--runs.*many/],
    [["mirror", "--runs"], /--runs.*\nUsage: wildspace forecast/],
    [["mirror", "--seed", "lucky"], /--seed.*lucky/],
    [["mirror", "--seed=-1"], /--seed.*-1 is too low/],
  ])("refuses %j", (args, message) => {
    expect(wildspace(["forecast", ...args])).toEqual(refusedWith(message));
  });
});
