// Reads the policy from the Windows registry with the system's own programs, so that the app needs no native module.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { POLICY_TYPES, policyFailure, type RawPolicy } from './policy';

export const REGISTRY_KEY = String.raw`HKEY_LOCAL_MACHINE\SOFTWARE\Policies\SiplahDesktop`;

/** Resolves with what the program printed, and fails when it does. */
export type RunProgram = (program: string, args: string[]) => Promise<string>;
type Values = Record<string, unknown>;

const system32 = (program: string): string =>
  path.win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', program);

const QUOTED = String.raw`"((?:[^"\\]|\\.)*)"`;
const VALUE = new RegExp(String.raw`^${QUOTED}=(?:${QUOTED}|([\w()]+):((?:[\da-f,]|\\\s+)*))`, 'gim');
const unescape = (text: string): string => text.replace(/\\(.)/g, '$1');

function dataOf(type: string, digits: string): unknown {
  if (type === 'dword') return Number.parseInt(digits, 16);
  const bytes = Buffer.from(digits.replace(/[^\da-f]/gi, ''), 'hex');
  if (type === 'hex(b)' && bytes.length === 8) return Number(bytes.readBigUInt64LE());
  const strings = bytes.toString('utf16le').replace(/\0+$/, '');
  if (type === 'hex(7)') return strings.split('\0');
  // Anything else keeps its bytes, and is then refused under its key's name.
  return type === 'hex(1)' || type === 'hex(2)' ? strings : [...bytes];
}

/** The values of the first key in a `.reg` file. A subkey is given as a value, so that it is reported. */
function parseExport(text: string): Values {
  const [, ...sections] = text.split(/^\[(HKEY_.+)\]\r?$/m);
  const [key = '', body = '', ...subkeys] = sections;
  const values = [...body.matchAll(VALUE)].map(
    ([, name = '', string, type = '', digits = '']): [string, unknown] => [
      unescape(name),
      string === undefined ? dataOf(type.toLowerCase(), digits) : unescape(string),
    ],
  );
  const nested = subkeys.flatMap((name, index): [string, unknown][] =>
    index % 2 === 0 ? [[`${name.slice(key.length + 1)}\\`, null]] : [],
  );
  return Object.fromEntries([...values, ...nested]);
}

/** An export, because `reg query` prints in the console's code page and would garble a name. */
async function withReg(key: string, run: RunProgram): Promise<Values | null> {
  const reg = (...args: string[]): Promise<string> => run(system32('reg.exe'), [...args, '/reg:64']);
  const siblings = await reg('query', key.slice(0, key.lastIndexOf('\\')));
  if (!siblings.split(/\r?\n/).some((line) => line.trim().toLowerCase() === key.toLowerCase())) return null;
  const folder = await mkdtemp(path.join(os.tmpdir(), 'siplah-policy-'));
  try {
    const file = path.join(folder, 'policy.reg');
    await reg('export', key, file, '/y');
    return parseExport(await readFile(file, 'utf16le'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Slower, but it still runs where Group Policy forbids the registry tools. */
async function withPowerShell(key: string, run: RunProgram): Promise<Values | null> {
  const script = [
    "$ErrorActionPreference = 'Stop'",
    `if (-not (Test-Path 'Registry::${key}')) { 'null'; exit }`,
    `$json = Get-ItemProperty 'Registry::${key}' | Select-Object * -ExcludeProperty PS* | ConvertTo-Json -Compress`,
    // As numbers, for the same reason as the export.
    "[int[]][char[]][string]$json -join ','",
  ].join('; ');
  const program = system32(String.raw`WindowsPowerShell\v1.0\powershell.exe`);
  const printed = (await run(program, ['-NoProfile', '-NonInteractive', '-Command', script])).trim();
  if (printed === 'null') return null;
  if (printed === '') return {};
  return JSON.parse(String.fromCharCode(...printed.split(',').map(Number))) as Values;
}

/** The registry ignores case, and has neither booleans nor maps. Group Policy stores an empty field as such. */
function toPolicyEntry([name, data]: [string, unknown]): [string, unknown][] {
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
export async function readRegistry(key: string, run: RunProgram): Promise<RawPolicy | null> {
  const values = await withReg(key, run)
    .catch(() => withPowerShell(key, run))
    .catch(() => {
      throw policyFailure(
        key,
        'Registri tidak dapat dibaca. Izinkan reg.exe atau PowerShell untuk pengguna ini.',
      );
    });
  return values && { source: key, values: Object.fromEntries(Object.entries(values).flatMap(toPolicyEntry)) };
}
