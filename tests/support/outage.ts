import { renameSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { startCluster } from './cluster';
import { ENGINE, freshDatabaseUrl } from './scratch-databases';
import { pathOf } from './sql';

/** A database that one test can take away and bring back. On PostgreSQL it has a cluster to itself. */
export async function removableDatabase() {
  if (ENGINE === 'postgresql') {
    const cluster = await startCluster();
    onTestFinished(cluster.remove);
    return { url: `${cluster.url}/desk`, takeAway: cluster.stop, bringBack: cluster.start };
  }
  const url = await freshDatabaseUrl();
  const [here, away] = [pathOf(url), `${pathOf(url)}.away`];
  return { url, takeAway: () => renameSync(here, away), bringBack: () => renameSync(away, here) };
}
