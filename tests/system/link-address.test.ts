import { expect, it } from 'vitest';
import { deskAddress, rememberAddress } from '../../lib/cli/address';
import { withDesk } from '../../lib/cli/with-desk';
import { edgebook } from '../support/processes';
import { freshDatabaseUrl } from '../support/scratch-databases';
import { openDesk } from './desk';

it('prints links to where the desk was last served, unless the command is told otherwise', async () => {
  const { url, server } = await openDesk();
  async function linkOrigin(env = {}) {
    const unset = { PORT: '', EDGEBOOK_URL: '' };
    return new URL((await edgebook(url, ['user', 'link', 'head@example.com'], { ...unset, ...env })).stdout).origin;
  }
  expect(await linkOrigin()).toBe(server.url);
  expect(await linkOrigin({ PORT: '4000' })).toBe('http://127.0.0.1:4000');
  expect(await linkOrigin({ EDGEBOOK_URL: 'https://desk.example.com' })).toBe('https://desk.example.com');
});

it('takes port 3000 for a desk never served, and loopback for a server on every interface', async () => {
  async function afterServingAt(address: string) {
    await rememberAddress(address);
    return deskAddress();
  }
  await withDesk(
    async () => {
      expect(await deskAddress()).toBe('http://127.0.0.1:3000');
      expect(await afterServingAt('http://0.0.0.0:4000')).toBe('http://127.0.0.1:4000');
      expect(await afterServingAt('http://[::]:4001')).toBe('http://127.0.0.1:4001');
      expect(await afterServingAt('https://desk.example.com')).toBe('https://desk.example.com');
    },
    await freshDatabaseUrl(),
  );
});
