import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { built } from "../support/build.ts";
import { refusedWith, wildspace } from "./command.ts";

const onPort = (PORT) => ({ env: { ...process.env, PORT } });

async function serve(port) {
  const server = spawn(process.execPath, [built("cli"), "practice"], onPort(port));
  onTestFinished(() => server.kill());
  const [output] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
  expect(String(output)).toContain("http://127.0.0.1:");
  return new URL(/http\S+/.exec(output)[0]);
}

describe("wildspace practice", () => {
  it("serves the page, the pictures and the samples at the URL that it prints", async () => {
    const url = await serve("0");
    const get = (path) => fetch(new URL(path, url));
    expect(await (await get("?battle=classic")).text()).toContain("<script");
    expect((await get("systems/wildspace/assets/ships/wasp.svg")).headers.get("content-type")).toBe(
      "image/svg+xml",
    );
    expect(await (await get("systems/wildspace/battles/classic.json")).json()).toMatchObject({
      ruleset: "classic",
    });
    expect((await get("systems/wildspace/battles/none.json")).status).toBe(404);
  });

  it("says when PORT is taken", async () => {
    const { port } = await serve("0");
    expect(wildspace(["practice"], onPort(port))).toEqual(
      refusedWith(new RegExp(`Port ${port} is already in use`)),
    );
  });

  it.each(["eighty", "-1", "65536", "80.5"])("refuses PORT=%s", (port) => {
    expect(wildspace(["practice"], onPort(port))).toEqual(refusedWith(/PORT must be a whole number/));
  });
});
