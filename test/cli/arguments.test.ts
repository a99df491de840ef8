import { describe, expect, it } from "vitest";
import { version } from "../../package.json";
import { refusedWith, wildspace } from "./command.ts";

describe("wildspace", () => {
  it.each([[[]], [["--help"]], [["-h"]], [["help"]]])("lists its commands for %j", (args) => {
    const { status, stdout } = wildspace(args);
    expect(status).toBe(0);
    expect(stdout).toMatch(/wildspace install DIR.*wildspace practice.*wildspace replay FILE/s);
  });

  it("explains one command without running it", () => {
    const { status, stdout } = wildspace(["replay", "--help"]);
    expect(status).toBe(0);
    expect(stdout).toContain("wildspace replay FILE [--json]");
    expect(stdout).not.toContain("wildspace install");
  });

  it("prints its version", () => {
    expect(wildspace(["--version"]).stdout).toBe(`${version}\n`);
  });

  it.each([
    [["sail"], /no command "sail".*commands are: .*install/],
    [["constructor"], /no command "constructor"/],
    [["replay"], /FILE is missing.\nUsage: wildspace replay FILE/],
    [["install", ""], /DIR is missing/],
    [["replay", "my", "battle.json"], /"battle.json" is one argument too many/],
    [["replay", "classic", "--jsno"], /--jsno.*\nUsage: wildspace replay FILE/],
  ])("refuses %j", (args, message) => {
    expect(wildspace(args)).toEqual(refusedWith(message));
  });
});
