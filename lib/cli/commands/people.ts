import { validate } from '../../contracts/error';
import { email, newTokenSchema, newUserSchema, type Link, type UserView } from '../../contracts/people';
import { MACHINE_OWNER } from '../../domain/permissions';
import { addPerson, newPasswordLink, personByEmail } from '../../services/access/people';
import { createToken } from '../../services/access/tokens';
import { deskAddress } from '../address';
import { print, remark } from '../output';
import { withDesk } from '../with-desk';

async function printLink(user: UserView, link: Link): Promise<void> {
  remark(`${user.email} (${user.role}) can set a password with this link, once, until ${link.expiresAt}:`);
  print(`${await deskAddress()}${link.path}`);
}

function findPerson(address: string): Promise<UserView> {
  return personByEmail(MACHINE_OWNER, validate(email, address, 'email'));
}

export async function addUser(address: string, options: { role: string; name?: string }): Promise<void> {
  const person = validate(newUserSchema, { email: address, ...options });
  await withDesk(async () => {
    const { user, link } = await addPerson(MACHINE_OWNER, person);
    await printLink(user, link);
  });
}

export function linkUser(address: string): Promise<void> {
  return withDesk(async () => {
    const user = await findPerson(address);
    await printLink(user, await newPasswordLink(MACHINE_OWNER, user.id));
  });
}

export function createUserToken(
  address: string,
  options: { name: string; readOnly?: true; strategy?: string[] },
): Promise<void> {
  const asked = { name: options.name, writesTo: options.readOnly ? [] : options.strategy };
  const { name, writesTo } = validate(newTokenSchema, asked);
  return withDesk(async () => {
    const owner = await findPerson(address);
    print((await createToken(MACHINE_OWNER, owner.id, name, writesTo)).token);
  });
}
