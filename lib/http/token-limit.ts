import type { Route } from '../contracts/operations';
import { beyondLimit, requireWithinLimit } from '../domain/permissions';
import type { SignedIn } from '../services/access/identify';

/** The only writes open to a limited token. A new route is closed to it until it is listed here. */
const TRADE_WRITES: ReadonlySet<Route> = new Set<Route>([
  'POST /api/v1/trades',
  'POST /api/v1/trades/batch',
  'POST /api/v1/trades/{id}/correct',
  'POST /api/v1/trades/{id}/move',
  'POST /api/v1/trades/{id}/void',
  'POST /api/v1/trades/{id}/note',
  'POST /api/v1/trades/move',
  'POST /api/v1/trades/void',
  'POST /api/v1/trades/tags',
  'POST /api/v1/imports',
  'POST /api/v1/imports/{id}/undo',
]);

/** The sender as the route's use case sees them. A limit is only on writing: any token reads what its owner may. */
export function admittedTo(route: Route, sender: SignedIn): SignedIn {
  if (!sender.writesTo) return sender;
  if (route.startsWith('GET ')) return { ...sender, writesTo: undefined };
  if (!TRADE_WRITES.has(route)) throw beyondLimit(sender, `use ${route}`);
  requireWithinLimit(sender, 'writeTrades');
  return sender;
}
