// Data folders of users who have signed in before.
import { cpSync } from 'node:fs';
import path from 'node:path';
import { launch, type App } from './electron.ts';
import { seededData, startMarket, type Market } from './market.ts';
import { DASHBOARD } from './screens.ts';
import { newFolder, shared } from './workspace.ts';

export const HEAD_TEACHER = { code: 'kepsek' };
const SELLER = { email: 'penjual6@latihan.test', password: 'latihan123' };

/** Longer than the app waits before it fetches ahead for reading offline. */
export const BACKGROUND_DELAY_MS = 11_000;

/** Without a market, in Mode Latihan. `use` is what the user did in that first run. */
export async function signedIn(market: Market | null, method: object, use?: (app: App) => Promise<unknown>) {
  const dataDir = newFolder();
  const args = market ? [`--backend=${market.url}`] : [];
  if (!market) cpSync(await seededData(), path.join(dataDir, 'practice'), { recursive: true });
  const app = await launch({ dataDir, args, content: ['[role=dialog]'] });
  await app.invoke('app.welcomeRead');
  await app.invoke('accounts.signIn', { serverId: (await app.invoke('app.state')).activeServerId, method });
  await app.inPage((content) => globalThis.whenShown(content), DASHBOARD.content);
  await use?.(app);
  await market?.quietFor(500);
  await app.quit();
  return { dataDir, args, content: DASHBOARD.content };
}

export const remoteMarket = shared(() => startMarket());

/** With the example orders, and everything fetched that the app fetches unasked. */
export const remoteSchool = shared(async () => {
  const market = await remoteMarket();
  return signedIn(market, HEAD_TEACHER, () => market.quietFor(BACKGROUND_DELAY_MS / 2 + 500));
});

export const remoteShop = shared(async () => signedIn(await remoteMarket(), SELLER));
