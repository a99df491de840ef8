import { expect, test } from "vitest";
import { button, joinAsGM, lastNotice, newWorld } from "./helpers.ts";

test(
  "a weapon that is dragged between a galleon and another vessel moves, and is undone",
  { tags: ["sweep"] },
  async () => {
    const gm = await joinAsGM(await newWorld());
    const imported = async (pack: string, name: string) => gm.importEntry(await gm.packEntry(pack, name));
    const [one, other] = [
      await imported("galleons", "Kestrel Cutter"),
      await imported("galleons", "Kestrel Cutter"),
    ];
    const ship = await imported("ships", "Hammership");
    const guns = () =>
      gm.run<string[][]>(
        `return ${JSON.stringify([one, other, ship])}.map((uuid) => fromUuidSync(uuid).items.filter(({ name }) => name === "Bow gun").map((item) => item.uuid))`,
      );
    const drag = async (from: number, to: string) => {
      await gm.drop((await guns())[from][0], await gm.openSheet(to));
      return (await guns()).map(({ length }) => length);
    };
    const modulesOf = async (uuid: string) =>
      (await gm.source(uuid)).items.filter(({ type }) => type === "module").map(({ system }) => system);
    const before = await modulesOf(one);

    expect([await drag(0, other), lastNotice(gm)]).toEqual([
      [1, 1, 0],
      expect.stringContaining("no empty Weapons Deck"),
    ]);
    expect([await drag(0, ship), await drag(1, one), await drag(2, other)]).toEqual([
      [0, 1, 1],
      [1, 0, 1],
      [1, 1, 0],
    ]);
    for (let card = 0; card < 3; card++) await gm.click(button(gm.messages, "Undo").last());
    expect([await button(gm.messages, "Undo").count(), (await guns()).map(({ length }) => length)]).toEqual([
      0,
      [1, 1, 0],
    ]);
    expect(await modulesOf(one)).toEqual(before);
  },
);
