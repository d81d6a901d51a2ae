import type { Queries } from '../../db/database';
import { defaultChoice, type EmailChoice } from '../../domain/delivery/email-choice';

export interface PersonsChoice extends EmailChoice {
  userId: string;
  /** When they asked for their present digest, in milliseconds since 1970, or null while it is off. */
  digestSince: number | null;
}

/** Of everyone who is not disabled. */
export async function emailChoices(db: Queries): Promise<PersonsChoice[]> {
  const people = await db.user.findMany({ where: { disabled: false }, select: { id: true, role: true } });
  const stored = new Map((await db.emailChoice.findMany()).map(({ userId, choice }) => [userId, choice]));
  return people.map(({ id, role }) => ({
    ...defaultChoice(role),
    digestSince: null,
    ...(JSON.parse(stored.get(id) ?? '{}') as Partial<PersonsChoice>),
    userId: id,
  }));
}
