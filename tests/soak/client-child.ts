// The app's core, in a process that can be killed. It takes the calls that the window would make.
import path from 'node:path';
import { inspect } from 'node:util';
import { createCore } from '@/main/core';
import { runHere } from '@/main/jobs';
import { jsonFiles } from '@/main/platform/json-file';
import type { QueueableName } from '@/shared/api/registry';
import type { SignInMethod } from '@/shared/bridge/accounts';
import { FailureError } from '@/shared/results';

const [dataDir, backendUrl, timeout] = process.argv.slice(2) as [string, string, string];
const timeoutMs = Number(timeout);
const reportBug = (error: unknown) => void process.send!({ bug: inspect(error) });

process.on('disconnect', () => process.exit());
const core = await createCore({
  version: '0.0.0',
  dataDir,
  jsonFile: jsonFiles(dataDir),
  argumentSettings: { backendUrl },
  secrets: { protection: 'file', seal: async (text) => text, open: async (sealed) => sealed },
  practice: {
    address: () => Promise.reject(new Error('The soak runs its own server.')),
    reset: async () => undefined,
  },
  defaultArchiveFolder: path.join(dataDir, 'Arsip'),
  runJob: runHere,
  clock: () => new Date(),
  timeouts: { connectMs: timeoutMs, idleMs: timeoutMs, totalMs: timeoutMs, transferMs: timeoutMs },
  emit: () => undefined,
  showAlert: () => undefined,
  onError: reportBug,
});

const calls = {
  state: async () => core.state(),
  async signIn(method: SignInMethod) {
    await core.signIn(core.servers.preferredId, method);
    return core.state().activeId;
  },
  read: async (accountId: string, name: string, input: object) =>
    (await core.operations.read(accountId, name, input)).data,
  write: (accountId: string, name: string, input: object, resend: boolean) =>
    core.operations.submit(accountId, name, input, resend),
  acknowledge: (receipt: number[]) => core.operations.acknowledge(receipt),
  /** A form's draft is what keeps its file through a restart. */
  async attach(accountId: string, draft: string, bytes: Uint8Array) {
    const { handle } = await core.files.hold(accountId, 'foto.png', bytes, 'photo');
    await core.drafts.put(accountId, draft, JSON.stringify({ handle }));
    return { handle };
  },
  queue: (accountId: string, name: QueueableName, input: object) => core.outbox.add(accountId, name, input),
  flush: (accountId: string, resendId?: number) => core.outbox.sendNow(accountId, resendId),
  outbox: (accountId: string) => core.outbox.list(accountId),
};

process.on('message', ({ id, name, args }) => {
  calls[name](...args).then(
    (value: unknown) => process.send!({ id, value }),
    (error: unknown) =>
      error instanceof FailureError ? process.send!({ id, failure: error.failure }) : reportBug(error),
  );
});
process.send!({ ready: true });
