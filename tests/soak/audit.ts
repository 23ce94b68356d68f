// Counts what the server has, from its SQLite file. It shares no code with the client or the server.
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';

/** The mark that a write leaves on the server. */
export type Trace =
  | { kind: 'goods'; note: string; quantity: number }
  | { kind: 'order'; note: string }
  | { kind: 'move'; orderId: string; move: string }
  | { kind: 'bast'; orderId: string; signName: string }
  | { kind: 'message'; message: string }
  | { kind: 'withdrawal'; amount: number };

export interface Entry {
  operation: string;
  trace: Trace;
  /** The last word that the user had on it. */
  told: 'done' | 'refused';
}

export interface Verdict {
  lost: Entry[];
  doubled: Entry[];
  refusedButPresent: Entry[];
  /** Saving a BAST replaces it, so the app may repeat it unasked. The order's history then has a line more. */
  bastsSavedAgain: number;
}

export const databaseIn = (serverDir: string): string => path.join(serverDir, 'marketplace.sqlite');

function reading<Result>(serverDir: string, read: (database: DatabaseSync) => Result): Result {
  const database = new DatabaseSync(databaseIn(serverDir), { readOnly: true, timeout: 10_000 });
  try {
    return read(database);
  } finally {
    database.close();
  }
}

function timesIn(database: DatabaseSync, trace: Trace): number {
  const ask = (sql: string, ...values: (string | number)[]): number =>
    Number(Object.values(database.prepare(sql).get(...values)!)[0]);
  switch (trace.kind) {
    case 'goods': {
      const ordered =
        'SELECT max(quantity) FROM order_items JOIN orders ON orders.id = order_id WHERE note = ?';
      return (ask(ordered, trace.note) || ask('SELECT sum(quantity) FROM cart_items')) / trace.quantity;
    }
    case 'order':
      return ask('SELECT count(*) FROM orders WHERE note = ?', trace.note);
    case 'move':
      return ask(
        'SELECT count(*) FROM order_events WHERE order_id = ? AND move = ?',
        Number(trace.orderId),
        trace.move,
      );
    case 'bast':
      return ask(
        "SELECT count(*) FROM orders WHERE id = ? AND bast ->> 'signName' = ?",
        Number(trace.orderId),
        trace.signName,
      );
    case 'message':
      return ask('SELECT count(*) FROM complaint_messages WHERE message = ?', trace.message);
    case 'withdrawal':
      return ask('SELECT count(*) FROM wallet_entries WHERE amount = ?', -trace.amount);
  }
}

export function isOnServer(serverDir: string, trace: Trace): boolean {
  return reading(serverDir, (database) => timesIn(database, trace) > 0);
}

export function audit(serverDir: string, ledger: readonly Entry[]): Verdict {
  return reading(serverDir, (database) => {
    const where = (test: (entry: Entry, times: number) => boolean): Entry[] =>
      ledger.filter((entry) => test(entry, timesIn(database, entry.trace)));
    const again =
      "SELECT count(*) - count(DISTINCT order_id) AS extra FROM order_events WHERE move = 'saveBast'";
    return {
      lost: where(({ told }, times) => told === 'done' && times < 1),
      doubled: where((_, times) => times > 1),
      refusedButPresent: where(({ told }, times) => told === 'refused' && times > 0),
      bastsSavedAgain: Number(database.prepare(again).get()!.extra),
    };
  });
}
