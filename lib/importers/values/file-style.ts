import { invalid, type DeskError } from '../../domain/errors';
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

interface Place {
  line: number;
  text: string;
}

/** One of two ways of writing, such as day or month first. It is decided once for the whole file. */
export class FileStyle<Way extends string> {
  /** True while the file is searched for a value that settles the style. Ambiguous values do not throw then. */
  lookingAhead = false;
  #evidence: Place | undefined;

  constructor(
    private readonly option: string,
    /** How messages name each way. It follows the word "with", as in "with the day first". */
    private readonly ways: Record<Way, string>,
    public chosen: Way | undefined,
  ) {}

  /** Picks among a value's differing readings. Undefined if it does not fit the way that was given. */
  pick<Value>(readings: Record<Way, Value | undefined>, place: Place): Value | undefined {
    if (this.chosen && (readings[this.chosen] !== undefined || !this.#evidence)) return readings[this.chosen];
    const [way, other] = (Object.keys(this.ways) as Way[]).filter((name) => readings[name] !== undefined);
    if (way === undefined) return undefined;
    if (this.chosen && this.#evidence) {
      throw this.#ask(
        `${this.#has(this.#evidence)} with ${this.ways[this.chosen]}, but ${this.#has(place)} with ${this.ways[way]}`,
      );
    }
    if (other === undefined) {
      this.chosen = way;
      this.#evidence = place;
    } else if (!this.lookingAhead) {
      throw new Undecided(
        this,
        place.text,
        this.#ask(
          `${this.#has(place)}, which could have ${this.ways[way]} or ${this.ways[other]}, and nothing else in the file says which`,
        ),
      );
    }
    return readings[way];
  }

  get chosenInWords(): string {
    return this.chosen ? ` with ${this.ways[this.chosen]}` : '';
  }

  #has({ line, text }: Place): string {
    return `line ${line} has ${quote(text)}`;
  }

  #ask(problem: string): DeskError {
    return invalid(this.option, `${problem}. Choose ${Object.keys(this.ways).join(' or ')}.`, {
      question: `${problem}.`,
    });
  }
}
