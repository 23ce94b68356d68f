// How the simulated user gets one write through, and the ledger of what the app told them.
import { setTimeout as delay } from 'node:timers/promises';
import type { OutboxEntry } from '@/shared/bridge/outbox';
import { isOnServer, type Entry, type Trace } from './audit';
import type { Child, Data, Reply } from './child';
import type { Killer } from './killer';
import type { FaultProxy } from './proxy';
import { count, type Tally } from './tally';

const MAX_TRIES = 80;

export interface Attempt {
  operation: string;
  input: Data;
}

/** Its own `operation` and `input` are the first attempt. */
export interface Deed extends Attempt {
  accountId: string;
  trace: Trace;
  /** Whether the screens show it, from a fresh read. */
  isShown: () => Promise<boolean>;
  /** A later attempt as the screens would now build it. Without this, they would build the same again. */
  rebuild?: (hasStartedAgain: boolean) => Promise<Attempt>;
}

/** What a user does when an answer is lost. */
export const HABITS = ['presses again', 'starts again', 'queues it'] as const;
export type Habit = (typeof HABITS)[number];

export interface Surroundings {
  client: Child;
  server: Child;
  serverDir: string;
  proxy: FaultProxy;
  killer: Killer;
  /** Resends at once whenever in doubt. It exists to show that the audit can fail. */
  isCareless: boolean;
}

const stuck = (what: string, last: unknown): Error =>
  new Error(`${what} did not get through in ${MAX_TRIES} tries. The last answer: ${JSON.stringify(last)}`);

const isEntryOf = ({ operation, input }: Deed, entry: OutboxEntry): boolean =>
  entry.operation === operation && (entry.input as Data).message === input.message;

export class User {
  readonly ledger: Entry[] = [];
  readonly outcomes: Tally = {};

  constructor(private readonly around: Surroundings) {}

  /** Repeats a call that changes nothing on the server until it is answered. */
  async ask(name: string, ...args: unknown[]): Promise<Data> {
    let reply: Reply | undefined;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      reply = await this.call(name, ...args);
      if (reply !== 'killed' && !reply.failure) return reply.value;
    }
    throw stuck(`${name} ${JSON.stringify(args)}`, reply);
  }

  read(accountId: string, operation: string, input: object = {}): Promise<Data> {
    return this.ask('read', accountId, operation, input);
  }

  /** A write that only prepares the next one and is safe to repeat. It is neither counted nor audited. */
  async errand(
    accountId: string,
    operation: string,
    input: object,
    isShown?: () => Promise<boolean>,
  ): Promise<void> {
    let reply: Reply | undefined;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      reply = await this.call('write', accountId, operation, input, true);
      await this.acknowledge(reply);
      await this.around.proxy.drained();
      if (
        (reply !== 'killed' && reply.value.outcome === 'done' && !reply.value.wasEarlier) ||
        (await isShown?.())
      )
        return;
    }
    throw stuck(operation, reply);
  }

  /** Tries until the app says that it is done. The user looks for the first attempt only when the app asks them to. */
  async send(deed: Deed, habit: Habit = 'presses again'): Promise<void> {
    const { accountId, trace } = deed;
    let attempt: Attempt = deed;
    let resend = false;
    let wasInDoubt = false;
    let reply: Reply | undefined;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      reply = await this.attempt('write', accountId, attempt.operation, attempt.input, resend);
      await this.acknowledge(reply);
      const { outcome, held, wasEarlier, failure } =
        reply === 'killed' ? ({ outcome: 'killed before an answer' } as Data) : reply.value;
      const isAboutEarlier = wasEarlier || failure?.kind === 'repeated';
      count(
        this.outcomes,
        `direct: ${held ? 'held for an earlier attempt' : isAboutEarlier ? 'stopped, since an earlier attempt had worked' : outcome}`,
      );
      // News of an earlier attempt, before they have made one, is about the same entry in an earlier order.
      if (outcome === 'done' && (wasInDoubt || !wasEarlier)) return this.note(deed, 'done');
      resend = false;
      if (isAboutEarlier || (held && !this.around.isCareless)) {
        if (await this.look(deed)) {
          count(this.outcomes, 'user: looked, and found it');
          return this.note(deed, 'done');
        }
        count(this.outcomes, 'user: looked, found nothing, sent again');
        resend = true;
        continue;
      }
      if (outcome === 'refused') {
        // A BAST is sent again while in doubt, and the refusal then speaks only of the second attempt.
        if (!(trace.kind === 'bast' && wasInDoubt) && (await this.isThere(deed)))
          return this.note(deed, 'refused');
        continue;
      }

      wasInDoubt = true;
      resend = this.around.isCareless;
      count(this.outcomes, `user: in doubt, ${habit}`);
      // Closing a dialog and filling it in again takes long enough for a late request to commit.
      if (habit === 'starts again') await this.around.proxy.drained();
      if (habit === 'queues it') return this.queue([deed]);
      if (!resend) attempt = (await deed.rebuild?.(habit === 'starts again')) ?? attempt;
    }
    throw stuck(deed.operation, reply);
  }

  /** Puts one account's steps for one order in the outbox, and attends to it until it is empty. */
  async queue(deeds: Deed[]): Promise<void> {
    const { accountId } = deeds[0]!;
    for (const deed of deeds) await this.enqueue(deed);
    let waiting = deeds;
    let resendId: number | undefined;
    let lastState = '';
    let entries: OutboxEntry[] = [];
    for (let tries = 0; tries < MAX_TRIES * deeds.length; tries++) {
      await this.attempt('flush', accountId, resendId);
      resendId = undefined;
      entries = await this.ask('outbox', accountId);
      const gone = waiting.filter((deed) => !entries.some((entry) => isEntryOf(deed, entry)));
      for (const deed of gone) {
        count(this.outcomes, 'outbox: sent');
        this.note(deed, 'done');
      }
      waiting = waiting.filter((deed) => !gone.includes(deed));
      const [deed] = waiting;
      if (!deed) return;

      const { id, state, notBefore } = entries.find((entry) => isEntryOf(deed, entry))!;
      count(this.outcomes, `outbox: ${state}`);
      // The app obeys the proxy's `Retry-After`.
      if (notBefore) await delay(Math.max(0, Date.parse(notBefore) - Date.now()));
      if (state === 'failed') {
        if (await this.isThere(deed)) {
          this.note(deed, 'refused');
          waiting = waiting.slice(1);
        }
        resendId = id;
      } else if (state === 'unknown' && this.around.isCareless) {
        resendId = id;
      } else if (state === 'unknown' && lastState === `${id} unknown` && !(await this.look(deed))) {
        count(this.outcomes, 'user: looked, found nothing, sent again');
        resendId = id;
      }
      lastState = `${id} ${state}`;
    }
    throw stuck('The outbox', entries);
  }

  private async enqueue(deed: Deed): Promise<void> {
    const { accountId, operation, input } = deed;
    for (;;) {
      const reply = await this.attempt('queue', accountId, operation, input);
      if (reply === 'killed') continue;
      if (reply.failure) throw new Error(`The outbox refused ${operation}: ${reply.failure.message}`);
      return;
    }
  }

  /** As the window does once it has shown an answer. The app may be killed before it hears of that. */
  private async acknowledge(reply: Reply): Promise<void> {
    if (reply !== 'killed' && reply.value.receipt.length > 0)
      await this.call('acknowledge', reply.value.receipt);
  }

  private note({ operation, trace }: Deed, told: Entry['told']): void {
    this.ledger.push({ operation, trace, told });
  }

  /** A fresh look, taken when nothing that was sent can still commit. */
  private async look(deed: Deed): Promise<boolean> {
    const { proxy } = this.around;
    for (;;) {
      await proxy.drained();
      const { writesSeen } = proxy;
      const isShown = await deed.isShown();
      if (proxy.writesSeen === writesSeen) return isShown;
    }
  }

  /** A refusal is checked at once, since the next try would hide that it was wrong. */
  private async isThere({ trace }: Deed): Promise<boolean> {
    await this.around.proxy.drained();
    return isOnServer(this.around.serverDir, trace);
  }

  private async attempt(name: string, ...args: unknown[]): Promise<Reply> {
    const { client, server, killer } = this.around;
    await Promise.all([client.ready, server.ready]);
    return killer.during(this.ledger.length + 1, () => this.call(name, ...args));
  }

  private async call(name: string, ...args: unknown[]): Promise<Reply> {
    await this.around.server.ready;
    const reply = await this.around.client.call(name, ...args);
    if (reply !== 'killed' && (reply.failure ?? reply.value?.failure)?.kind === 'signed-out')
      throw new Error('A fault signed the user out.');
    if (reply === 'killed') {
      const { warnings } = await this.ask('state');
      if (warnings.length > 0) throw new Error(`A kill damaged a store: ${warnings.join(' ')}`);
    }
    return reply;
  }
}
