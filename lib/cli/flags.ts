import type { ImportRefusal } from '../contracts/imports';
import { invalid, isDeskError, problemOf } from '../domain/errors';
import { describeBadRows } from '../domain/import';
import { describeQuestions, likelyChoice, withAnswer, type Answer, type Question } from '../domain/questions';

/** Options whose flag is not simply their name with hyphens. */
const FLAGS: Record<string, string | undefined> = { mapping: '--map', outcomes: '--outcome' };

function flagOf(option: string): string {
  return FLAGS[option] ?? `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Quoted, so that a heading stays text when the user pastes it into a shell. */
function asArgument(text: string): string {
  return /^[\w.,:=/+-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

function asFlags(answer: Answer): string {
  const flags = Object.entries(answer).flatMap(([option, value]: [string, string | boolean | object]) => {
    if (typeof value === 'boolean') return value ? flagOf(option) : [];
    const values = typeof value === 'string' ? [value] : Object.entries(value).map((pair) => pair.join('='));
    return values.map((each) => `${flagOf(option)} ${asArgument(each)}`);
  });
  return flags.join(' ');
}

function describeWithFlags(questions: readonly Question[]): string {
  const likely = questions.flatMap((question) => likelyChoice(question)?.answer ?? []);
  const together = likely.length > 1 ? `\nThe likely answers together: ${asFlags(likely.reduce(withAnswer))}` : '';
  return describeQuestions(questions, asFlags) + together;
}

/** Reads a file, and rewords a refusal to name it and the options as they are written on the command line. */
export async function inCommandWords<T>(fileName: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!isDeskError(error) || error.code !== 'invalid' || !error.field) throw error;
    const { questions, badRows, badRowCount = 0 } = (error.details ?? {}) as ImportRefusal;
    if (questions) throw invalid(fileName, describeWithFlags(questions));
    if (badRows) throw invalid(fileName, describeBadRows(badRowCount, badRows, 'use --skip-bad-rows'));
    throw invalid(error.field.startsWith('file') ? fileName : `${fileName}, ${flagOf(error.field)}`, problemOf(error));
  }
}
