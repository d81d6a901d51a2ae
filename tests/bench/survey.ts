import { deepStrictEqual } from 'node:assert';
import { operations } from '../../lib/contracts/operations';
import type { Desk } from './desk';
import { figure, printRow, printTitle } from './report';
import { PAGES, requestsFor, UNTIMED } from './survey-requests';
import { mediansMs, timed } from './timing';

/** A request slower than this is timed once. */
const SLOW_MS = 3000;

/** Each request's median just after a trade has been logged to the largest strategy, which most of them are about. */
async function surveyOf(desk: Desk) {
  const browser = desk.browserAt();
  const requests = await requestsFor(desk);
  const covered = new Set([...requests.map(({ name }) => name.split(/[?,]/)[0]), ...UNTIMED]);
  deepStrictEqual(
    Object.keys(operations).filter((route) => !covered.has(route)),
    [],
  );
  const pages = PAGES.map((path) => ({ name: `Page ${path}`, prepare: async () => () => browser.send('GET', path) }));
  const empty = { name: 'Empty route', prepare: async () => () => desk.emptyRoute() };

  const medians = new Map<string, number>();
  for (const { name, prepare } of [empty, ...requests, ...pages]) {
    let send = await prepare(1000);
    const first = await timed(send);
    const next = async (run: number) => {
      send = await prepare(run);
      await desk.logTrade(0);
    };
    medians.set(name, first > SLOW_MS ? first : (await mediansMs(7, [() => send()], next))[0]);
  }
  return medians;
}

export async function printSurvey(desks: Desk[], headings: string[]) {
  const surveys = [];
  for (const desk of desks) surveys.push(await surveyOf(desk));
  printTitle('Every route and page, after a write: median in milliseconds', ['Request', ...headings]);
  for (const name of surveys[0].keys())
    printRow([name.replace('/api/v1', ''), ...surveys.map((survey) => figure(survey.get(name)!))]);
}
