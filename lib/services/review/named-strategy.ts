import type { NamedStrategy } from '../../contracts/review-money';

export function toNamedStrategy({ id, name, currency, removed }: NamedStrategy): NamedStrategy {
  return { id, name, currency, removed };
}
