import { setTimeout } from 'node:timers/promises';
import { app } from 'electron';

const PATIENCE_MS = 30_000;
const ASK_EVERY_MS = 250;

/**
 * Asking for the lock hands this process's arguments to the instance that holds it, which then quits.
 * Answers whether the lock came free, which it does once that instance has closed its stores.
 */
export async function quitRunningApp(): Promise<boolean> {
  // An exit before Electron is ready can abort the process, and the installer would see a crash.
  await app.whenReady();
  const deadline = performance.now() + PATIENCE_MS;
  while (!app.requestSingleInstanceLock()) {
    if (performance.now() > deadline) return false;
    await setTimeout(ASK_EVERY_MS);
  }
  app.releaseSingleInstanceLock();
  return true;
}
