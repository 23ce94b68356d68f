// Reads the policy through Windows' own interface, which needs neither reg.exe nor PowerShell.
import type { HKEY } from 'native-reg';
import { POLICY_TYPES, policyFailure, type RawPolicy } from './policy';

export const REGISTRY_KEY = String.raw`HKEY_LOCAL_MACHINE\SOFTWARE\Policies\SiplahDesktop`;

type Entry = [name: string, data: unknown];

/** Null only when Windows says that there is no such key. A subkey is given as a value, so that it is reported. */
async function entriesOf(key: string): Promise<Entry[] | null> {
  const registry = await import('native-reg');
  const [hive = '', ...rest] = key.split('\\');
  const hives: Record<string, HKEY> = { HKEY_LOCAL_MACHINE: registry.HKLM, HKEY_CURRENT_USER: registry.HKCU };
  const opened = registry.openKey(
    hives[hive] ?? registry.HKLM,
    rest.join('\\'),
    registry.Access.READ | registry.Access.WOW64_64KEY,
  );
  if (opened === null) return null;
  try {
    const values = registry.enumValueNames(opened).filter((name) => name !== '');
    return [
      ...values.map((name): Entry => [name, registry.queryValue(opened, name)]),
      ...registry.enumKeyNames(opened).map((name): Entry => [`${name}\\`, null]),
    ];
  } finally {
    registry.closeKey(opened);
  }
}

/** The registry ignores case, and has neither booleans nor maps. Group Policy stores an empty field as such. */
function toPolicyEntry([name, stored]: Entry): Entry[] {
  const data = typeof stored === 'bigint' ? Number(stored) : stored;
  const [key = name, type] =
    Object.entries(POLICY_TYPES).find(([known]) => known.toLowerCase() === name.toLowerCase()) ?? [];
  const lines = [data].flat().filter((line) => line !== '');
  if (lines.length === 0) return [];
  if (type === 'flag' && (data === 0 || data === 1)) return [[key, data === 1]];
  if (type === 'list') return [[key, lines]];
  if (type === 'map' && lines.every((line) => typeof line === 'string' && line.includes('=')))
    return [
      [
        key,
        Object.fromEntries(
          lines.map((line) =>
            String(line)
              .trim()
              .split(/\s*=\s*(.*)/, 2),
          ),
        ),
      ],
    ];
  return [[key, data]];
}

/** Null when the key does not exist. */
export async function readRegistry(key: string): Promise<RawPolicy | null> {
  const entries = await entriesOf(key).catch((error: unknown) => {
    const [cause] = (error as Error).message.trim().split('\n');
    throw policyFailure(key, `Registri tidak dapat dibaca oleh pengguna ini (${cause}).`);
  });
  return entries && { source: key, values: Object.fromEntries(entries.flatMap(toPolicyEntry)) };
}
