import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/build.ts";
import { wildspace } from "./command.ts";

test("the side wins the printed battle about as often as was asked, on other dice", () => {
  const { status, stdout, stderr } = wildspace(["encounter", "mirror", "--side", "BLUE", "--chance", "70%"]);
  expect([status, stderr.match(/The party wins/g).length]).toEqual([0, 3]);
  const file = join(scratchFolder(), "fight.json");
  writeFileSync(file, stdout);
  const { sides } = JSON.parse(wildspace(["forecast", file, "--runs=300", "--seed=99", "--json"]).stdout);
  expect(Math.abs(sides.find(({ name }) => name === "Blue").wins / 3 - 70)).toBeLessThanOrEqual(10);
});

test.each([
  [["classic", "--chance", "50"], /--side NAME/],
  [["classic", "--side", "Elves", "--chance", "50"], /no side "Elves". Its sides are: Navy, Pirates/],
  [["classic", "--side", "Navy", "--chance", "100"], /chance.*99/],
  [["classic", "--side", "Navy", "--chance", "50", "--terrain", "lava"], /terrain.*asteroids/],
  [["galleon", "--side", "Corsairs", "--chance", "50", "--terrain", "rubble"], /needs a hex map/],
])("encounter %j is refused with its cause", (args, cause) => {
  expect(wildspace(["encounter", ...args])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(cause),
  });
});
