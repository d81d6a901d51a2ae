import { createSerializer } from 'nuqs/server';
import type { Input } from '../../contracts/operations';
import { periodParams, periodQuery, type Period } from './period-params';

export function familyInput(id: number, period: Period): Input<'GET /api/v1/families/{id}'> {
  return { params: { id }, query: periodQuery(period) };
}

export function familyAddress(id: number, period: Partial<Period> = {}): string {
  return createSerializer(periodParams)(`/families/${id}`, period);
}
