import type { BattleFile, BattleFiles } from "./battle-file.ts";
import type { Dice } from "./dice/dice.ts";
import { seededDice } from "./dice/seeded.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { type CommandSource, type Outcome, resolve } from "./resolve.ts";
import type { PlayableContext } from "./ruleset.ts";
import type { Battle } from "./state/battle.ts";

export interface Played extends Outcome {
  /** The faces that it drew from the dice, leaving out those typed into the command. */
  drawn: number[];
}

/** A battle file's command that the rules refuse, counted from 1. */
export interface BrokenReplay {
  number: number;
  refusal: Refusal;
}

/** A battle played in memory by one person who commands every ship. */
export class LocalBattle {
  readonly history: Played[] = [];
  readonly #file: BattleFile;
  readonly #opening: PlayableContext;
  readonly #seeded: Dice;
  #scriptedUsed = 0;

  private constructor(file: BattleFile, opening: PlayableContext) {
    this.#file = file;
    this.#opening = opening;
    // Offset, so that a saved battle does not go on with the very dice that it began with.
    this.#seeded = seededDice(file.seed + file.dice.length);
  }

  static replay(files: BattleFiles, file: BattleFile): LocalBattle | BrokenReplay {
    const local = new LocalBattle(file, files.opening(file));
    for (const [index, command] of file.commands.entries()) {
      const refusal = local.play(command);
      if (refusal) return { number: index + 1, refusal };
    }
    return local;
  }

  get battle(): Battle {
    return this.history.at(-1)?.battle ?? this.#opening.battle;
  }

  get context(): PlayableContext {
    return { ...this.#opening, battle: this.battle };
  }

  play(source: CommandSource): Refusal | null {
    const drawn: number[] = [];
    const dice: Dice = (sides, purpose) => {
      const face = this.#file.dice[this.#scriptedUsed + drawn.length] ?? this.#seeded(sides, purpose);
      drawn.push(face);
      return face;
    };
    const outcome = resolve(this.context, source, dice);
    if (isRefusal(outcome)) return outcome;
    this.#scriptedUsed += drawn.length;
    this.history.push({ ...outcome, drawn });
    return null;
  }

  undo(): void {
    this.history.pop();
  }

  toFile(): BattleFile {
    return {
      ...this.#file,
      dice: this.history.flatMap(({ drawn }) => drawn),
      commands: this.history.flatMap(({ commands }) => commands),
    };
  }
}
