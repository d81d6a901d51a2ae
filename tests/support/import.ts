import type { ImportReport } from '../../lib/contracts/imports';
import { likelyChoice, withAnswer, type Answer, type Question } from '../../lib/domain/questions';
import type { Caller } from './api';

/** Imports text through the API, into the strategy "S" unless the options say otherwise. */
export function sendFile(by: Caller, text: string, options: Record<string, unknown> = {}) {
  const asJson = Object.entries(options).map(([name, value]) => [
    name,
    typeof value === 'object' ? JSON.stringify(value) : value,
  ]);
  return by.send('POST /api/v1/imports', { raw: text, query: { strategy: 'S', ...Object.fromEntries(asJson) } });
}

export async function importText(
  by: Caller,
  text: string,
  options: Record<string, unknown> = {},
): Promise<ImportReport> {
  const { status, body } = await sendFile(by, text, options);
  if (status !== 200) throw new Error(body.error.message);
  return body;
}

/** What importing the text asks. Throws if it asks nothing. */
export async function questionsFor(by: Caller, text: string, options = {}): Promise<Question[]> {
  const { body } = await sendFile(by, text, options);
  if (!body.error?.details?.questions) throw new Error(`Nothing was asked: ${JSON.stringify(body)}`);
  return body.error.details.questions;
}

export function likelyAnswers(questions: Question[]) {
  return questions.flatMap(({ choices }) => choices.filter(({ likely }) => likely).map(({ answer }) => answer));
}

export function undoImport(by: Caller, { id }: ImportReport) {
  return by.call('POST /api/v1/imports/{id}/undo', { params: { id: id! }, body: {} });
}

/** Each strategy as `W-L-S net currency`, by name. */
export async function records(by: Caller, stage: 'live' | 'paper' | 'backtest' = 'live') {
  const { strategies } = await by.call('GET /api/v1/leaderboard', { query: { stage } });
  return Object.fromEntries(
    strategies.map((row) => [row.name, `${row.wins}-${row.losses}-${row.scratches} ${row.netPnl} ${row.currency}`]),
  );
}

export async function tradesOf(by: Caller, report: ImportReport) {
  const [{ id, stage }] = report.strategies;
  return (
    await by.call('GET /api/v1/strategies/{id}/trades', { params: { id: id! }, query: { stage, order: 'oldest' } })
  ).trades;
}

export function csv(...lines: string[]) {
  return `${lines.join('\n')}\n`;
}

/** The questions that a file raises, or none if it is read without any. */
export async function questionsOf(
  by: Caller,
  text: string,
  options: Record<string, unknown> = {},
): Promise<Question[]> {
  const { status, body } = await sendFile(by, text, { ...options, dryRun: true });
  if (status !== 200 && !body.error.details?.questions) throw new Error(body.error.message);
  return status === 200 ? [] : body.error.details.questions;
}

export function withLikelyAnswers(questions: Question[], options: Answer = {}) {
  return questions.reduce((all, question) => withAnswer(all, likelyChoice(question)!.answer), options);
}
