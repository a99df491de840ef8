import { applyCommand } from "../src/engine/apply-command.ts";
import { seededDice } from "../src/engine/dice/seeded.ts";
import { LocalBattle } from "../src/engine/local-battle.ts";
import { sidesLeft } from "../src/engine/status.ts";
import { GM } from "../src/engine/viewer.ts";
import { playBatch } from "../src/forecast/play.ts";
import { quantile } from "../src/forecast/view.ts";
import { BATTLE_FILES } from "../src/formats/battle-files.ts";
import { AUTOPILOTS } from "../src/rulesets/autopilots.ts";
import { RULESETS } from "../src/rulesets/index.ts";
import { armedStock, pairBattle, playPairs } from "./benchmarks/pairs.ts";
import { readLibrary } from "./packs/library.ts";

const LIB = readLibrary(".");
const [mode, ...a] = process.argv.slice(2);
const show = (n, t) =>
  console.log(
    n,
    t.wins.map((w) => Math.round((100 * w) / t.runs)).join("/"),
    "med",
    quantile(t, 0.5),
    "und",
    t.rounds[199] ?? 0,
    t.losses
      .map((l) =>
        ["lost", "fled", "boarded", "taken"].map((k) => Math.round((100 * l[k]) / t.runs)).join(","),
      )
      .join(" | "),
  );
if (mode === "pairs")
  for (const spec of a.slice(1)) {
    const [r, h] = spec.split(":");
    const s = performance.now();
    const { pairs, all } = playPairs(r, !!h, +a[0]);
    console.log(
      spec,
      "median",
      quantile(all, 0.5),
      "p90",
      quantile(all, 0.9),
      "und",
      all.rounds[199] ?? 0,
      "/",
      all.runs,
      Math.round(performance.now() - s),
      "ms",
    );
    console.log(
      "  ",
      pairs
        .filter((p) => p.median > 32 || p.undecided)
        .sort((x, y) => y.median - x.median)
        .slice(0, 22)
        .map((p) => p.names.replace(" and ", "/") + " " + p.median + (p.undecided ? "!" + p.undecided : ""))
        .join(", "),
    );
  }
if (mode === "samples") {
  const { battles } = readLibrary(".");
  for (const [n, f] of battles)
    if (a.length < 2 || a.includes(n)) {
      const s = performance.now();
      const b = LocalBattle.replay(BATTLE_FILES, f).battle;
      show(n, playBatch({ battle: b, seed: 1, from: 0, runs: +a[0] }));
      console.log("   ", Math.round(performance.now() - s), "ms");
    }
}
if (mode === "galleons") {
  const g = [...readLibrary(".").vessels.galleons.values()].sort((x, y) => x.size - y.size);
  g.forEach((x, i) =>
    g
      .slice(i)
      .forEach((y) =>
        show(
          x.name + "/" + y.name,
          playBatch({ battle: pairBattle("galleon", [x, y], !!a[1]), seed: 1, from: 0, runs: +a[0] }),
        ),
      ),
  );
}
if (mode === "trace") {
  const [r, h] = a[0].split(":");
  const st = armedStock(r);
  const pair = [a[1], a[2]].map((n) => st.find((s) => s.name === n));
  for (let seed = 1; seed < 60; seed++) {
    const b = pairBattle(r, pair, !!h);
    b.selfFlying = ["ship0", "ship1"];
    const c = RULESETS.context(b, GM),
      d = seededDice(seed),
      out = [];
    applyCommand(c, { type: "start" }, d);
    while (b.order.round < 200 && sidesLeft(c).length > 1) {
      const l = [];
      const who = b.order.active;
      const r0 = b.order.round;
      for (const m of AUTOPILOTS.nextTurn(c)) {
        const ev = applyCommand(c, m, d);
        if (m.type != "endTurn")
          l.push(
            m.type +
              (m.steps ? ":" + m.steps.map((s) => (s[0] == "f" ? "f" + s[5] : s.slice(0, 2))).join("") : "") +
              (ev.some((e) => e.hit) ? "*" : ""),
          );
      }
      const s = b.ships[who];
      if (s)
        out.push(
          `${r0} ${who} h${s.hull.value} d${s.posts.deck.hands} (${s.position.q},${s.position.r},${s.position.heading}) v${s.speed} ${l.join(" ")}`,
        );
    }
    if (b.order.round > +a[3]) {
      console.log(out.slice(+a[4] || 0, (+a[4] || 0) + 36).join("\n"));
      break;
    }
  }
}
if (mode === "try") {
  const { battles } = readLibrary(".");
  for (const code of a.slice(2)) {
    const f = structuredClone(battles.get(a[0]));
    const S = Object.fromEntries(f.ships.map((s) => [s.id, s]));
    new Function("S", "f", "add", code)(S, f, (n, q, r, heading, side = "Pirates") =>
      f.ships.push(
        (S[n + "2"] = {
          ...structuredClone(LIB.vessels.ships.get(n)),
          id: n + "2",
          side,
          speed: 2,
          position: { q, r, heading },
          hidden: false,
        }),
      ),
    );
    const l = LocalBattle.replay(BATTLE_FILES, f);
    if (!l.battle) {
      console.log(l);
      continue;
    }
    show(code.slice(0, 60), playBatch({ battle: l.battle, seed: 1, from: 0, runs: +a[1] }));
  }
}
