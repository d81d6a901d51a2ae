import type { DeskError } from '../../domain/errors';
import { asking } from '../../domain/questions';
import { capitalised } from '../../domain/wording/format';
import { quote } from '../problems';

/** Thrown for an ambiguous value, such as 03/04/2025, when no earlier value has shown which way the file writes. */
export class Undecided extends Error {
  constructor(
    readonly style: FileStyle<string>,
    readonly text: string,
    readonly question: DeskError,
  ) {
    super(question.message);
  }
}

export interface Place {
  line: number;
  text: string;
}

/** One of the ways of writing, such as day or month first. It is decided once for the whole file. */
export class FileStyle<Way extends string> {
  /** True while the file is searched for a value that settles the style. Ambiguous values do not throw then. */
  lookingAhead = false;
  #evidence: Place | undefined;

  constructor(
    private readonly option: 'dateOrder' | 'decimalMark',
    /** How messages name each way. It follows the word "with", as in "with the day first". */
    private readonly ways: Record<Way, string>,
    /** The two ways that values can tell apart. Any other is used only if it is given. */
    private readonly rivals: readonly [Way, Way],
    public chosen: Way | undefined,
  ) {}

  /** Whether the way was given, and not worked out from the file. */
  get isGiven(): boolean {
    return this.chosen !== undefined && !this.#evidence;
  }

  /** Picks among a value's differing readings. Undefined if it does not fit the way that was given. */
  pick<Value>(readings: Record<Way, Value | undefined>, place: Place): Value | undefined {
    if (this.chosen && (readings[this.chosen] !== undefined || !this.#evidence)) return readings[this.chosen];
    const [way, other] = this.rivals.filter((name) => readings[name] !== undefined);
    if (way === undefined) return undefined;
    if (other !== undefined && readings[way] === readings[other]) return readings[way];
    const fitting = (Object.keys(this.ways) as Way[]).filter((name) => readings[name] !== undefined);
    if (this.chosen && this.#evidence) {
      const text = `${this.#has(this.#evidence)} with ${this.ways[this.chosen]}, but ${this.#has(place)} with ${this.ways[way]}`;
      throw this.ask(text, [this.chosen, ...fitting]);
    }
    if (other === undefined) {
      this.chosen = way;
      this.#evidence = place;
    } else if (!this.lookingAhead) {
      const text = `${this.#has(place)}, which could have ${fitting.map((name) => this.ways[name]).join(' or ')}, and nothing else in the file says which`;
      throw new Undecided(this, place.text, this.ask(text, fitting));
    }
    return readings[way];
  }

  get chosenInWords(): string {
    return this.chosen ? ` with ${this.ways[this.chosen]}` : '';
  }

  ask(problem: string, ways: readonly Way[], likely?: Way): DeskError {
    const choices = ways.map((way) => ({
      label: `With ${this.ways[way]}`,
      answer: { [this.option]: way },
      likely: way === likely,
    }));
    return asking([{ option: this.option, text: `${capitalised(problem)}.`, choices }]);
  }

  #has({ line, text }: Place): string {
    return `line ${line} has ${quote(text)}`;
  }
}
