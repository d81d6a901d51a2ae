import { request as httpRequest, type OutgoingHttpHeaders } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { Webhook } from 'standardwebhooks';
import { chatText } from '../../domain/delivery/chat-text';
import type { Notice } from '../../domain/delivery/message';
import { deliverySettings } from './addresses';
import { problemWith } from './problems';
import type { Claim, Failure } from './queue';

const GONE = 410;

function headersFor(id: string, body: string): OutgoingHttpHeaders {
  const secret = deliverySettings().EDGEBOOK_WEBHOOK_SECRET;
  const now = new Date();
  return {
    'content-type': 'application/json',
    'user-agent': 'Edgebook',
    'webhook-id': id,
    'webhook-timestamp': Math.floor(now.getTime() / 1000),
    ...(secret && { 'webhook-signature': new Webhook(secret).sign(id, now, body) }),
  };
}

/** Gives the status, and reads none of the answer's body. Unlike `fetch`, this takes a password in the address. */
function post(url: URL, headers: OutgoingHttpHeaders, body: string, signal: AbortSignal): Promise<number> {
  const request = url.protocol === 'https:' ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', headers, signal, agent: false }, (response) => {
      resolve(response.statusCode ?? 0);
      response.destroy();
    })
      .on('error', reject)
      .on('close', () => reject(new Error('ECONNRESET')))
      .end(body);
  });
}

export async function sendWebhook(address: string, claim: Claim, signal: AbortSignal): Promise<Failure | null> {
  try {
    const { type, at, text, data } = JSON.parse(claim.message) as Notice;
    const body = JSON.stringify({ type, timestamp: new Date(at).toISOString(), text: chatText(text), data });
    const status = await post(new URL(address), headersFor(claim.messageId, body), body, signal);
    if (status >= 200 && status < 300) return null;
    const redirect = status >= 300 && status < 400 ? ', a redirect, which is not followed' : '';
    return { problem: `The receiver answered ${status}${redirect}.`, final: status === GONE };
  } catch (error) {
    return { problem: problemWith(error) };
  }
}
