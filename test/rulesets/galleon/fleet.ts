import * as v from "valibot";
import { GM } from "../../../src/engine/viewer.ts";
import { trackBetween } from "../../../src/rulesets/galleon/lookup.ts";
import { compartments } from "../../../src/rulesets/galleon/modules.ts";
import { ENGLISH } from "../../../src/ui/english.ts";
import { translator } from "../../../src/ui/i18n.ts";
import { GalleonSchema } from "../../support/engine.ts";
import { type Setting, Table } from "../../support/table.ts";

export const t = translator(ENGLISH.WILDSPACE);

type Figures = Partial<v.InferInput<typeof GalleonSchema>>;

export function weapon(damage: string, nearest = 0, farthest = 6, grapples = false) {
  return {
    name: damage,
    family: "slug-thrower" as const,
    profiles: { galleon: { damage, nearest, farthest, grapples } },
  };
}

/** Modules in a line from the stern, each named by its id. */
export function inLine(modules: Record<string, [kind: string, hitPoints: number, weapon?: string]>) {
  return Object.fromEntries(
    Object.entries(modules).map(([name, [kind, hitPoints, weapon]], column) => [
      name,
      { name, kind, hitPoints, weapon, row: 1, column },
    ]),
  );
}

/** The ship of the worked examples. It has Defence 12, and its hands have +3 to hit and +2 on checks. */
export function galleon(id: string, figures: Figures = {}) {
  return v.parse(GalleonSchema, {
    id,
    name: id,
    hands: { attack: 3, skill: 2 },
    modules: inLine({
      helm: ["helm", 10],
      deckA: ["weapons-deck", 8, "gunA"],
      cargo: ["cargo-hold", 9],
      deckB: ["weapons-deck", 8, "gunB"],
      shop: ["craft-shop", 6],
    }),
    weapons: { gunA: weapon("1d6"), gunB: weapon("1d10") },
    ...figures,
  });
}

export const SHOT = { kind: "fire", weapon: "gunA", target: "b" } as const;

export function course(name: string, more = {}) {
  return { kind: "steer", course: name, ...more };
}

/** A battle whose first round has begun. Its ships are `a` and `b`, unless `galleons` says otherwise. */
export class Fight extends Table {
  constructor(a: Figures = {}, b: Figures = {}, setting: Setting = {}) {
    super([], { ruleset: "galleon", galleons: [galleon("a", a), galleon("b", b)], ...setting });
    this.play({ type: "start" });
  }

  declare(ship: string, actions: object[], viewer = GM) {
    this.play({ type: "declare", ship, actions }, [], viewer);
  }

  /** Rolls initiative so that the ships act in this order. */
  begin(...ships: string[]) {
    this.play(
      { type: "rollInitiative", ships },
      ships.map((_, index) => 20 - index),
    );
  }

  /** `a` declares, wins initiative and acts. */
  act(actions: object[], faces: number[]) {
    this.declare("a", actions);
    this.begin(...Object.keys(this.battle.galleons));
    this.play({ type: "carryOut", ship: "a" }, faces);
  }

  endRound(faces: number[] = []) {
    this.play({ type: "endRound" }, faces);
  }

  damage(ship: string, module: string, points: number, faces: number[] = []) {
    this.play({ type: "damageModule", ship, module, damage: String(points) }, faces);
  }

  set(ship: string, module: string, commands: object) {
    this.play({ type: "setModule", ship, module, ...commands });
  }

  setDistance(distance: number) {
    this.play({ type: "setDistance", ship: "a", target: "b", distance });
  }

  /** The hit points of its modules, from stern to bow. */
  plan(ship: string) {
    return compartments(this.battle.galleons[ship]).map(({ value }) => value);
  }

  module(ship: string, id: string) {
    return compartments(this.battle.galleons[ship]).find((part) => part.id === id);
  }

  track(ship = "a", other = "b") {
    return trackBetween(this.battle.galleons[ship], this.battle.galleons[other]);
  }

  slot(ship: string) {
    return this.battle.galleons[ship].slot;
  }

  whyNot(ship: string, action: object, viewer = GM) {
    return this.refused({ type: "declare", ship, actions: [action] }, viewer);
  }
}
