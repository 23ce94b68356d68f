import fs from 'node:fs';
import { onTestFinished, vi } from 'vitest';

/** libuv's flag for a handle that shares nothing. */
const EXCLUSIVE = 0x10000000;

/**
 * Holds files as an antivirus does, and counts the calls that name one meanwhile. Windows really refuses them.
 * No other system can hold a file, so there the refusal is imitated.
 */
export function hold(...files: string[]) {
  const isReal = process.platform === 'win32';
  const handles = isReal ? files.map((file) => fs.openSync(file, fs.constants.O_RDONLY | EXCLUSIVE)) : [];
  const held = {
    refusals: 0,
    release() {
      for (const spy of spies) spy.mockRestore();
      for (const handle of handles.splice(0)) fs.closeSync(handle);
    },
  };
  const watch = (owner, name) => {
    const real = owner[name];
    return vi.spyOn(owner, name).mockImplementation((...given) => {
      const file = files.find((each) => given.includes(each));
      if (file) held.refusals++;
      if (isReal || !file) return real(...given);
      const busy = Object.assign(new Error(`EBUSY: ${file}`), { code: 'EBUSY' });
      if (owner === fs) throw busy;
      return Promise.reject(busy);
    });
  };
  const spies = ['readFile', 'rename', 'rm'].flatMap((name) => [
    watch(fs, `${name}Sync`),
    watch(fs.promises, name),
  ]);
  onTestFinished(() => held.release());
  return held;
}
