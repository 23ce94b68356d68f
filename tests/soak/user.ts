// How the simulated user gets one write through, and the ledger of what the app told them.
import type { OutboxEntry } from '@/shared/bridge/outbox';
import { isOnServer, type Entry, type Trace } from './audit';
import type { Child, Data, Reply } from './child';
import type { Killer } from './killer';
import type { FaultProxy } from './proxy';
import { count, type Tally } from './tally';

const MAX_TRIES = 80;

export interface Deed {
  accountId: string;
  operation: string;
  input: Data;
  trace: Trace;
  /** Whether the screens show it, from a fresh read. */
  isShown: () => Promise<boolean>;
}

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
      await this.around.proxy.drained();
      if ((reply !== 'killed' && reply.value.outcome === 'done') || (await isShown?.())) return;
    }
    throw stuck(operation, reply);
  }

  /** Presses the button until the app says that it is done, or leaves it to the outbox at the first doubt. */
  async send(deed: Deed, queuesInDoubt = false): Promise<void> {
    const { accountId, operation, input, trace } = deed;
    let resend = false;
    let wasInDoubt = false;
    let reply: Reply | undefined;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      reply = await this.attempt('write', accountId, operation, input, resend);
      const { outcome, held } =
        reply === 'killed' ? { outcome: 'killed before an answer', held: false } : reply.value;
      count(this.outcomes, `direct: ${held ? 'held for an earlier attempt' : outcome}`);
      if (outcome === 'done') return this.note(deed, 'done');
      if (outcome === 'refused') {
        // A BAST is sent again while in doubt, and the refusal then speaks only of the second attempt.
        if (!(trace.kind === 'bast' && wasInDoubt) && (await this.isThere(deed)))
          return this.note(deed, 'refused');
        continue;
      }
      if (queuesInDoubt) {
        count(this.outcomes, 'user: queued a write that was in doubt');
        return this.queue([deed]);
      }
      wasInDoubt = true;
      resend = this.around.isCareless;
      // The app cannot read a cart's addition back after a restart, so the user looks in the cart.
      const mustLook = trace.kind === 'goods' && (held || reply === 'killed');
      if (resend || !(held || mustLook)) continue;
      resend = !(await this.look(deed));
      if (resend) count(this.outcomes, 'user: looked, found nothing, sent again');
      else if (mustLook) {
        count(this.outcomes, 'user: looked, found it in the cart');
        return this.note(deed, 'done');
      }
    }
    throw stuck(operation, reply);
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

      const { id, state } = entries.find((entry) => isEntryOf(deed, entry))!;
      count(this.outcomes, `outbox: ${state}`);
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
