import { z } from 'zod';
import { deskChangeSchema, deskSchema, sessionSchema } from './desk';
import { csvQuerySchema, leaderboardExportSchema, tradeExportSchema } from './exports';
import { byNumericId, byTextId, done } from './fields';
import {
  importPageQuerySchema,
  importPageSchema,
  importQuerySchema,
  importReportSchema,
  pastImportSchema,
  undoSchema,
} from './imports';
import { leaderboardQuerySchema, leaderboardSchema } from './leaderboard';
import {
  createdTokenSchema,
  invitationSchema,
  linkSchema,
  linkTokenSchema,
  newTokenSchema,
  newUserSchema,
  passwordChangeSchema,
  signInSchema,
  tokenSchema,
  userChangeSchema,
  userSchema,
  welcomeSchema,
} from './people';
import { comparisonQuerySchema, comparisonSchema, shrinkageSchema } from './comparisons';
import {
  decisionQuerySchema,
  decisionSchema,
  frozenReviewSchema,
  newReviewSchema,
  reviewChangesQuerySchema,
  reviewChangesSchema,
  reviewHeadingSchema,
} from './reviews';
import {
  deskBeliefSchema,
  pathSchema,
  recordQuerySchema,
  stagesQuerySchema,
  stagesSchema,
  standingQuerySchema,
  standingSchema,
} from './standings';
import { newStrategySchema, settingChangeSchema, strategyChangeSchema, strategySchema } from './strategies';
import {
  correctionSchema,
  moveSchema,
  newTradeSchema,
  receiptSchema,
  tradeDetailSchema,
  tradeHistorySchema,
  tradePageQuerySchema,
  tradePageSchema,
  voidSchema,
} from './trades';
import {
  comovementQuerySchema,
  comovementSchema,
  priceFileOptionsSchema,
  priceSeriesSchema,
  tickerSchema,
} from './series';
import { calculationSchema, calculatorQuerySchema, screeningQuerySchema, screeningSchema } from './workbench';

export interface Operation {
  summary: string;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  response: z.ZodType;
  status?: 201;
  /** The answer's media type, where it is not JSON. */
  produces?: string;
  /** The request's body is a file's bytes. */
  takesFile?: true;
  /** Needs no credentials. */
  open?: true;
  /** Its answer holds a token or a link, and so is stored only encrypted. */
  givesSecret?: true;
}

const csv = { produces: 'text/csv', response: z.string() };
const settingChanges = z.object({ changes: z.array(settingChangeSchema) });

/** The whole API. Route handlers, the browser's client and the OpenAPI document are all typed from it. */
export const operations = {
  'GET /api/health': { summary: 'Check that the database answers', open: true, response: done },
  'GET /api/v1/openapi.json': { summary: 'This document', response: z.looseObject({}) },
  'GET /api/v1/live': {
    summary: "Follow the desk's version number as server-sent events",
    produces: 'text/event-stream',
    response: z.string(),
  },

  'GET /api/v1/leaderboard': {
    summary: 'Rank the strategies',
    query: leaderboardQuerySchema,
    response: leaderboardSchema,
  },

  'GET /api/v1/strategies': {
    summary: 'List the strategies',
    response: z.object({ strategies: z.array(strategySchema) }),
  },
  'POST /api/v1/strategies': {
    summary: 'Create a strategy',
    body: newStrategySchema,
    status: 201,
    response: strategySchema,
  },
  'GET /api/v1/strategies/{id}': {
    summary: "Read a strategy's standing",
    params: byNumericId,
    query: standingQuerySchema,
    response: standingSchema,
  },
  'PATCH /api/v1/strategies/{id}': {
    summary: "Change a strategy's settings",
    params: byNumericId,
    body: strategyChangeSchema,
    response: strategySchema,
  },
  'GET /api/v1/strategies/{id}/changes': {
    summary: "List changes to a strategy's settings",
    params: byNumericId,
    response: settingChanges,
  },
  'GET /api/v1/strategies/{id}/stages': {
    summary: "Read a strategy's live, paper and backtest standings",
    params: byNumericId,
    query: stagesQuerySchema,
    response: stagesSchema,
  },
  'GET /api/v1/strategies/{id}/desk-prior': {
    summary: "Read the desk prior, and a strategy's posterior under it",
    params: byNumericId,
    query: recordQuerySchema,
    response: deskBeliefSchema,
  },
  'GET /api/v1/strategies/{id}/path': {
    summary: "Follow a strategy's figures through its record",
    params: byNumericId,
    query: recordQuerySchema,
    response: pathSchema,
  },
  'GET /api/v1/strategies/{id}/trades': {
    summary: "Page through a strategy's trades",
    params: byNumericId,
    query: tradePageQuerySchema,
    response: tradePageSchema,
  },

  'POST /api/v1/trades': {
    summary: 'Log a trade',
    body: newTradeSchema,
    status: 201,
    response: receiptSchema,
  },
  'GET /api/v1/trades/{id}': {
    summary: 'Read a trade and its history',
    params: byNumericId,
    response: tradeDetailSchema,
  },
  'POST /api/v1/trades/{id}/correct': {
    summary: 'Correct a trade',
    params: byNumericId,
    body: correctionSchema,
    response: tradeHistorySchema,
  },
  'POST /api/v1/trades/{id}/move': {
    summary: 'Move a trade, or its whole position, to another strategy or stage',
    params: byNumericId,
    body: moveSchema,
    response: tradeHistorySchema,
  },
  'POST /api/v1/trades/{id}/void': {
    summary: 'Void a trade',
    params: byNumericId,
    body: voidSchema,
    response: tradeHistorySchema,
  },

  'GET /api/v1/compare': {
    summary: 'Compare two to five strategies',
    query: comparisonQuerySchema,
    response: comparisonSchema,
  },
  'GET /api/v1/shrinkage': {
    summary: 'Set every raw hit rate beside its shrunk one, and beside luck',
    query: standingQuerySchema,
    response: shrinkageSchema,
  },

  'GET /api/v1/review': {
    summary: 'List what has changed since your last review',
    query: reviewChangesQuerySchema,
    response: reviewChangesSchema,
  },
  'GET /api/v1/decisions': {
    summary: 'Read the decision log. A decision is a change of status, with a reason',
    query: decisionQuerySchema,
    response: z.object({ decisions: z.array(decisionSchema) }),
  },
  'GET /api/v1/reviews': {
    summary: 'List frozen reviews',
    response: z.object({ reviews: z.array(reviewHeadingSchema) }),
  },
  'POST /api/v1/reviews': {
    summary: 'Freeze a review',
    body: newReviewSchema,
    status: 201,
    response: reviewHeadingSchema,
  },
  'GET /api/v1/reviews/{id}': {
    summary: 'Read a frozen review, with its figures restated',
    params: byNumericId,
    response: frozenReviewSchema,
  },
  'GET /api/v1/reviews/{id}/figures.csv': {
    summary: 'Export a frozen review',
    params: byNumericId,
    query: csvQuerySchema,
    ...csv,
  },

  'GET /api/v1/workbench/screening': {
    summary: 'Find the chance that an idea which passes its checks is real',
    query: screeningQuerySchema,
    response: screeningSchema,
  },
  'GET /api/v1/workbench/calculator': {
    summary: 'Update any prior with a record',
    query: calculatorQuerySchema,
    response: calculationSchema,
  },
  'GET /api/v1/workbench/comovement': {
    summary: 'Count how two daily series move together',
    query: comovementQuerySchema,
    response: comovementSchema,
  },
  'GET /api/v1/series': {
    summary: 'List the saved price series',
    response: z.object({ series: z.array(priceSeriesSchema) }),
  },
  'POST /api/v1/series/files': {
    summary: 'Save a price file as a series',
    query: priceFileOptionsSchema,
    takesFile: true,
    status: 201,
    response: priceSeriesSchema,
  },
  'POST /api/v1/series/tickers': {
    summary: "Save a ticker's prices from Yahoo Finance as a series",
    body: tickerSchema,
    status: 201,
    response: priceSeriesSchema,
  },
  'POST /api/v1/series/{id}/benchmark': {
    summary: "Make a series the desk's benchmark",
    params: byNumericId,
    response: priceSeriesSchema,
  },
  'DELETE /api/v1/series/{id}': { summary: 'Remove a price series', params: byNumericId, response: priceSeriesSchema },

  'POST /api/v1/imports': {
    summary: 'Import a file of trades, or preview it. With `Accept: application/x-ndjson`, progress comes first',
    query: importQuerySchema,
    takesFile: true,
    response: importReportSchema,
  },
  'GET /api/v1/imports': {
    summary: 'List past imports, newest first',
    query: importPageQuerySchema,
    response: importPageSchema,
  },
  'POST /api/v1/imports/{id}/undo': {
    summary: 'Undo an import',
    params: byNumericId,
    body: undoSchema,
    response: pastImportSchema,
  },
  'GET /api/v1/exports/trades.csv': {
    summary: 'Export current trades of every stage',
    query: tradeExportSchema,
    ...csv,
  },
  'GET /api/v1/exports/leaderboard.csv': {
    summary: 'Export the whole leaderboard',
    query: leaderboardExportSchema,
    ...csv,
  },

  'GET /api/v1/desk': { summary: "Read the desk's settings", response: deskSchema },
  'PATCH /api/v1/desk': { summary: "Change the desk's settings", body: deskChangeSchema, response: deskSchema },
  'GET /api/v1/desk/changes': { summary: "List changes to the desk's settings", response: settingChanges },

  'GET /api/v1/users': { summary: 'List the people', response: z.object({ users: z.array(userSchema) }) },
  'POST /api/v1/users': {
    summary: 'Add a person. Not with a token',
    body: newUserSchema,
    givesSecret: true,
    status: 201,
    response: z.object({ user: userSchema, link: linkSchema }),
  },
  'PATCH /api/v1/users/{id}': {
    summary: 'Rename or disable a person. Not with a token: enable them, or change their email or role',
    params: byTextId,
    body: userChangeSchema,
    response: userSchema,
  },
  'POST /api/v1/users/{id}/link': {
    summary: 'Make a one-time link to set a password. Not with a token',
    params: byTextId,
    givesSecret: true,
    status: 201,
    response: linkSchema,
  },

  'GET /api/v1/tokens': {
    summary: "List your API tokens, or as a head everyone's",
    response: z.object({ tokens: z.array(tokenSchema) }),
  },
  'POST /api/v1/tokens': {
    summary: 'Create an API token for yourself. Not with a token',
    body: newTokenSchema,
    givesSecret: true,
    status: 201,
    response: createdTokenSchema,
  },
  'DELETE /api/v1/tokens/{id}': { summary: 'Revoke an API token', params: byTextId, response: tokenSchema },

  'GET /api/v1/session': { summary: 'Read who you are', response: sessionSchema },
  'POST /api/v1/session': { summary: 'Sign in', open: true, body: signInSchema, response: done },
  'DELETE /api/v1/session': { summary: 'Sign out', response: done },
  'PUT /api/v1/session/password': { summary: 'Change your password', body: passwordChangeSchema, response: done },
  'POST /api/v1/session/invitation': {
    summary: 'Read whom a one-time link is for. It is a POST to keep the token out of the address, and changes nothing',
    open: true,
    body: linkTokenSchema,
    response: invitationSchema,
  },
  'POST /api/v1/session/welcome': {
    summary: 'Set a password with a one-time link, and sign in',
    open: true,
    body: welcomeSchema,
    response: done,
  },
} as const satisfies Record<string, Operation>;

export type Route = keyof typeof operations;

/** Every write honours Idempotency-Key but those of signing in, whose passwords and cookies must never be stored. */
export function takesKey(route: Route): boolean {
  return !route.startsWith('GET ') && !route.includes(' /api/v1/session');
}

type Part = 'params' | 'query' | 'body';
type Schemas<R extends Route> = (typeof operations)[R];

/** What a caller sends. */
export type Input<R extends Route> = { [P in keyof Schemas<R> & Part]: z.input<Schemas<R>[P]> };
/** What a handler receives. */
export type Parsed<R extends Route> = { [P in keyof Schemas<R> & Part]: z.output<Schemas<R>[P]> };
export type Output<R extends Route> = z.output<Schemas<R>['response']>;
