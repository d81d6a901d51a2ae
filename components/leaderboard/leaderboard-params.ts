import { parseAsBoolean, parseAsInteger, parseAsString, parseAsStringLiteral, type inferParserType } from 'nuqs/server';
import type { Input } from '@/lib/contracts/operations';
import { FLAGS } from '@/lib/domain/wording/flag-words';
import { SORTS } from '@/lib/domain/judging/ranking';
import { ARCHIVE_VIEWS } from '@/lib/domain/ledger/archive';
import { MAX_NAME_LENGTH, STATUSES } from '@/lib/domain/ledger/strategy';
import { VERDICTS } from '@/lib/domain/wording/verdict-words';
import { periodQuery } from '@/lib/client/addresses/period-params';
import { priorParams, recordParams } from '@/lib/client/addresses/strategy-params';

export const LEADERBOARD_PAGE_SIZE = 100;

export const leaderboardParams = {
  ...recordParams,
  ...priorParams,
  sort: parseAsStringLiteral(SORTS).withDefault('pEdge'),
  reverse: parseAsBoolean.withDefault(false),
  search: parseAsString.withDefault(''),
  owner: parseAsString,
  status: parseAsStringLiteral(STATUSES),
  verdict: parseAsStringLiteral(VERDICTS),
  flag: parseAsStringLiteral(FLAGS),
  attention: parseAsBoolean.withDefault(false),
  archived: parseAsStringLiteral(ARCHIVE_VIEWS).withDefault('exclude'),
  /** Unfolds the strategies that have no trade in the stage and dates on show. */
  untraded: parseAsBoolean.withDefault(false),
  /** Lists a family's variants in place of its one row. */
  unfold: parseAsBoolean.withDefault(false),
  page: parseAsInteger.withDefault(1),
};
export type LeaderboardParams = inferParserType<typeof leaderboardParams>;

export const NO_FILTERS = {
  search: '',
  owner: null,
  status: null,
  verdict: null,
  flag: null,
  attention: false,
  archived: 'exclude',
} as const;

export function isFiltered({ search, owner, status, verdict, flag, attention, archived }: LeaderboardParams): boolean {
  return [search.trim(), owner, status, verdict, flag, attention, archived === 'only'].some(Boolean);
}

/** A search finds a strategy whether or not it has traded. */
export function canFold({ search }: LeaderboardParams): boolean {
  return search.trim() === '';
}

const LAST_PAGE = 10_000;
const MAX_ID_LENGTH = 100;

/** Anyone can edit an address, so values are brought within what the API takes. */
export function leaderboardInput(values: LeaderboardParams): Input<'GET /api/v1/leaderboard'> {
  return {
    query: {
      prior: values.prior,
      breakEven: values.breakEven,
      sort: values.sort,
      reverse: values.reverse,
      stage: values.stage,
      ...periodQuery(values),
      search: values.search.trim().slice(0, MAX_NAME_LENGTH) || undefined,
      ownerId: values.owner?.slice(0, MAX_ID_LENGTH) || undefined,
      status: values.status ?? undefined,
      verdict: values.verdict ?? undefined,
      flag: values.flag ?? undefined,
      attention: values.attention,
      archived: values.archived,
      unfold: values.unfold,
      traded: canFold(values) && !values.untraded,
      limit: LEADERBOARD_PAGE_SIZE,
      offset: (Math.min(Math.max(values.page, 1), LAST_PAGE) - 1) * LEADERBOARD_PAGE_SIZE,
    },
  };
}
