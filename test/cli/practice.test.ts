import { describe, expect, it } from "vitest";
import { onPort, refusedWith, serve, wildspace } from "./command.ts";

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
