// Just enough of the DevTools protocol. Playwright's own traffic and scripts would be part of what is timed.
import { EventEmitter, once } from 'node:events';
import type { Readable, Writable } from 'node:stream';

export class Devtools extends EventEmitter {
  private lastId = 0;
  private readonly waiting = new Map<number, PromiseWithResolvers<unknown>>();
  private readonly write: (message: string) => void;

  constructor(write: (message: string) => void) {
    super();
    this.write = write;
  }

  static overPipe(input: Writable, output: Readable) {
    const devtools = new Devtools((message) => input.write(`${message}\0`));
    let rest = '';
    output.setEncoding('utf8').on('data', (chunk) => {
      const messages = (rest + chunk).split('\0');
      rest = messages.pop();
      for (const message of messages) devtools.receive(message);
    });
    for (const stream of [input, output]) stream.on('error', () => devtools.end());
    output.on('close', () => devtools.end());
    return devtools;
  }

  static async overSocket(url: string) {
    const socket = new WebSocket(url);
    await once(socket, 'open');
    const devtools = new Devtools((message) => socket.send(message));
    socket.onmessage = ({ data }) => devtools.receive(data);
    socket.onclose = () => devtools.end();
    return Object.assign(devtools, { close: () => socket.close() });
  }

  send(method: string, params = {}, sessionId?: string) {
    const answer = Promise.withResolvers();
    this.waiting.set(++this.lastId, answer);
    this.write(JSON.stringify({ id: this.lastId, method, params, sessionId }));
    return answer.promise;
  }

  /** Runs a function over there, where it sees nothing but its arguments. */
  async call(work: (...args) => unknown, args: unknown[], sessionId?: string) {
    // The inspector holds a promise only weakly, so one that settles just before heavy work would be collected.
    // It may also interrupt main to evaluate, so there the work waits for a turn of its own.
    const turn = sessionId === undefined ? 'new Promise(setImmediate).then(() => ' : '(';
    const expression = `globalThis.lastCall = ${turn}(${work})(...${JSON.stringify(args)}))`;
    const { result, exceptionDetails } = await this.send(
      'Runtime.evaluate',
      { expression, awaitPromise: true, returnByValue: true },
      sessionId,
    );
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }

  private receive(message: string) {
    const { id, result, error, method, params } = JSON.parse(message);
    if (id === undefined) return void this.emit(method, params);
    if (error) this.waiting.get(id).reject(new Error(error.message));
    else this.waiting.get(id).resolve(result);
    this.waiting.delete(id);
  }

  private end() {
    for (const { reject } of this.waiting.values()) reject(new Error('The process has ended.'));
    this.waiting.clear();
  }
}
