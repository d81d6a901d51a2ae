import { percentOfRate } from '../../domain/wording/percent';
import type { CurvePoint } from '../../stats/grid';
import { allRead, readNumber, readPercent, type TypedValue } from './typed-number';

const MOST_POINTS = 200;

/** `40:0 50:10 60:0`: a hit rate in percent and a height. The points come back in order of rate. */
export function readShape(text: string): TypedValue<CurvePoint[]> {
  const points: CurvePoint[] = [];
  const refuse = (error: string): TypedValue<CurvePoint[]> => ({ value: [], error });
  for (const pair of text.split(/[\s,]+/).filter(Boolean)) {
    const [left = '', right = '', ...extra] = pair.split(':');
    const [rate, height] = [readPercent(left), readNumber(right, 0, 1e9)];
    if (extra.length > 0 || !allRead([rate, height]))
      return refuse(`“${pair.slice(0, 20)}” is not a hit rate from 0 to 100 and a height, such as 50:10`);
    if (points.some((point) => point.rate === rate.value)) return refuse(`The hit rate ${left} is given twice`);
    if (points.push({ rate: rate.value, density: height.value }) > MOST_POINTS)
      return refuse(`Give at most ${MOST_POINTS} points`);
  }
  if (points.length < 2) return refuse('Draw a shape, or give two or more points');
  if (points.every(({ density }) => density === 0)) return refuse('Give at least one point a height above zero');
  return { value: points.sort((x, y) => x.rate - y.rate) };
}

export function writeShape(points: readonly CurvePoint[]): string {
  return points.map(({ rate, density }) => `${percentOfRate(rate)}:${density}`).join(' ');
}
