import type { Input, Route } from '../../contracts/operations';
import { urlOf } from './api';

/** Shared by the hooks and by pages that fill the cache on the server. */
export function queryKey<R extends Route>(route: R, input: Input<R>): [R, string] {
  return [route, urlOf(route, input)];
}
