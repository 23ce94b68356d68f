import { setTimeout as delay } from 'node:timers/promises';
import type { Child } from './child';
import { Random } from './random';
import { count, type Tally } from './tally';

/** Sends SIGKILL to the client or the server, at seeded moments spread over the run. */
export class Killer {
  readonly kills: Tally = {};
  private readonly random: Random;
  private readonly victim: () => 'client' | 'server';
  /** For each kill to come, the number of the write from which it is due. */
  private readonly due: number[];
  private readonly durations = [30];
  private striking: Promise<void> | null = null;
  private isSending = false;

  constructor(
    { seed, writes, kills }: { seed: number; writes: number; kills: number },
    private readonly children: Record<'client' | 'server', Child>,
  ) {
    this.random = new Random(seed, 'kills');
    this.victim = this.random.dealer(['client', 'server', 'client'] as const);
    this.due = Array.from({ length: kills }, () => this.random.between(1, writes)).sort((a, b) => a - b);
  }

  get isFinished(): boolean {
    return this.due.length === 0 && this.striking === null;
  }

  /** Runs one attempt at a write. A kill that is due falls anywhere in the time that such an attempt takes. */
  async during<Result>(writeNumber: number, attempt: () => Promise<Result>): Promise<Result> {
    // Some are put off, so that second attempts are hit too.
    if (this.striking === null && (this.due[0] ?? Infinity) <= writeNumber && this.random.chance(0.7)) {
      this.due.shift();
      const usual = this.durations.toSorted((a, b) => a - b)[this.durations.length >> 1]!;
      this.striking = this.strike(this.victim(), this.random.next() * usual * 1.2);
    }
    const began = performance.now();
    this.isSending = true;
    try {
      return await attempt();
    } finally {
      this.isSending = false;
      if (this.durations.push(performance.now() - began) > 15) this.durations.shift();
    }
  }

  private async strike(victim: 'client' | 'server', afterMs: number): Promise<void> {
    await delay(afterMs);
    count(this.kills, `${victim}, ${this.isSending ? 'during a write' : 'between writes'}`);
    await this.children[victim].killAndRestart();
    this.striking = null;
  }
}
