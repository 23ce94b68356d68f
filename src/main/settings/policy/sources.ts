// Where each system keeps the machine's policy. All three give the same keys.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { APP_ID } from '@/shared/bridge/app-origin';
import { decodeText } from '../../storage/decode-text';
import { readWhole } from '../../storage/held-files';
import { readJson } from '../../storage/stored-json';
import { policyFailure, type RawPolicy } from './policy';
import { readRegistry, REGISTRY_KEY } from './registry';

const LINUX_FILE = '/etc/siplah-desktop/policy.json';
const MANAGED_PREFERENCES = '/Library/Managed Preferences';
const MAX_FILE_BYTES = 1_000_000;
const PROGRAM_TIMEOUT_MS = 20_000;

/** Resolves with what the program printed, and fails when it does. */
type RunProgram = (program: string, args: string[]) => Promise<string>;

export const runProgram: RunProgram = async (program, args) =>
  (await promisify(execFile)(program, args, { timeout: PROGRAM_TIMEOUT_MS })).stdout;

function parseJson(source: string, text: string): RawPolicy {
  try {
    return { source, values: readJson(text) };
  } catch (error) {
    const [, line] = /\(line (\d+)/.exec(String(error)) ?? [];
    const where = line === undefined ? '' : ` di sekitar baris ${line}`;
    throw policyFailure(source, `Isinya bukan JSON yang sah${where}. Periksa koma, tanda kutip, dan \\.`);
  }
}

/** Null when there is no such file. */
export async function readPolicyFile(file: string): Promise<RawPolicy | null> {
  let bytes: Buffer;
  try {
    bytes = await readWhole(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw policyFailure(file, 'Berkasnya tidak dapat dibaca oleh pengguna ini.');
  }
  if (bytes.length > MAX_FILE_BYTES) throw policyFailure(file, 'Berkasnya lebih besar dari 1 MB.');
  const text = decodeText(bytes);
  // This character stands in for bytes that were no text.
  if (text.includes('\uFFFD')) throw policyFailure(file, 'Simpan berkasnya sebagai UTF-8.');
  return parseJson(file, text);
}

/** The user's own file comes first: macOS merges the machine's profiles into it. */
export async function readManagedPreferences(
  folder: string,
  user: string,
  run: RunProgram,
): Promise<RawPolicy | null> {
  const file = [path.join(folder, user), folder]
    .map((each) => path.join(each, `${APP_ID}.plist`))
    .find((each) => existsSync(each));
  if (file === undefined) return null;
  const json = await run('/usr/bin/plutil', ['-convert', 'json', '-o', '-', file]).catch(() => {
    throw policyFailure(file, 'Isinya hanya boleh berupa teks, angka, true atau false, dan daftar.');
  });
  return parseJson(file, json);
}

async function readSystemPolicy(): Promise<RawPolicy | null> {
  if (process.platform === 'win32') return readRegistry(REGISTRY_KEY);
  if (process.platform === 'darwin')
    return readManagedPreferences(MANAGED_PREFERENCES, os.userInfo().username, runProgram);
  return readPolicyFile(LINUX_FILE);
}

/** `trialFile` lets a technician try a policy out. Any user could name one, so it counts only on an unmanaged PC. */
export async function readMachinePolicy(trialFile: string | undefined): Promise<RawPolicy | null> {
  const policy = await readSystemPolicy();
  if (policy !== null || !trialFile) return policy;
  const trial = await readPolicyFile(trialFile);
  if (trial === null) throw policyFailure(trialFile, 'Berkasnya tidak ada.');
  return trial;
}
