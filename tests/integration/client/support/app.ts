// The app's core on real files in a temporary folder. Everything made here is cleaned up with its test.
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished } from 'vitest';
import { createCore, type CoreOptions } from '@/main/core';
import { runHere } from '@/main/jobs';
import { jsonFiles } from '@/main/platform/json-file';
import type { SignInMethod } from '@/shared/bridge/accounts';
import type { BridgeEvent, Alert } from '@/shared/bridge/events';
import { FailureError, type Failure } from '@/shared/results';

export const NOW = '2026-11-12T03:00:00.000Z';
export const PATIENT = { connectMs: 10_000, idleMs: 10_000, totalMs: 10_000, transferMs: 10_000 };

export function tempDir(): string {
  const dir = mkdtempSync(path.join(tmpdir(), 'siplah-client-'));
  // Not synchronously, so that a write that is under way can end and let go of its file.
  onTestFinished(() => rm(dir, { recursive: true, force: true, maxRetries: 5 }));
  return dir;
}

export type AppOptions = Partial<CoreOptions> & { settings?: Record<string, unknown> };

export async function openApp(backendUrl: string | null, { settings, ...options }: AppOptions = {}) {
  const dataDir = options.dataDir ?? tempDir();
  const events: BridgeEvent[] = [];
  const alerts: Alert[] = [];
  const errors: unknown[] = [];
  const core = await createCore({
    version: '0.0.0',
    dataDir,
    jsonFile: jsonFiles(dataDir),
    argumentSettings: { ...(backendUrl && { backendUrl }), ...settings },
    secrets: {
      protection: 'file',
      seal: async (text) => Buffer.from(text).toString('base64'),
      open: async (sealed) => Buffer.from(sealed, 'base64').toString(),
    },
    practice: {
      address: () => Promise.reject(new Error('This test has no practice marketplace.')),
      reset: async () => undefined,
    },
    defaultArchiveFolder: path.join(dataDir, 'Arsip'),
    runJob: runHere,
    clock: () => new Date(NOW),
    timeouts: PATIENT,
    emit: (event) => events.push(event),
    showAlert: (alert) => alerts.push(alert),
    onError: (error) => errors.push(error),
    ...options,
  });

  let closing: Promise<void> | undefined;
  const close = () => (closing ??= core.close());
  onTestFinished(async () => {
    await close();
    expect(errors, 'errors that the core logged as bugs').toEqual([]);
  });

  const app = {
    core,
    dataDir,
    events,
    alerts,
    close,
    get id() {
      return core.state().activeId;
    },
    /** Also waits for the poll that a sign-in starts, so that it cannot meet a failure meant for the test. */
    async signIn(method: SignInMethod = { code: 'kode-uji' }) {
      await core.signIn(core.servers.preferredId, method);
      await core.poller.pollNow();
      return app.id;
    },
    read: async (name: string, input: unknown = {}) => (await core.operations.read(app.id, name, input)).data,
    write: (name: string, input: unknown = {}, resend = false) =>
      core.operations.write(app.id, name, input, resend),
    /** The journal as another process would find it on disk. */
    journal() {
      using database = new DatabaseSync(path.join(dataDir, 'work.db'), { readOnly: true });
      return database
        .prepare('SELECT state FROM writes ORDER BY id')
        .all()
        .map(({ state }) => state);
    },
    async restart() {
      await close();
      return openApp(backendUrl, { settings, ...options, dataDir });
    },
  };
  return app;
}

export async function failureOf(call: Promise<unknown>): Promise<Failure> {
  try {
    await call;
  } catch (error) {
    if (error instanceof FailureError) return error.failure;
    throw error;
  }
  throw new Error('The call was expected to fail.');
}
