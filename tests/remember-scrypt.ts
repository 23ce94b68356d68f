// scrypt is slow by design, and hundreds of tests sign a seller in with the same password and salt.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { callbackify, promisify } from 'node:util';

// Vitest runs this before every file, and the files of one worker share `crypto`.
if (!('remembers' in crypto.scrypt)) {
  const derive = promisify(crypto.scrypt);
  const keys = new Map<string, Promise<unknown>>();
  const scrypt = callbackify(async (...input: Parameters<typeof derive>) => {
    const id = JSON.stringify(input);
    if (!keys.has(id)) keys.set(id, derive(...input));
    return Buffer.from((await keys.get(id)) as Buffer);
  });
  Object.assign(crypto, { scrypt: Object.assign(scrypt, { remembers: true }) });
  syncBuiltinESMExports();
}
