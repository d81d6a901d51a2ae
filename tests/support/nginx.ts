import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './processes';
import { freePort, makeCertificate, startProgram } from './programs';

/** The manual's own example, so that it is the thing tested. */
function documentedServer(replacements: Record<string, string>) {
  const manual = readFileSync(new URL('../../docs/operating.md', import.meta.url), 'utf8');
  let block = /```nginx\n([^`]+)```/.exec(manual)![1];
  for (const [documented, here] of Object.entries(replacements)) {
    if (!block.includes(documented)) throw new Error(`The manual's nginx example no longer has "${documented}"`);
    block = block.replace(documented, here);
  }
  return block;
}

/** nginx on the loopback address, with a self-signed certificate. */
export async function startNginx(upstream: string) {
  const folder = scratchFolder();
  const port = await freePort();
  makeCertificate({ cwd: folder });
  const server = documentedServer({
    'listen 443': `listen 127.0.0.1:${port}`,
    '/etc/ssl/edgebook/fullchain.pem': 'server.crt',
    '/etc/ssl/edgebook/key.pem': 'server.key',
    'http://127.0.0.1:3000': upstream,
  });
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const config = join(folder, 'nginx.conf');
  writeFileSync(
    config,
    `daemon off; master_process off; pid pid; error_log stderr; events {}
    http { access_log access.log; ${buffers.join(' ')} ${server} }`,
  );
  const stop = await startProgram('nginx', ['-e', 'stderr', '-p', folder, '-c', config], port, {});
  async function remove() {
    await stop();
    rmSync(folder, { recursive: true });
  }
  return { url: `https://127.0.0.1:${port}`, remove };
}
