import { describe, expect, test } from "vitest";
import { at, player } from "../../../support/fleet.ts";
import { blow, brawl, fireball, moment, moments, threeShips } from "./boarding.ts";

const READY = { type: "ready", ship: "hammer", who: "wizard" } as const;
const AT_WASP = fireball("wizard", "wasp");

describe("in simple mode", () => {
  test.each([
    [2, 0, 2],
    [3, 0, 1],
    [0, 1, 1],
  ])("at own speed %i and the target's %i a character has %i standard actions", (own, theirs, actions) => {
    const table = threeShips({ hammer: { speed: own }, wasp: { speed: theirs } });
    table.edit(({ order }) => (order.active = "hammer"));
    for (let action = 0; action < actions; action++) table.play(AT_WASP);
    expect(table.refused(AT_WASP)).toBe("actionSpent");
    table.play(fireball("marine", "wasp"));
  });

  test("one move a turn, and both come back with the next", () => {
    const table = threeShips({
      wasp: { side: "navy", position: at(0, 0), speed: 0 },
      hammer: { side: "navy" },
    });
    const cross = (target: string) => ({ type: "cross", ship: "hammer", target, who: ["wizard"] }) as const;
    expect(table.refused(cross("wasp"))).toBe("notYourTurn");
    table.endTurn();
    table.play(cross("wasp"));
    expect(table.refused(cross("hammer"))).toBe("moveSpent");
    moments(table, 3);
    table.play(cross("hammer"));
    expect(table.ship("hammer").posts.party1).toBeUndefined();
  });

  test("a spell reaches another ship's crew by its range, but not its helmsman, and a sword does not", () => {
    const table = threeShips({
      squid: { position: at(4, 0), posts: { deck: { hands: 5 } } },
      wasp: { posts: { deck: { hands: 5 } } },
    });
    table.endTurn();
    expect(table.refused(blow("hammer", "wizard", "wasp", "post:deck"))).toBe("outOfMelee");
    expect(table.refused(blow("hammer", "wizard", "wasp", "post:helm", "fireball"))).toBe("notExposed");
    expect(table.refused(blow("hammer", "wizard", "squid", "post:deck", "fireball"))).toBe("beyondReach");
    // 8 damage on three hands of 6 hit points, of whom one saves at +1.
    table.play(blow("hammer", "wizard", "wasp", "post:deck", "fireball"), [4, 4, 16, 15, 2, 1]);
    expect(table.ship("wasp").posts.deck).toMatchObject({ hands: 3, wounds: [4] });
  });

  test("a teleport is the sorcerer's action, so a fireball on arrival needs the GM's grant", () => {
    const table = threeShips({ hammer: { speed: 1 } });
    moments(table, 2);
    table.play({ type: "cross", ship: "squid", target: "hammer", who: ["sorcerer"], teleport: true });
    const blast = blow("squid", "sorcerer", "hammer", "marine", "fireball");
    expect(table.refused(blast)).toBe("actionSpent");
    expect(table.refused({ type: "grant", ship: "squid", who: "sorcerer" }, player("squid"))).toBe("gmOnly");
    table.play({ type: "grant", ship: "squid", who: "sorcerer" });
    table.play(blast, [5, 6, 3, 20]);
    expect(table.hitPoints("marine")).toBe(19);
    expect(table.refused(blast)).toBe("actionSpent");

    table.endTurn();
    table.endTurn([18, 12, 9, 20]);
    expect(moment(table)).toBe("1 sorcerer");
    expect(table.ship("squid").slot?.host).toBeNull();
  });
});

describe("in character rounds", () => {
  test("a ship action is readied in round 1, released with the ship's, and leaves only a move in round 2", () => {
    const table = brawl();
    table.endTurn();
    expect(table.refused(AT_WASP)).toBe("mustReady");
    table.play(READY);
    expect(table.refused(AT_WASP)).toBe("actionSpent");
    moments(table, 2);
    expect(table.refused(fireball("marine", "wasp"))).toBe("notTheirRound");
    table.play(AT_WASP);
    expect(table.hull("wasp")).toBe(96);
    expect(moments(table, 2).at(-1)).toBe("2 wizard");
    expect(table.refused(blow("hammer", "wizard", "hammer", "marine"))).toBe("moveOnly");
    expect(moments(table, 5).at(-1)).toBe("1 wizard");
    table.play(READY);
  });

  test("kept up through round 2, it stops the enemy's move at the hex in reach and goes off there", () => {
    const table = brawl({ wasp: { position: at(0, 5, 3), speed: 3 } });
    table.endTurn();
    table.play(READY);
    moments(table, 2);
    expect(table.refused(AT_WASP)).toBe("beyondReach");
    expect(moments(table, 5).at(-1)).toBe("wasp");

    const sail = { type: "sail", ship: "wasp", to: { q: 0, r: 1 } } as const;
    table.play(sail);
    expect(table.the("waylaid")).toMatchObject({ names: ["wizard"], stopped: true });
    expect(table.ship("wasp").position).toEqual(at(0, 3, 3));
    table.play(AT_WASP, [], player("wizard"));
    table.play(sail);
    expect(table.ship("wasp").position).toEqual(at(0, 1, 3));
    expect(moments(table, 2).at(-1)).toBe("1 wizard");
    expect(table.refused(READY)).toBe("moveOnly");
  });

  test("a still target is acted on in each round, unreadied and with no aftermath", () => {
    const table = brawl({ wasp: { speed: 0 } });
    table.endTurn();
    table.play(AT_WASP);
    moments(table, 4);
    table.play(AT_WASP);
    expect(table.hull("wasp")).toBe(92);
  });

  test("a sword hits on its own bonus, and a confirmed 20 doubles it", () => {
    const table = brawl();
    table.endTurn();
    table.play(blow("hammer", "wizard", "hammer", "marine"), [20, 7, 3, 4]);
    expect(table.hitPoints("marine")).toBe(23);
    expect(table.refused(blow("hammer", "wizard", "hammer", "marine"))).toBe("actionSpent");
  });
});

describe("a boarding", () => {
  const alongside = (speed = 0) =>
    threeShips({
      wasp: { position: at(0, 0), posts: { deck: { hands: 6 } } },
      hammer: { speed, posts: { deck: { hands: 2 } } },
    });
  const BOARD = { type: "cross", ship: "wasp", target: "hammer", who: ["post:deck"], hands: 4 } as const;
  const PRIZE = { type: "takePrize", ship: "wasp", target: "hammer" } as const;

  test("needs a ship that is alongside and held", () => {
    expect(alongside(2).refused(BOARD)).toBe("notHeld");
    expect(threeShips({ wasp: { posts: { deck: { hands: 6 } } } }).refused(BOARD)).toBe("notAlongside");
  });

  test("sends hands as one row, who strike one victim until it drops, take the prize and come home", () => {
    const table = alongside();
    table.play(BOARD);
    expect(table.refused(PRIZE)).toBe("stillDefended");
    // The hammership's pilot and deck, then the wasp's deck and its boarders.
    table.endTurn([10, 5, 2, 20]);
    expect(moment(table)).toBe("1 post:party1");
    // +1 against AC 12: hits for 4 and 2, a miss, and a hit for 5.
    table.play(
      { type: "strike", ship: "wasp", who: "post:party1", marks: [{ ship: "hammer", who: "post:deck" }] },
      [11, 4, 15, 2, 10, 12, 5],
    );
    expect(table.ship("hammer").posts.deck).toMatchObject({ hands: 1, wounds: [5] });

    expect(table.refused({ type: "surrender", ship: "hammer" }, player("wasp"))).toBe("notYourShip");
    table.play({ type: "surrender", ship: "hammer" }, [], player("hammer"));
    table.play(PRIZE, [], player("wasp"));
    expect(table.ship("hammer")).toMatchObject({ side: "pirates", slot: { defeated: false, host: null } });
    expect(table.refused(PRIZE)).toBe("sameSide");
    table.play({ type: "standDown", ships: ["wasp"] });
    expect(table.ship("wasp").posts).toMatchObject({ deck: { hands: 6 } });
    expect(table.ship("wasp").posts.party1).toBeUndefined();
  });
});
