import type { ReactElement } from 'react';
import { DownloadMenu } from '@/components/ui/download-menu';
import { urlOf } from '@/lib/client/api/api';
import { leaderboardInput, type LeaderboardParams } from './leaderboard-params';

export function ExportMenu({ params }: { params: LeaderboardParams }): ReactElement {
  const { limit, offset, ...filters } = leaderboardInput(params).query;
  const board = urlOf('GET /api/v1/exports/leaderboard.csv', { query: { ...filters, bom: true } });
  const trades = urlOf('GET /api/v1/exports/trades.csv', { query: { bom: true } });
  return (
    <DownloadMenu
      items={[
        { label: 'This leaderboard as CSV', download: board },
        { label: 'All of the desk’s trades as CSV', download: trades },
      ]}
    />
  );
}
