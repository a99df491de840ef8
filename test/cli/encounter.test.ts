import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/build.ts";
import { wildspace } from "./command.ts";

test("the side wins the printed battle about as often as was asked, on other dice", () => {
  const { status, stdout, stderr } = wildspace(["encounter", "mirror", "--side", "BLUE", "--chance", "70%"]);
  expect([status, stderr.match(/The party wins/g).length]).toEqual([0, 1]);
  const file = join(scratchFolder(), "fight.json");
  writeFileSync(file, stdout);
  const { sides } = JSON.parse(wildspace(["forecast", file, "--runs=300", "--seed=99", "--json"]).stdout);
  expect(Math.abs(sides.find(({ name }) => name === "Blue").wins / 3 - 70)).toBeLessThanOrEqual(10);
});

test("--offers describes that many, of which the first is the one found alone, and prints the chosen one", () => {
  const asked = ["encounter", "galleon", "--side", "Corsairs", "--chance", "50"];
  const [one, two] = [wildspace(asked), wildspace([...asked, "--offers", "2"])];
  const found = ({ stderr }) => stderr.match(/^Found: .*/gm);
  expect(found(two)).toEqual([...found(one), expect.any(String)]);
  expect(two.stderr).toContain(`Chosen: ${JSON.parse(two.stdout).name}.`);
});

test.each([
  [["classic", "--side", "Navy", "--chance", "50", "--offers", "0"], /--offers.*0 is too low/],
  [["classic", "--side", "Navy", "--chance", "50", "--sailed-by", "Cats"], /"Cats".*Elves/],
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
