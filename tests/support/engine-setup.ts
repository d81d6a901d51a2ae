import { startCluster } from './cluster';

/** With TEST_ENGINE=postgresql, one cluster serves the whole run, though each project calls this. */
export default async function setup() {
  if (process.env.TEST_ENGINE !== 'postgresql' || process.env.TEST_CLUSTER_URL) return undefined;
  const cluster = await startCluster();
  process.env.TEST_CLUSTER_URL = cluster.url;
  return cluster.remove;
}
