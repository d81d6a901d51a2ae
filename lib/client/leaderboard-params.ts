import { parseAsInteger, parseAsString, parseAsStringLiteral, type inferParserType } from 'nuqs/server';
import type { Input } from '../contracts/operations';
import { SORTS } from '../domain/ranking';
import { MAX_NAME_LENGTH, RANKING_PRIORS, STATUSES } from '../domain/strategy';
import { periodQuery } from './period-params';
import { recordParams } from './strategy-params';

export const LEADERBOARD_PAGE_SIZE = 100;

export const leaderboardParams = {
  ...recordParams,
  prior: parseAsStringLiteral(RANKING_PRIORS).withDefault('sceptical'),
  sort: parseAsStringLiteral(SORTS).withDefault('pEdge'),
  search: parseAsString.withDefault(''),
  owner: parseAsString,
  status: parseAsStringLiteral(STATUSES),
  page: parseAsInteger.withDefault(1),
};
export type LeaderboardParams = inferParserType<typeof leaderboardParams>;

const LAST_PAGE = 10_000;
const MAX_ID_LENGTH = 100;

/** Anyone can edit an address, so values are brought within what the API takes. */
export function leaderboardInput(values: LeaderboardParams): Input<'GET /api/v1/leaderboard'> {
  return {
    query: {
      prior: values.prior,
      sort: values.sort,
      stage: values.stage,
      ...periodQuery(values),
      search: values.search.trim().slice(0, MAX_NAME_LENGTH) || undefined,
      ownerId: values.owner?.slice(0, MAX_ID_LENGTH) || undefined,
      status: values.status ?? undefined,
      limit: LEADERBOARD_PAGE_SIZE,
      offset: (Math.min(Math.max(values.page, 1), LAST_PAGE) - 1) * LEADERBOARD_PAGE_SIZE,
    },
  };
}
