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

type Person = Pick<Actor, 'id' | 'role'>;
interface Owned {
  ownerId: string | null;
}

/** Without a subject, this asks whether the role may ever do it. */
export function can(person: Person, action: Action, subject?: Owned): boolean {
  if (person.role === 'head') return true;
  const reach = PERMISSIONS[action][person.role];
  return reach === 'any' || (reach === 'own' && (!subject || subject.ownerId === person.id));
}

export function authorise(person: Person, action: Action, subject?: Owned): void {
  if (can(person, action, subject)) return;
  const whose = can(person, action) ? ' for someone else' : '';
  throw new DeskError('forbidden', `A ${person.role} cannot ${PERMISSIONS[action].to}${whose}. Ask a desk head.`);
}
