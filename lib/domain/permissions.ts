import { DeskError } from './errors';

/** The most powerful first. */
export const ROLES = ['head', 'trader', 'viewer'] as const;
export type Role = (typeof ROLES)[number];

export const MIN_PASSWORD_LENGTH = 12;
export const MAX_PASSWORD_LENGTH = 128;

export const CHANNELS = ['browser', 'token', 'command-line'] as const;
export type Channel = (typeof CHANNELS)[number];

/** Carries the id of the person whom a browser's tab shows. Its tabs share one cookie, which may now be another's. */
export const SHOWN_PERSON_HEADER = 'x-edgebook-person';

/** What a request proved its sender with. */
export type Credential = { tokenHash: string } | { userId: string; sessionVersion: number };

/** A request that came with an Idempotency-Key. */
export interface KeyedRequest {
  key: string;
  /** Of all that it asks for, which tells a repeat from another use of the key. */
  hash: string;
  /** Encrypts the stored answer, where that holds a secret. */
  sealedWith?: string;
}

export interface Actor {
  /** Null for the machine's owner, who has no account. */
  id: string | null;
  name: string;
  role: Role;
  via: Channel;
  /** For a request: its credential, and the desk's `accessVersion` when that was accepted. */
  admitted?: { credential: Credential; accessVersion: number };
  /** It travels with the actor, so that it reaches the write on whichever thread that runs. */
  keyed?: KeyedRequest;
  /** For a limited token: the only strategies whose trades it may write, by id. It may write nothing else. */
  writesTo?: readonly number[];
}

export const MACHINE_OWNER: Actor = { id: null, name: "Machine's owner", role: 'head', via: 'command-line' };

/** A head does everything and everyone reads, so the table says only how far the others may write. */
const PERMISSIONS = {
  createStrategy: { trader: 'any', viewer: 'none', to: 'create a strategy' },
  writeTrades: { trader: 'own', viewer: 'none', to: 'log or change trades' },
  describeStrategy: { trader: 'own', viewer: 'none', to: 'edit a strategy' },
  judgeStrategy: {
    trader: 'none',
    viewer: 'none',
    to: "set a strategy's owner, break-even, band, worst day or status",
  },
  deleteStrategy: { trader: 'own', viewer: 'none', to: 'delete a strategy' },
  deleteOnceLive: { trader: 'none', viewer: 'none', to: 'delete a strategy that has had a live trade' },
  tidyStrategies: { trader: 'none', viewer: 'none', to: 'archive or merge strategies, or change several at once' },
  keepFamily: { trader: 'own', viewer: 'none', to: 'group strategies or edit a family' },
  judgeFamily: { trader: 'none', viewer: 'none', to: "set a family's worst day" },
  easeFamily: {
    trader: 'none',
    viewer: 'none',
    to: "lower a family's number tried, take a variant out or dissolve it",
  },
  manageTokens: { trader: 'own', viewer: 'own', to: 'manage API tokens' },
  keepSeries: { trader: 'own', viewer: 'none', to: 'add, replace or remove a price series' },
  freezeReview: { trader: 'none', viewer: 'none', to: 'freeze a review' },
  managePeople: { trader: 'none', viewer: 'none', to: 'manage people' },
  manageDesk: { trader: 'none', viewer: 'none', to: 'change the desk' },
} as const satisfies Record<string, Record<'trader' | 'viewer', 'any' | 'own' | 'none'> & { to: string }>;
export type Action = keyof typeof PERMISSIONS;

type Person = Pick<Actor, 'id' | 'role' | 'writesTo'>;
interface Owned {
  id?: number | string;
  name?: string;
  ownerId: string | null;
}

function roleAllows(person: Person, action: Action, subject?: Owned): boolean {
  if (person.role === 'head') return true;
  const reach = PERMISSIONS[action][person.role];
  return reach === 'any' || (reach === 'own' && (!subject || subject.ownerId === person.id));
}

function limitAllows({ writesTo }: Person, action: Action, subject?: Owned): boolean {
  return !writesTo || (action === 'writeTrades' && writesTo.some((id) => !subject || id === subject.id));
}

/** The refusal of a limited token. `doing` follows "it cannot". */
export function beyondLimit({ writesTo }: Person, doing: string, field?: string): DeskError {
  const limit = writesTo?.length ? 'may only write the trades of its own strategies' : 'is read-only';
  const problem = `API token ${limit}, so it cannot ${doing}.`;
  return new DeskError('forbidden', field ? `${field}: this ${problem}` : `This ${problem}`, { field });
}

/** Asks only about a token's limit, and not about its owner's role. */
export function requireWithinLimit(person: Person, action: Action, subject?: Owned): void {
  if (limitAllows(person, action, subject)) return;
  if (action === 'writeTrades' && subject?.name) throw beyondLimit(person, `write to "${subject.name}"`, 'strategy');
  throw beyondLimit(person, PERMISSIONS[action].to);
}

/** Without a subject, this asks whether they may ever do it. */
export function can(person: Person, action: Action, subject?: Owned): boolean {
  return roleAllows(person, action, subject) && limitAllows(person, action, subject);
}

export function authorise(person: Person, action: Action, subject?: Owned): void {
  requireWithinLimit(person, action, subject);
  if (roleAllows(person, action, subject)) return;
  const whose = roleAllows(person, action) ? ' for someone else' : '';
  throw new DeskError('forbidden', `A ${person.role} cannot ${PERMISSIONS[action].to}${whose}. Ask a desk head.`);
}
