import type { FrozenReview } from '../../contracts/reviews';
import type { KeptFigures } from '../../contracts/kept';
import type { KeptSizes } from '../../contracts/kept-desk';
import { getReview } from '../review/reviews';
import { toCsv, type CsvColumn } from './csv';

type Row = FrozenReview['strategies'][number] & { sized?: KeptSizes['strategies'][number] & { currency: string } };

const FIGURES: Record<string, keyof KeptFigures> = {
  rank: 'rank',
  wins: 'wins',
  losses: 'losses',
  scratches: 'scratches',
  raw_hit_rate: 'rawHitRate',
  shrunk_hit_rate: 'shrunkHitRate',
  low: 'low',
  high: 'high',
  p_edge: 'pEdge',
  p_edge_flat: 'pEdgeFlat',
  p_profitable: 'pProfitable',
  evidence_for: 'evidenceFor',
  evidence_against: 'evidenceAgainst',
  verdict: 'verdict',
  net_pnl: 'netPnl',
};

function figureColumns(prefix: string, side: 'figures' | 'restated'): CsvColumn<Row>[] {
  return Object.entries(FIGURES).map(([name, figure]) => ({ name: prefix + name, figure: (row) => row[side][figure] }));
}

const COLUMNS: CsvColumn<Row>[] = [
  { name: 'strategy', text: (row) => row.strategy.name },
  { name: 'owner', text: (row) => row.strategy.owner },
  { name: 'status', figure: (row) => row.strategy.status },
  { name: 'currency', figure: (row) => row.strategy.currency },
  { name: 'break_even', figure: (row) => row.strategy.breakEven },
  ...figureColumns('', 'figures'),
  { name: 'flags', figure: (row) => row.flags.join(' ') },
  { name: 'restated', figure: (row) => (row.isRestated ? 'yes' : 'no') },
  ...figureColumns('restated_', 'restated'),
  { name: 'restated_break_even', figure: (row) => row.restated.breakEven },
  { name: 'basis', figure: (row) => row.figures.basis },
  { name: 'restated_basis', figure: (row) => row.restated.basis },
  { name: 'size', figure: (row) => row.sized?.size ?? null },
  { name: 'daily_risk', figure: (row) => row.sized?.dailyRisk ?? null },
  { name: 'target_risk', figure: (row) => row.sized?.targetRisk ?? null },
  { name: 'risk_currency', figure: (row) => row.sized?.currency ?? null },
];

export async function exportReview(id: number): Promise<AsyncIterable<string>> {
  const { strategies, sizes } = await getReview(id);
  const sized = new Map(sizes?.strategies.map((row) => [row.id, { ...row, currency: sizes.currency }]));
  return toCsv(COLUMNS, [strategies.map((row) => ({ ...row, sized: sized.get(row.strategy.id) }))]);
}
