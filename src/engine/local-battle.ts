import type { BattleFile, BattleFiles } from "./battle-file.ts";
import type { Command } from "./command.ts";
import type { Dice } from "./dice/dice.ts";
import { editedScript, facesOf, matchFaces, scriptedDice, scriptOf } from "./dice/faces.ts";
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

  /** The battle before any command. */
  get opening(): PlayableContext {
    return this.#opening;
  }

  get battle(): Battle {
    return this.history.at(-1)?.battle ?? this.#opening.battle;
  }

  get context(): PlayableContext {
    return { ...this.#opening, battle: this.battle };
  }

  play(source: CommandSource): Refusal | null {
    let used = this.#scriptedUsed;
    const refused = this.#playWith(
      source,
      (sides, purpose) => this.#file.dice[used++] ?? this.#seeded(sides, purpose),
    );
    if (!refused) this.#scriptedUsed = used;
    return refused;
  }

  /**
   * Puts another command in the place of one entry of the history, and plays the later entries again with the faces
   * that they had. If any is refused, the history stays as it was, and that entry is given, counted from 1.
   */
  amend(index: number, command: Command): BrokenReplay | null {
    const replaced = this.history.splice(index);
    for (const [offset, { commands, dice }] of replaced.entries()) {
      const [, drawn] = matchFaces(dice, commands.flatMap(facesOf));
      const refusal =
        offset === 0
          ? this.#playWith(
              { ...command, dice: {} },
              scriptedDice(editedScript(scriptOf(dice), command), this.#seeded),
            )
          : this.#playWith(() => commands, scriptedDice(scriptOf(drawn), this.#seeded));
      if (!refusal) continue;
      this.history.splice(index, Infinity, ...replaced);
      return { number: index + offset + 1, refusal };
    }
    return null;
  }

  #playWith(source: CommandSource, dice: Dice): Refusal | null {
    const drawn: number[] = [];
    const outcome = resolve(this.context, source, (sides, purpose) => {
      const face = dice(sides, purpose);
      drawn.push(face);
      return face;
    });
    if (isRefusal(outcome)) return outcome;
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
