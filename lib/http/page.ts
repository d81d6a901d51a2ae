import { dehydrate, QueryClient, type DehydratedState } from '@tanstack/react-query';
import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { queryKey } from '../client/api/query-key';
import { validate } from '../contracts/error';
import { operations, type Input, type Operation, type Output, type Parsed, type Route } from '../contracts/operations';
import { isDeskError } from '../domain/errors';
import { identify, type SignedIn } from '../services/access/identify';
import { PATH_HEADER } from './headers';

/** A layout's check does not protect the pages under it, so whatever reads data calls this itself. */
const requirePageSession = cache(async (): Promise<SignedIn> => {
  const given = await headers();
  const user = await identify(given);
  if (user) return user;
  const path = given.get(PATH_HEADER) ?? '/';
  redirect(path === '/' ? '/sign-in' : `/sign-in?next=${encodeURIComponent(path)}`);
});

/** Answers a route on the server, so that the page arrives rendered with what the browser would have asked for. */
export async function prefetch<R extends Route>(
  route: R,
  input: Input<R>,
  read: (parsed: Parsed<R>, user: SignedIn) => Promise<Output<R>>,
): Promise<DehydratedState> {
  const user = await requirePageSession();
  const { params, query }: Operation = operations[route];
  const given = input as { params?: unknown; query?: unknown };
  const client = new QueryClient();
  try {
    const parsed = { params: params && validate(params, given.params), query: query && validate(query, given.query) };
    client.setQueryData<unknown>(queryKey(route, input), await read(parsed as Parsed<R>, user));
  } catch (error) {
    if (!isDeskError(error)) throw error;
    if (error.code === 'not_found' || error.field === 'id') notFound();
    // Anything else the browser asks for again, and shows the message in place.
  }
  return dehydrate(client);
}

export interface PageProps<Params = unknown> {
  params: Promise<Params>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}
