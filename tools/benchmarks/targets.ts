// The table of speed targets that ends a run. Each benchmark has a process of its own, so the rows go through a file.
import { appendFileSync, existsSync, readFileSync } from "node:fs";

interface Target {
  /** What is divided by what. */
  measure: string;
  ratio: number;
  /** The largest ratio that meets the target. */
  most: number;
}

export function noteTarget(measure: string, ratio: number, most: number): void {
  const file = process.env.BENCH_TARGETS;
  if (file) appendFileSync(file, `${JSON.stringify({ measure, ratio, most })}\n`);
}

export function printTargets(file: string): void {
  if (!existsSync(file)) return;
  console.log(`\n${"Ratio".padStart(7)}${"Target".padStart(8)}`);
  for (const line of readFileSync(file, "utf8").trim().split("\n")) {
    const { measure, ratio, most } = JSON.parse(line) as Target;
    const verdict = ratio <= most ? "met   " : "missed";
    console.log(`${ratio.toFixed(2).padStart(7)}${most.toFixed(2).padStart(8)}  ${verdict}  ${measure}`);
  }
}
