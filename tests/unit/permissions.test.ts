import { describe, expect, it } from 'vitest';
import { authorise, can, MACHINE_OWNER, ROLES, type Action, type Role } from '@/lib/domain/permissions';

/** Who may act on what is their own, and who on what is not. */
const ALLOWED: Record<Action, { own: Role[]; others: Role[] }> = {
  createStrategy: { own: ['head', 'trader'], others: ['head', 'trader'] },
  writeTrades: { own: ['head', 'trader'], others: ['head'] },
  describeStrategy: { own: ['head', 'trader'], others: ['head'] },
  judgeStrategy: { own: ['head'], others: ['head'] },
  manageTokens: { own: ['head', 'trader', 'viewer'], others: ['head'] },
  freezeReview: { own: ['head'], others: ['head'] },
  managePeople: { own: ['head'], others: ['head'] },
  manageDesk: { own: ['head'], others: ['head'] },
};

describe.each(Object.keys(ALLOWED) as Action[])('%s', (action) => {
  const rolesThatCan = (subject?: { ownerId: string | null }) =>
    ROLES.filter((role) => can({ id: 'me', role }, action, subject));

  it("on one's own, or in general", () => {
    expect(rolesThatCan({ ownerId: 'me' })).toEqual(ALLOWED[action].own);
    expect(rolesThatCan()).toEqual(ALLOWED[action].own);
  });

  it("on someone else's, or on nobody's", () => {
    expect(rolesThatCan({ ownerId: 'you' })).toEqual(ALLOWED[action].others);
    expect(rolesThatCan({ ownerId: null })).toEqual(ALLOWED[action].others);
  });

  it("is open to the machine's owner", () => {
    expect(() => authorise(MACHINE_OWNER, action, { ownerId: 'you' })).not.toThrow();
  });
});

describe('a refusal', () => {
  const forbidden = (message: string) => expect.objectContaining({ code: 'forbidden', message });

  it('says what the role cannot do, and whom to ask', () => {
    expect(() => authorise({ id: 'me', role: 'viewer' }, 'writeTrades', { ownerId: 'me' })).toThrow(
      forbidden('A viewer cannot log or change trades. Ask a desk head.'),
    );
  });

  it('says when ownership is the reason', () => {
    expect(() => authorise({ id: 'me', role: 'trader' }, 'writeTrades', { ownerId: 'you' })).toThrow(
      forbidden('A trader cannot log or change trades for someone else. Ask a desk head.'),
    );
  });
});
