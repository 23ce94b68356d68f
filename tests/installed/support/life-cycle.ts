import { existsSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectReleaseContents, fingerprints } from './contents';
import { withApp } from './drive';
import { buyAndShowPdf, findOrder } from './purchase';
import type { User } from './user';

export interface Installer {
  executable: string;
  resources: string;
  install(): void;
  /** Installs over what `install` left. */
  replace(): void;
  /** It is run over the running app, which must then have quit in good order. */
  closesApp?: boolean;
  remove(): void;
  /** What only this kind of package promises. */
  inspect(orderNo: string): Promise<void> | void;
}

/** Install, buy, install over it, remove: the user's data must come through all of it. */
export async function liveThrough(user: User, installer: Installer) {
  const { executable, resources } = installer;
  if (existsSync(executable)) throw new Error(`This test would remove the app at ${executable}.`);
  let data: object;
  try {
    await test.step('installs, and starts nothing', () => {
      installer.install();
      expect(existsSync(user.dataDir)).toBe(false);
    });
    const upgrade = installer.closesApp ? async () => installer.replace() : undefined;
    const orderNo = await test.step('buys and shows a PDF', () =>
      withApp(user, [executable], buyAndShowPdf, upgrade));
    await test.step('the order outlives an install over it', async () => {
      if (!upgrade) installer.replace();
      await withApp(user, [executable], findOrder(orderNo));
    });
    await test.step('holds what a release must', async () => {
      await expectReleaseContents(executable, resources);
      await installer.inspect(orderNo);
    });
    data = fingerprints(user.dataDir);
  } finally {
    if (existsSync(executable)) installer.remove();
  }
  expect([existsSync(executable), existsSync(resources)]).toEqual([false, false]);
  expect(Object.keys(data)).toEqual(expect.arrayContaining(['accounts.json', 'work.db']));
  expect(fingerprints(user.dataDir)).toEqual(data);
}
