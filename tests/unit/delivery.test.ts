import { afterEach, describe, expect, it, vi } from 'vitest';
import { readSettings } from '../../lib/cli/settings';
import { chatText } from '../../lib/domain/delivery/chat-text';
import { withTlsRule } from '../../lib/services/delivery/send-email';

describe('text for a chat', () => {
  it.each([
    'ES_trend_2 lost $1,200.50 at 14:30 (3.1 times its usual loss): see it today.',
    '[EU] Carry went from 55% to 48%, or -7 points.',
  ])('leaves %s alone', (text) => expect(chatText(text)).toBe(text));

  // Each | stands for the invisible space.
  it.each([
    ['<!channel> @all *x* [a](b)', '&lt;!channel&gt; @|all ∗x∗ [a]|(b)'],
    ['_a_ ~b~ `c` &lt;', '＿a＿ ∼b∼ ˋcˋ &amp;lt;'],
    ['https://example.com www.example.com :fire: #tag', 'https:|//example.com www|.example.com :|fire: #|tag'],
    ['- a\n1. b\n# c', '|- a\n|1. b\n#| c'],
  ])('disarms %j', (text, safe) => expect(chatText(text).replaceAll('\u200b', '|')).toBe(safe));
});

describe('the addresses', () => {
  afterEach(() => vi.unstubAllEnvs());

  it.each([
    ['EDGEBOOK_WEBHOOK_URL', 'hooks.example.com/hunter2'],
    ['EDGEBOOK_WEBHOOK_URL', 'ftp://example.com/hunter2'],
    ['EDGEBOOK_WEBHOOK_SECRET', 'hunter2'],
    ['EDGEBOOK_WEBHOOK_SECRET', 'whsec_hunter2A'],
    ['EDGEBOOK_SMTP_URL', 'smtp://desk:hunter2/x@mail.example.com'],
    ['EDGEBOOK_SMTP_URL', 'smtp://desk:hunter2%@mail.example.com'],
    ['EDGEBOOK_SMTP_URL', 'smtp:hunter2'],
    ['EDGEBOOK_MAIL_FROM', 'hunter2@example.com\nBcc: b@example.com'],
  ])('refuse a bad %s by name, without quoting it', (name, value) => {
    vi.stubEnv(name, value);
    expect(readSettings).toThrow(new RegExp(`^${name}: (?!.*hunter2)`));
  });

  it.each([
    ['smtp://desk:pw@mail.example.com:587', '?requireTLS=true'],
    ['smtp://desk:pw@mail.example.com:587?requireTLS=false', ''],
    ['smtps://desk:pw@mail.example.com', ''],
    ['smtp://relay.example.com:25', ''],
    ['smtp://localhost:25', '?ignoreTLS=true'],
  ])('keep a password off the network: %s', (address, added) => expect(withTlsRule(address)).toBe(address + added));
});
