import { ALERT_LABELS } from '../alerts/alert-types';
import { plural } from '../wording/format';
import { htmlText } from './html-text';
import { TEST_TYPE, type Email, type Notice } from './message';

const LABELS: Record<string, string | undefined> = { ...ALERT_LABELS, [TEST_TYPE]: 'Test message' };

export function headlineOf({ type, data }: Notice): string {
  if (typeof data.summarises === 'number') return plural(data.summarises, 'more alert');
  const label = LABELS[type] ?? type;
  return typeof data.strategy === 'string' ? `${label}: ${data.strategy}` : label;
}

/** Without the desk's address it has no links. */
export function noticeEmail(notice: Notice, deskAddress: string | undefined): Email {
  const links = deskAddress
    ? [
        { label: 'See the alerts', url: `${deskAddress}/alerts` },
        { label: 'Choose your emails', url: `${deskAddress}/settings/notifications` },
      ]
    : [];
  const anchors = links.map(({ label, url }) => `<a href="${htmlText(url)}">${label}</a>`);
  return {
    subject: `[Edgebook] ${headlineOf(notice)}`,
    text: [notice.text, ...links.map(({ label, url }) => `${label}: ${url}`)].join('\n\n'),
    html:
      '<div style="font:16px/1.5 system-ui,sans-serif;max-width:36em">' +
      `<p style="white-space:pre-line">${htmlText(notice.text)}</p>` +
      `<p style="font-size:14px">${anchors.join(' &middot; ')}</p></div>`,
  };
}
