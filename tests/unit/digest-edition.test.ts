import { describe, expect, it } from 'vitest';
import { latestEdition, type Rhythm } from '../../lib/domain/digest/edition';

describe('the latest edition of a digest', () => {
  // New York's clocks went forward on 9 March 2025 and back on 2 November. 9 June was a Monday.
  it.each<[Rhythm, string, string, string, string, string]>([
    ['daily', 'America/New_York', '2025-03-09T10:59:59Z', '2025-03-07', '2025-03-07', '2025-03-08T12:00Z'],
    ['daily', 'America/New_York', '2025-03-09T11:00:00Z', '2025-03-08', '2025-03-08', '2025-03-09T11:00Z'],
    ['daily', 'America/New_York', '2025-11-02T11:30:00Z', '2025-10-31', '2025-10-31', '2025-11-01T11:00Z'],
    ['daily', 'America/New_York', '2025-11-02T12:00:00Z', '2025-11-01', '2025-11-01', '2025-11-02T12:00Z'],
    ['weekly', 'Asia/Tokyo', '2025-06-08T21:59:59Z', '2025-05-26', '2025-06-01', '2025-06-01T22:00Z'],
    ['weekly', 'Asia/Tokyo', '2025-06-08T22:00:00Z', '2025-06-02', '2025-06-08', '2025-06-08T22:00Z'],
    ['weekly', 'Asia/Tokyo', '2025-06-14T03:00:00Z', '2025-06-02', '2025-06-08', '2025-06-08T22:00Z'],
  ])('%s in %s at %s', (rhythm, zone, now, from, to, dueAt) => {
    expect(latestEdition(rhythm, Date.parse(now), zone)).toMatchObject({
      days: { from, to },
      dueAt: Date.parse(dueAt),
    });
  });
});
