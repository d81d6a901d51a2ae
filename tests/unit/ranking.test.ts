import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rank, type Ranking } from '@/lib/domain/judging/ranking';
import { priorNamed, type PriorName } from '@/lib/domain/ledger/strategy';
import { estimate } from '@/lib/stats/posterior';
import { SEEDED } from './seeded';

const contender = (nameKey: string, wins: number, losses: number, pProfitable: number | null = null) => ({
  nameKey,
  wins,
  losses,
  pProfitable,
});
type Desk = readonly ReturnType<typeof contender>[];

const under = (prior: PriorName, desk: Desk) =>
  desk.map((record) => ({ ...record, ...estimate(priorNamed(prior, 0.5), record, 0.5) }));

function board(desk: Desk, prior: PriorName, ranking: Extract<Ranking, 'pEdge' | 'shrunk' | 'pProfitable'>) {
  const contenders = under(prior, desk).map((each) => ({
    ...each,
    figure: each[ranking === 'shrunk' ? 'mean' : ranking],
  }));
  return rank(Object.freeze(contenders)).map((row) => `${row.rank} ${row.contender.nameKey}`);
}

describe('a lucky streak against longer records', () => {
  const desk = [contender('lucky', 9, 1), contender('gap', 110, 90), contender('long', 530, 470)];

  it('comes last by sceptical P(edge), at 78% against 88% and 96%', () => {
    expect(board(desk, 'sceptical', 'pEdge')).toEqual(['1 long', '2 gap', '3 lucky']);
  });

  it('comes first by flat P(edge), at 99% against 97% and 92%', () => {
    expect(board(desk, 'flat', 'pEdge')).toEqual(['1 lucky', '2 long', '3 gap']);
  });

  it('comes first by shrunk hit rate, at 59/110 against 160/300 and 580/1100', () => {
    expect(board(desk, 'sceptical', 'shrunk')).toEqual(['1 lucky', '2 gap', '3 long']);
  });
});

describe('ties', () => {
  it('on P(edge) go to the larger shrunk hit rate', () => {
    const certain = [contender('a', 7000, 3000), contender('b', 8000, 2000)];
    expect(under('sceptical', certain).map(({ pEdge }) => pEdge)).toEqual([1, 1]);
    expect(board(certain, 'sceptical', 'pEdge')).toEqual(['1 b', '2 a']);
  });

  it('on shrunk hit rate go to the larger P(edge)', () => {
    expect(board([contender('a', 2, 0), contender('b', 29, 9)], 'flat', 'shrunk')).toEqual(['1 b', '2 a']);
  });

  it('on both go by name, however long the level records are', () => {
    const level = [contender('c', 3, 3), contender('a', 41, 41), contender('b', 977, 977)];
    expect(board(level, 'sceptical', 'pEdge')).toEqual(['1 a', '2 b', '3 c']);
  });
});

it('lists those without the figure last, by name and without a rank, and ranks a figure of zero', () => {
  const desk = [contender('b', 9, 1), contender('a', 1, 1), contender('c', 90, 10, 0), contender('d', 30, 70, 0.9)];
  expect(board(desk, 'sceptical', 'pProfitable')).toEqual(['1 d', '2 c', 'null a', 'null b']);
});

it('tells apart amounts that a float cannot', () => {
  const desk = [0n, 1n].map((extra) => ({ nameKey: `s${extra}`, pEdge: 0.5, mean: 0.5, figure: 2n ** 60n + extra }));
  expect(rank(desk).map(({ contender }) => contender.nameKey)).toEqual(['s1', 's0']);
});

it('gives the same board whatever order the strategies arrive in', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(3))), (records) => {
      const desk = records.map(([wins, losses], index) => contender(`s${index}`, wins, losses));
      const forwards = board(desk, 'sceptical', 'pEdge');
      expect(forwards).toHaveLength(desk.length);
      expect(board([...desk].reverse(), 'sceptical', 'pEdge')).toEqual(forwards);
    }),
    SEEDED,
  );
});
