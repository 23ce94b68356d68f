// What a bad line, a gateway or a hotspot can do to one request.
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import type { Random } from './random';

export interface Answer {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

export interface Passage {
  response: ServerResponse;
  random: Random;
  /** Rejects when the server is down. With `isCut`, only half of the request is sent. */
  forward(isCut?: boolean): Promise<Answer>;
  clientGone: Promise<unknown>;
}

export const PORTAL_PATH = '/hotspot/login';

const json = (status: number, message: string, headers = {}): Answer => ({
  status,
  headers: { 'content-type': 'application/json', ...headers },
  body: Buffer.from(JSON.stringify({ message })),
});
const html = (status: number, title: string, headers = {}): Answer => ({
  status,
  headers: { 'content-type': 'text/html', ...headers },
  body: Buffer.from(`<!doctype html><title>${title}</title><h1>${title}</h1>`),
});

export const PORTAL_PAGE = html(200, 'Masuk ke hotspot');

export function reply(response: ServerResponse, { status, headers, body }: Answer): void {
  response.writeHead(status, { ...headers, 'content-length': body.length }).end(body);
}

export async function pass({ response, forward }: Passage): Promise<void> {
  reply(response, await forward());
}

const instead =
  (answer: Answer) =>
  async ({ response }: Passage) =>
    reply(response, answer);
const afterwards =
  (answer: Answer) =>
  async ({ response, forward }: Passage) => {
    await forward();
    reply(response, answer);
  };

export const FAULTS = {
  'dropped before the server': async ({ response }) => void response.destroy(),
  async 'dropped after the server'({ response, forward }) {
    await forward();
    response.destroy();
  },
  async 'request cut'({ response, forward }) {
    await forward(true);
    response.destroy();
  },
  async 'answer cut'({ response, forward, random }) {
    const { status, headers, body } = await forward();
    // Without a length, only the content shows that something is missing.
    response.writeHead(status, { ...headers, ...(random.chance(0.5) && { 'content-length': body.length }) });
    const part = body.subarray(0, random.between(1, Math.max(1, body.length - 1)));
    if (random.chance(0.5)) response.write(part, () => response.destroy());
    else response.end(part, () => response.destroy());
  },
  async delayed(passage) {
    await delay(passage.random.between(20, 250));
    await pass(passage);
  },
  async 'delayed past the timeout, then delivered'({ forward, random, clientGone }) {
    await clientGone;
    // Before, during or after the client's read-back.
    await delay(random.next() ** 2 * 400);
    await forward();
  },
  '419': instead(json(419, 'CSRF token mismatch.')),
  '429': instead(json(429, 'Too Many Attempts.', { 'retry-after': '1' })),
  '500 before the server': instead(json(500, 'Server Error')),
  '500 after the server': afterwards(json(500, 'Server Error')),
  '503 for maintenance': instead(json(503, 'Service Unavailable')),
  '503 from a gateway, after the server': afterwards(html(503, 'Service Unavailable')),
  'captive portal, page': instead(PORTAL_PAGE),
  'captive portal, redirect': instead(html(302, 'Found', { location: PORTAL_PATH })),
} satisfies Record<string, (passage: Passage) => Promise<void>>;

export type Fault = keyof typeof FAULTS;
export const ALL_FAULTS = Object.keys(FAULTS) as Fault[];
