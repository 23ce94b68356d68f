import { fork, type ChildProcess } from 'node:child_process';
import type { Failure } from '@/shared/results';

/** The shapes are the operations' own, which the soak takes on trust. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Data = any;
export type Reply = { value?: Data; failure?: Failure } | 'killed';

/** A process that is started again on the same data whenever it is killed. */
export class Child {
  /** What it announced when it was ready. Null while it is down. */
  announced: Data = null;
  ready: Promise<void>;
  private process!: ChildProcess;
  private exited!: Promise<unknown>;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;
  private isStopped = false;

  constructor(
    private readonly file: string,
    private readonly args: string[],
    private readonly onBug: (error: Error) => void,
  ) {
    this.ready = this.start();
  }

  async call(name: string, ...args: unknown[]): Promise<Reply> {
    while (this.announced === null) {
      if (this.isStopped) throw new Error('The run has ended.');
      await this.ready;
    }
    const id = ++this.lastId;
    return new Promise((resolve) => {
      this.waiting.set(id, resolve);
      // A failure to send means that it has died, which its exit reports.
      this.process.send({ id, name, args }, () => undefined);
    });
  }

  killAndRestart(): Promise<void> {
    this.ready = this.kill().then(() => (this.isStopped ? undefined : this.start()));
    return this.ready;
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.kill();
  }

  private async kill(): Promise<void> {
    this.announced = null;
    this.process.kill('SIGKILL');
    await this.exited;
  }

  private start(): Promise<void> {
    const child = fork(this.file, this.args, {
      execArgv: [],
      env: { ...process.env, NODE_NO_WARNINGS: '1' },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.process = child;
    this.exited = new Promise<void>((resolve) => {
      child.once('close', (code, signal) => {
        if (!child.killed) this.onBug(new Error(`${this.file} ended by itself (${signal ?? code}).`));
        for (const answer of this.waiting.values()) answer('killed');
        this.waiting.clear();
        resolve();
      });
    });
    return new Promise((resolve) => {
      child.on('error', this.onBug).on('message', ({ ready, bug, id, ...reply }: Data) => {
        if (bug) this.onBug(new Error(`The app logged a bug: ${bug}`));
        if (ready && !child.killed) {
          this.announced = ready;
          resolve();
        }
        this.waiting.get(id)?.(reply);
        this.waiting.delete(id);
      });
    });
  }
}
