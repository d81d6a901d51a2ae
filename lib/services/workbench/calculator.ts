import type { Calculation, CalculatorQuery } from '../../contracts/workbench';
import { invalid } from '../../domain/errors';
import { priorNamed } from '../../domain/ledger/strategy';
import type { Beta, Counts } from '../../stats/beta';
import { betaShape, drawnShape, solveOnGrid } from '../../stats/grid';
import { tradesNeeded } from '../../stats/planning';
import { estimate, posterior } from '../../stats/posterior';
import { weightOnData } from '../../stats/priors';
import { wilsonInterval } from '../../stats/wilson';
import { runJob, type Job } from '../jobs/job';

interface Model {
  believe(counts: Counts): Calculation['posterior'];
  pEdge(counts: Counts): number;
  /** The prior itself, or the Beta with its mean and spread. */
  asBeta: Beta;
}

const NO_TRADES = { wins: 0, losses: 0 };

function betaModel(prior: Beta, breakEven: number): Model {
  return {
    asBeta: prior,
    pEdge: (counts) => estimate(prior, counts, breakEven).pEdge,
    believe: (counts) => {
      const { a, b, ...figures } = posterior(prior, counts, breakEven);
      return { ...figures, beta: { a, b }, curve: solveOnGrid(betaShape(prior), counts, breakEven).curve };
    },
  };
}

function shapeModel(points: readonly [number, number][], breakEven: number): Model {
  const shape = drawnShape(points.map(([rate, density]) => ({ rate, density })).sort((x, y) => x.rate - y.rate));
  const { mean, variance } = solveOnGrid(shape, NO_TRADES, breakEven);
  if (!(variance > 0)) throw invalid('points', 'are too close together to make a shape');
  const weight = (mean * (1 - mean)) / variance - 1;
  return {
    asBeta: { a: mean * weight, b: (1 - mean) * weight },
    pEdge: (counts) => solveOnGrid(shape, counts, breakEven).pEdge,
    believe: (counts) => {
      const { variance: _variance, ...figures } = solveOnGrid(shape, counts, breakEven);
      return { ...figures, beta: null };
    },
  };
}

function modelOf({ prior, a, b, points, breakEven }: CalculatorQuery): Model {
  // Ignoring these would answer under a prior that the caller did not mean.
  if (prior !== 'beta' && (a || b)) throw invalid(a ? 'a' : 'b', 'is only for prior=beta');
  if (prior !== 'shape' && points) throw invalid('points', 'is only for prior=shape');
  if (prior === 'flat' || prior === 'sceptical') return betaModel(priorNamed(prior, breakEven), breakEven);
  if (prior === 'shape' && points) return shapeModel(points, breakEven);
  if (prior === 'beta' && a && b) return betaModel({ a, b }, breakEven);
  throw invalid(prior === 'shape' ? 'points' : a ? 'b' : 'a', `is required for prior=${prior}`);
}

function solve(query: CalculatorQuery): Calculation {
  const { wins, losses, hitRate, target } = query;
  const model = modelOf(query);
  const hasRecord = wins + losses > 0;
  return {
    rawHitRate: hasRecord ? wins / (wins + losses) : null,
    prior: model.believe(NO_TRADES),
    posterior: model.believe({ wins, losses }),
    priorTrades: model.asBeta.a + model.asBeta.b,
    weightOnData: weightOnData(model.asBeta, query),
    wilson: hasRecord ? wilsonInterval(query) : null,
    tradesNeeded: tradesNeeded(model.pEdge, hitRate, target),
  };
}

export const calculatorJob: Job<CalculatorQuery, Calculation> = { name: 'calculator', lane: 'maths', run: solve };

export function calculate(query: CalculatorQuery): Promise<Calculation> {
  return runJob(calculatorJob, query);
}
