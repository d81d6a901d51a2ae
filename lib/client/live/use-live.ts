import { useQueryClient } from '@tanstack/react-query';
import { usePathname } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { shareStream } from './share-stream';
import { queryKey } from '../api/query-key';
import { createRefresher } from './refresher';
import { useSession } from '../api/use-session';

export type Connection = 'connecting' | 'live' | 'lost';

/** Keeps every query in step with the desk, whoever writes to it. Mount it once. */
export function useLive(): Connection {
  const queryClient = useQueryClient();
  const pathname = usePathname();
  const shownVersion = useRef(useSession().desk.version);
  const hasChanged = useRef(false);
  const [refresh] = useState(() => createRefresher(queryClient));
  const [connection, setConnection] = useState<Connection>('connecting');

  useEffect(
    () =>
      shareStream({
        onVersion: (version) => {
          setConnection('live');
          if (version === shownVersion.current) return;
          shownVersion.current = version;
          hasChanged.current = true;
          refresh();
        },
        onLost: () => {
          setConnection('lost');
          // A stream does not say why it failed. If the session has ended, this finds out.
          void queryClient.refetchQueries({ queryKey: queryKey('GET /api/v1/session', {}) }, { cancelRefetch: false });
        },
      }),
    [queryClient, refresh],
  );

  // A page can arrive with figures read before the last change: from the router's cache, or overtaken on its way.
  useEffect(() => {
    if (hasChanged.current) refresh();
  }, [pathname, refresh]);

  return connection;
}
