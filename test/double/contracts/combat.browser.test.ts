import { describe, expect, test } from "vitest";
import { contractsOf, outcomeOf, shareWorld } from "../fixture.ts";

const shared = shareWorld();
const contract = contractsOf(shared);

/** Makes `combat` list the turn events that it gets in `events`. */
const WATCHED = `const [combat, events] = [await newCombat(), []];
  for (const name of ["EndTurn", "EndRound", "StartRound", "StartTurn", "Enter", "Exit"])
    combat["_on" + name] = async (subject) => void events.push(name + " " + (subject.name ?? subject.round));`;

describe("turns", () => {
  contract(
    "a combat begins in round 1 with its highest initiative",
    "T combat Combat#startCombat, #_sortCombatants",
    `const combat = await newCombat();
     const before = [combat.round, combat.turn, combat.started];
     await combat.startCombat();
     return [before, combat.round, combat.turn, combat.combatant.name]`,
    [[0, null, false], 1, 0, "A"],
  );
  contract(
    "the turn events come in order",
    "T combat Combat#_manageTurnEvents",
    `${WATCHED} await combat.update({ round: 1, turn: 2 }, { turnEvents: false });
     await combat.nextTurn();
     return () => events`,
    ["EndTurn C", "EndRound 1", "StartRound 2", "StartTurn A"],
  );
  contract(
    "going back fires no turn event",
    "#11997",
    `${WATCHED} await combat.update({ round: 2, turn: 1 }, { turnEvents: false });
     await combat.previousTurn();
     await combat.previousRound();
     return () => events`,
    [],
  );
  contract(
    "the clicker's hooks come before the write, and combatTurnChange after it",
    "T hooks combatStart, combatTurn, combatRound",
    `const combat = await newCombat(["A", "B"]);
     const heard = hear("combatStart", "combatTurn", "combatRound", "preUpdateCombat", "combatTurnChange");
     for (const step of ["startCombat", "nextTurn", "nextTurn"]) await combat[step]();
     return heard`,
    ["combatStart", "combatTurn", "combatRound"].flatMap((hook) => [
      hook,
      "preUpdateCombat",
      "combatTurnChange",
    ]),
  );
  contract(
    "a round's worldTime option advances the clock",
    "T14 combat TurnWorldTime",
    `const [combat, before] = [await newCombat(), game.time.worldTime];
     await combat.update({ round: 1, turn: 0 }, { worldTime: { delta: 60 } });
     return () => game.time.worldTime - before`,
    60,
  );
  contract(
    "the world's calendar gives the length of a day",
    "T time GameTime#calendar; T calendar CalendarData.ConfigDays",
    `const { hoursPerDay, minutesPerHour, secondsPerMinute } = game.time.calendar.days;
     return [hoursPerDay, minutesPerHour, secondsPerMinute]`,
    [24, 60, 60],
  );
  contract(
    "a new initiative leaves the turn with its holder",
    "T combat Combat#setInitiative; #12990",
    `${WATCHED} await combat.update({ round: 1, turn: 0 }, { turnEvents: false });
     await combat.setInitiative(combat.combatants.getName("C").id, 99);
     return () => [combat.turn, combat.combatant.name, events]`,
    [1, "A", []],
  );
  contract(
    "a write to combatants can set the turn",
    "T14 combatant UpdateOperation.combatTurn",
    `const combat = await (await newCombat()).startCombat();
     await combat.combatant.update({ defeated: true }, { combatTurn: 2 });
     return combat.combatant.name`,
    "C",
  );
  contract(
    "one update of the combat can change its combatants and its turn",
    "#10501",
    `const combat = await (await newCombat()).startCombat();
     const heard = hear("preUpdateCombatant", "updateCombatant", "updateCombat");
     await combat.update({ round: 2, combatants: [{ _id: combat.turns[2].id, initiative: 99 }] });
     return [combat.turns.map(({ name }) => name), combat.combatant.name, heard]`,
    [["C", "A", "B"], "C", ["updateCombat"]],
  );
  contract(
    "Reset Initiative blanks every score, and keeps the turn with its holder",
    "#12312",
    `const combat = await newCombat();
     await combat.update({ round: 1, turn: 1 });
     await ui.combat.render();
     ui.combat.element.querySelector("[aria-label='Reset Initiative']").click();
     return () => [combat.combatants.map(({ initiative }) => initiative), combat.combatant.name]`,
    [[null, null, null], "B"],
  );
  contract(
    "a deleted token leaves the combat",
    "T combat Combat._onDeleteTokens",
    `const combat = await newCombat();
     await combat.turns[1].token.delete();
     return () => combat.turns.map(({ name }) => name)`,
    ["A", "C"],
  );
  contract(
    "joining and leaving are announced",
    "T combat Combat#_onEnter, #_onExit",
    `${WATCHED} const [late] = await combat.createEmbeddedDocuments("Combatant", [{ name: "D" }]);
     await late.delete();
     return () => events`,
    ["Enter D", "Exit D"],
  );
  contract(
    "activating a combat deactivates only those of the viewed scene",
    "T combat Combat#activate",
    `const here = await newCombat();
     const away = await Combat.create({ scene: await Scene.create({ name: "Away" }), active: true });
     await (await Combat.create({ scene: canvas.scene })).activate();
     return [here.active, away.active]`,
    [false, true],
  );

  test("turn events run on the GM's client, whoever ends the turn [T combat Combat#_onStartTurn]", async () => {
    await shared.gm.run(
      `${WATCHED} globalThis.events = events; await combat.update({ round: 1, turn: 0 }, { turnEvents: false })`,
    );
    const script = `let ran = false; game.combat._onStartTurn = () => (ran = true); await game.combat.nextTurn(); return () => ran`;
    expect(await outcomeOf(await shared.seat("Ann"), script)).toBe(false);
    expect(await shared.gm.run("return events")).toEqual(["EndTurn A", "StartTurn B"]);
  });

  test("a player changes their own combatant's initiative, and not the combat's flags [#10501]", async () => {
    const ann = await shared.seat("Ann");
    await shared.gm.run(
      `await (await newCombat()).combatants.getName("A").actor.update({ "ownership.${ann.userId}": 3 })`,
    );
    const script = `const rank = (name) => () => game.combat.combatants.getName(name).update({ initiative: 1 });
      return [await refuses(rank("A")), await refuses(rank("B")), await refuses(() => game.combat.setFlag("orchard", "won", 1))]`;
    expect(await outcomeOf(ann, script)).toEqual([false, true, true]);
  });
});

describe("movement history", () => {
  const MOVED = `const combat = await (await newCombat()).startCombat();
    const tokens = combat.turns.map(({ token }) => token);
    await canvas.scene.updateEmbeddedDocuments("Token", tokens.map(({ id }) => ({ _id: id, x: 1200 })), { animate: false });
    const recorded = () => tokens.map(({ movementHistory }) => movementHistory.length > 0);`;

  contract(
    "only a started combat records moves",
    "#11730",
    `const { token } = (await newCombat()).turns[0];
     await token.update({ x: 1200 }, { animate: false });
     return token.movementHistory`,
    [],
  );
  contract(
    "a turn's start clears that token's",
    "T combat Combat#_clearMovementHistoryOnStartTurn",
    `${MOVED} await combat.nextTurn(); return recorded`,
    [true, false, true],
  );
  contract(
    "nothing is cleared with turnEvents off",
    "T14 combat UpdateOperation.turnEvents",
    `${MOVED} await combat.update({ turn: 1 }, { turnEvents: false }); return recorded`,
    [true, true, true],
  );
  contract(
    "leaving the combat clears that token's",
    "T combat Combat#_clearMovementHistoryOnExit",
    `${MOVED} await combat.turns[2].delete(); return recorded`,
    [true, true, false],
  );
  contract(
    "all are cleared on request",
    "T combat Combat#clearMovementHistories",
    `${MOVED} await combat.clearMovementHistories(); return recorded`,
    [false, false, false],
  );
  contract(
    "all are cleared when the combat ends",
    "inferred from #11730",
    `${MOVED} await combat.delete(); return recorded`,
    [false, false, false],
  );
});

describe("the tracker", () => {
  const writes = (render: boolean): string => `const combat = await newCombat();
    await ui.combat.render();
    const heard = hear("renderCombatTracker");
    await combat.update({ sort: 1 }, { render: ${render} });
    await combat.turns[0].update({ hidden: true }, { render: ${render} });
    await combat.turns[0].actor.update({ name: "Elm" }, { render: ${render} });
    return () => heard.length`;

  contract(
    "is drawn for a write to the combat, a combatant or its actor",
    "T token TokenDocument#_onRelatedUpdate",
    writes(true),
    3,
  );
  contract("is not drawn with render off", "T14 backend render", writes(false), 0);
  contract(
    "scrolls to a new turn, and keeps its place when drawn again",
    "T14 combat-tracker PARTS, #_onRender",
    `const combat = await newCombat([..."ABCDEFGHIJKLMNOP"]);
     await combat.update({ round: 1, turn: 15 });
     await ui.combat.render();
     const list = ui.combat.parts.tracker;
     const overhang = list.querySelector(".active").getBoundingClientRect().bottom - list.getBoundingClientRect().bottom;
     return [list.scrollTop > 0, overhang < 1]`,
    [true, true],
  );
  contract(
    "pops out as a second window that follows the same combat",
    "T14 combat-tracker CombatTracker#viewed",
    `const combat = await newCombat();
     const popout = await ui.combat.renderPopout();
     await combat.startCombat();
     return () => [popout.constructor === ui.combat.constructor, popout.element.querySelector(".active .name").textContent]`,
    [true, "A"],
  );
});

contract(
  "an effect keeps its length in rounds, and the world time at which it began",
  "T common/documents/active-effect Schema; T14 active-effect DurationSchema, and the schema of its start",
  `const lasting = game.release.generation >= 14
     ? { duration: { value: 2, units: "rounds" }, start: { time: 60 } }
     : { duration: { rounds: 2, startTime: 60 } };
   const [{ duration, start }] = await (await newTree()).createEmbeddedDocuments("ActiveEffect", [{ name: "Bloom", ...lasting }]);
   return [duration.value ?? duration.rounds, start?.time ?? duration.startTime]`,
  [2, 60],
);

describe("defeat", () => {
  contract(
    "toggleStatusEffect gives the new effect, true if there was one, and false if it removed one",
    "T14 actor Actor#toggleStatusEffect, #statuses",
    `const [tree, seen] = [await newTree(), []];
     for (const active of [true, true, false, false]) {
       const result = await tree.toggleStatusEffect("dead", { active });
       seen.push([result?.documentName ?? result, [...tree.statuses]]);
     }
     return seen`,
    [
      ["ActiveEffect", ["dead"]],
      [true, ["dead"]],
      [false, []],
      [undefined, []],
    ],
  );
  contract(
    "the status alone makes a combatant defeated, and leaves its flag and its base Actor as they were",
    "#8197; T14 combat-tracker #_prepareTurnContext",
    `const [combatant] = (await newCombat(["A"])).turns;
     await combatant.actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED);
     return [combatant.isDefeated, combatant.defeated, combatant.token.baseActor.statuses.size]`,
    [true, false, 0],
  );
  contract(
    "the tracker's skull sets and clears both the flag and the status",
    "T14 combat-tracker #_onToggleDefeatedStatus",
    `const [[combatant], seen] = [(await newCombat(["A"])).turns, []];
     for (const _ of [1, 2]) {
       await ui.combat._onToggleDefeatedStatus(combatant);
       seen.push([combatant.defeated, combatant.actor.statuses.has("dead")]);
     }
     return seen`,
    [
      [true, true],
      [false, false],
    ],
  );
});
