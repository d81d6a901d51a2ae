import { GET as leaderboard } from '../../app/api/v1/leaderboard/route';
import { GET as session } from '../../app/api/v1/session/route';
import { POST as logTrade } from '../../app/api/v1/trades/route';
import type { RouteHandler } from '../http/endpoint';

/**
 * A trade, and what every open browser then asks for at once. Next's router takes longer over each than its handler
 * does, and would compress the same answer again for every browser, so the server calls the same handlers itself.
 */
export const BUSY_ROUTES = new Map<string, RouteHandler>([
  ['POST /api/v1/trades', logTrade],
  ['GET /api/v1/leaderboard', leaderboard],
  ['GET /api/v1/session', session],
]);
