import { ensureDependencies } from './dependencies.mjs';
import { ensureElectron } from './electron-runtime.mjs';
import { ensureSystemPackages } from './system-packages.mjs';

/**
 * Everything a fresh clone needs before Electron can start.
 * @param {{ forTests: boolean }} [options]
 * @returns {ReturnType<typeof ensureElectron>}
 */
export async function prepare(options = { forTests: false }) {
  await ensureDependencies();
  await ensureSystemPackages(options);
  return ensureElectron();
}
