import { digestDaysSchema } from '../../contracts/digests';
import { validate } from '../../contracts/error';
import { asText } from '../../domain/digest/as-text';
import { MACHINE_OWNER } from '../../domain/permissions';
import { getDigest, lastDays } from '../../services/digest/digest';
import { sendDigestNow, type Sending } from '../../services/digest/send-now';
import { wordDigest } from '../../services/digest/word-digest';
import { deskAddress } from '../address';
import { print, printJson, remark } from '../output';
import { withDesk } from '../with-desk';

interface DigestOptions {
  days?: string;
  send?: boolean;
  json?: boolean;
}

function reportOn(sendings: readonly Sending[]): void {
  if (sendings.length === 0)
    remark('Nothing was sent: nobody has asked for a digest. Choose one in Settings, Notifications.');
  for (const { email, problem, willRetry } of sendings) {
    if (problem === null) remark(`Sent to ${email}.`);
    else remark(`Not sent to ${email}. ${problem}${willRetry ? ' A running server will try again.' : ''}`);
  }
  if (sendings.some(({ problem }) => problem !== null)) process.exitCode = 1;
}

export async function digest(options: DigestOptions): Promise<void> {
  const count = options.days === undefined ? null : validate(digestDaysSchema, options.days, '--days');
  await withDesk(async () => {
    const [days, address] = [count === null ? null : await lastDays(count), await deskAddress()];
    const sent = options.send ? await sendDigestNow(days, address) : undefined;
    const summary = await getDigest(MACHINE_OWNER, days);
    if (options.json) printJson({ ...summary, sent });
    else print(asText(wordDigest(summary, address)));
    if (sent) reportOn(sent);
  });
}
