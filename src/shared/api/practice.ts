// Only the practice marketplace has these. They let a trainee play the parties outside the school.
import { z } from 'zod';
import { MAX_CLOCK_STEP_DAYS } from '../practice';
import { flag, ignored, key, listOf, instant, text } from './answers';
import { id, none } from './inputs';
import { read, write } from './operation';
import { byOrder } from './orders';

const playing = {
  access: 'signed-in',
  output: ignored,
  stale: [
    'practice',
    'orders',
    'wallet',
    'shipping',
    'shopInbox',
    'sellerOrders',
    'notifications',
    'complaints',
    'negotiations',
    'comparisons',
    'carts',
    'catalogue',
    'budgets',
    'profile',
  ],
} as const;

export const practice = {
  settings: read({
    access: 'buyer',
    routes: [{ call: 'GET /practice/settings', source: 'assumed' }],
    input: none,
    output: z.object({ autoSeller: flag }),
  }),
  /** The e-mails and text messages that the marketplace would have sent, newest first. */
  mailbox: read({
    neverSaved: true,
    access: 'public',
    routes: [{ call: 'GET /practice/mailbox', source: 'assumed' }],
    input: none,
    output: listOf(
      z.object({ id: key, to: text, subject: text, body: text, link: text, createdAt: instant }),
    ),
  }),
  /** The school's plan and cash books as ARKAS would give them, each a PDF in base64. */
  arkasReports: read({
    neverSaved: true,
    access: 'buyer',
    routes: [{ call: 'GET /practice/arkas', source: 'assumed' }],
    input: none,
    output: listOf(z.object({ content: key })),
  }),
  setAutoSeller: write({
    ...playing,
    access: 'buyer',
    routes: [{ call: 'POST /practice/auto-seller', source: 'assumed' }],
    input: z.object({ enabled: z.boolean() }),
    repeatable: true,
  }),
  advanceClock: write({
    ...playing,
    routes: [{ call: 'POST /practice/clock', source: 'assumed' }],
    input: z.object({ days: z.int().min(1).max(MAX_CLOCK_STEP_DAYS) }),
  }),
  /** What the bank, the courier and the operator can do with this order now. */
  moves: read({
    neverSaved: true,
    access: 'signed-in',
    // The status is part of the input only so that a new one asks again.
    routes: [{ call: 'GET /practice/orders/{orderId}/moves', source: 'assumed', send: () => ({}) }],
    input: byOrder.extend({ status: z.string() }),
    output: listOf(z.object({ name: key, party: key, label: key })),
  }),
  play: write({
    ...playing,
    routes: [{ call: 'POST /practice/orders/{orderId}/moves', source: 'assumed' }],
    input: byOrder.extend({ name: id }),
  }),
};
