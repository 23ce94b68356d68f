import { safeStorage } from 'electron';
import type { SecretBox } from '../storage/secret-box';

const KEYRING = 'keyring:';
const PLAIN = 'plain:';

/** Electron 41 has only the synchronous calls, which 45 deprecates. */
interface Storage extends Partial<
  Pick<typeof safeStorage, 'encryptStringAsync' | 'decryptStringAsync' | 'isAsyncEncryptionAvailable'>
> {
  isEncryptionAvailable(): boolean;
  encryptString(text: string): Buffer;
  decryptString(sealed: Buffer): string;
}
const storage: Storage = safeStorage;

async function hasKeyring(): Promise<boolean> {
  // Without a keyring, Linux "encrypts" with a key that everyone knows.
  if (process.platform === 'linux' && safeStorage.getSelectedStorageBackend() === 'basic_text') return false;
  return (await storage.isAsyncEncryptionAvailable?.()) ?? storage.isEncryptionAvailable();
}

export async function createSecretBox(): Promise<SecretBox> {
  const keyring = await hasKeyring();
  return {
    protection: keyring ? 'keyring' : 'file',
    async seal(text) {
      if (!keyring) return PLAIN + Buffer.from(text).toString('base64');
      const sealed = (await storage.encryptStringAsync?.(text)) ?? storage.encryptString(text);
      return KEYRING + sealed.toString('base64');
    },
    async open(sealed) {
      if (sealed.startsWith(PLAIN)) return Buffer.from(sealed.slice(PLAIN.length), 'base64').toString();
      // This is damage, which no later launch would mend.
      if (!sealed.startsWith(KEYRING)) return '';
      if (!keyring) throw new Error('The keyring is locked or absent.');
      const bytes = Buffer.from(sealed.slice(KEYRING.length), 'base64');
      return (await storage.decryptStringAsync?.(bytes))?.result ?? storage.decryptString(bytes);
    },
  };
}
