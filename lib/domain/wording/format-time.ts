const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const clocks = new Map<string, Intl.DateTimeFormat>();

/** What the zone's clocks showed, as `2025-03-03T14:30:00`: the form that a datetime-local input takes. */
export function formatClock(isoTime: string, timeZone: string): string {
  // Swedish is the locale whose dates are written the ISO way.
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  clocks.set(timeZone, clock);
  return clock.format(new Date(isoTime)).replace(' ', 'T');
}

/** `2025-03-03` as `3 Mar 2025`. Spelt here because server and browser abbreviate months differently. */
export function formatDate(isoDate: string): string {
  return `${Number(isoDate.slice(8, 10))} ${MONTHS[Number(isoDate.slice(5, 7)) - 1]} ${isoDate.slice(0, 4)}`;
}

/** To the second, since a correction may change no more than that. */
export function formatMoment(isoTime: string, timeZone: string): string {
  const clock = formatClock(isoTime, timeZone);
  return `${formatDate(clock)}, ${clock.slice(11)}`;
}

/** As `3 Mar 2025, 14:30`. */
export function formatTime(isoTime: string, timeZone: string, { dateOnly = false } = {}): string {
  const clock = formatClock(isoTime, timeZone);
  return dateOnly ? formatDate(clock) : `${formatDate(clock)}, ${clock.slice(11, 16)}`;
}
