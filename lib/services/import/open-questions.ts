import type { ImportOptions } from '../../contracts/imports';
import type { DeskError } from '../../domain/errors';
import { asking, questionsIn, supposedChoice, withAnswer, type Question } from '../../domain/questions';

/** Each answer costs another reading of the file. */
const MAX_READINGS = 8;

/** Gathers an import's questions, so that the user gets them all at once. */
export class OpenQuestions {
  readonly #questions: Question[] = [];
  readonly #details: object = {};

  get areAny(): boolean {
    return this.#questions.length > 0;
  }

  /**
   * Whenever `read` asks something, reads again with the likely answer, to find what else there is to ask. Once there is
   * a question, the options become a dry run's, so nothing is ever stored on a supposed answer.
   */
  async readPast<Result>(given: ImportOptions, read: (options: ImportOptions) => Promise<Result>): Promise<Result> {
    let options = given;
    for (let readings = 1; ; readings++) {
      try {
        return await read(options);
      } catch (error) {
        const supposed = this.note(error).map((question) => supposedChoice(question)?.answer);
        if (readings === MAX_READINGS || supposed.length === 0 || supposed.includes(undefined)) throw this.refusal();
        options = supposed.reduce<ImportOptions>((all, answer = {}) => withAnswer(all, answer), {
          ...options,
          dryRun: true,
        });
      }
    }
  }

  /** Returns the error's new questions. Any other fault waits its turn, since a supposed answer may have caused it. */
  note(error: unknown): Question[] {
    const asked = questionsIn(error);
    if (asked.length === 0 && !this.areAny) throw error;
    if (asked.length > 0)
      Object.assign(this.#details, { ...((error as DeskError).details as object), ...this.#details });
    const fresh = asked.filter(({ text }) => !this.#questions.some((earlier) => earlier.text === text));
    this.#questions.push(...fresh);
    return fresh;
  }

  refusal(): DeskError {
    return asking(this.#questions, this.#details);
  }
}
