import { validate } from '../../contracts/error';
import { database } from '../../db/database';
import { createLog } from '../../server/log';
import { startServer } from '../../server/server';
import { linkForFirstHead } from '../../services/access/password-links';
import { startDelivering } from '../../services/delivery/delivering';
import { openDemoDesk } from '../../services/demo/demo-desk';
import { startDigests } from '../../services/digest/schedule';
import { rememberAddress } from '../address';
import { print } from '../output';
import { DEMO_DATABASE_URL, port, readSettings } from '../settings';
import { withDesk } from '../with-desk';

interface ServeOptions {
  port?: string;
  host: string;
  demo?: boolean;
  dev?: boolean;
}

async function howToSignIn(address: string, demo: boolean): Promise<string[]> {
  if (demo) {
    const { emails, password } = await openDemoDesk();
    return [
      'This is the demo desk: all of its data is synthetic. Sign in with',
      `  Email:    ${emails[0]}`,
      `  Password: ${password}`,
      `The same password works for ${emails.slice(1).join(', ')}.`,
    ];
  }
  const link = await linkForFirstHead();
  return link ? ['Create the first desk head with this link. It works once:', `  ${address}${link.path}`] : [];
}

function stopSignal(): Promise<void> {
  // `on`, not `once`: a terminal and npm may each pass on the same Ctrl-C.
  return new Promise((resolve) => ['SIGTERM', 'SIGINT'].forEach((signal) => process.on(signal, resolve)));
}

export async function serve({ host, demo = false, dev = false, ...options }: ServeOptions): Promise<void> {
  const settings = readSettings();
  const listenOn = { host, port: options.port === undefined ? settings.PORT : validate(port, options.port, '--port') };
  await withDesk(
    async () => {
      const stopped = stopSignal();
      const log = createLog(settings.LOG_LEVEL);
      const server = await startServer({ ...listenOn, dev, log });
      const address = settings.EDGEBOOK_URL ?? server.url;
      // A desk on a full or read-only disk can still be read.
      await rememberAddress(address).catch((err: unknown) => log.warn({ err }, 'the address was not noted for links'));
      const signIn = await howToSignIn(address, demo);
      print([`Edgebook is running at ${address}`, `Its data is in ${database().description}`, ...signIn].join('\n'));
      const background = [startDelivering(log), startDigests(log)];
      await stopped;
      await Promise.all([server, ...background].map((running) => running.stop()));
    },
    demo ? DEMO_DATABASE_URL : settings.DATABASE_URL,
  );
  // Next leaves handles open that would keep the process alive.
  process.exit(0);
}
