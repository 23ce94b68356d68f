import { startAwkwardBackend, type AwkwardBackend } from '../../backends/awkward-backend/start';
import type { Desktop } from '../pages/desktop';
import { test as base } from './fixtures';

export const test = base.extend<{ backend: AwkwardBackend }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  backend: async ({}, use) => {
    const backend = await startAwkwardBackend();
    await use(backend);
    await backend.close();
  },
});

export async function signInWith(desktop: Desktop, code: string) {
  await desktop.page.getByLabel('Kode atau tautan masuk').fill(code);
  await desktop.button('Masuk sebagai sekolah').click();
}
