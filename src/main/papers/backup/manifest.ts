// A backup is a zip of a school's folder, with a manifest that names the school and gives each file's hash.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { FailureError } from '@/shared/results';
import { readJson } from '../../storage/stored-json';
import { RECORD_VERSION, SCHOOL_RECORD } from '../archive/records';

export const MANIFEST = 'cadangan-siplah.json';
/** The school's files lie under this folder of the zip, so that none can be taken for the manifest. */
export const CONTENT = 'isi/';
const VERSION = 1;

const CAUSES = {
  foreign: 'Berkas ini bukan cadangan Siplah Desktop. Pilih berkas .zip yang dibuat dengan “Cadangkan”.',
  cutOff:
    'Berkas ini terpotong atau rusak, mungkin karena penyalinannya tidak selesai. Salin lagi dari aslinya.',
  altered:
    'Isi cadangan ini rusak, atau diubah setelah dibuat. Pakai salinan lain, atau cadangan yang lebih lama.',
  newer:
    'Cadangan ini dibuat oleh Siplah Desktop versi yang lebih baru. Pasang versi terbaru untuk membukanya.',
  outside: 'Cadangan ini memuat nama berkas yang tidak sah atau menunjuk ke luar folder sekolah.',
};

export function refusal(cause: keyof typeof CAUSES, file?: string): FailureError {
  const message = `${CAUSES[cause]}${file ? ` Yang tidak cocok: ${file.slice(0, 200)}.` : ''} Tidak ada yang dipulihkan.`;
  return new FailureError({ kind: 'file', title: 'Cadangan ditolak', message });
}

/** One name that every system takes as it is written. Windows drops a last dot or space, and knows some as devices. */
export const isPortable = (name: string): boolean =>
  !/^$|[\\/:*?"<>|\p{Cc}]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu.test(name);

const instant = z.iso.datetime();
const manifestSchema = z.object({
  createdAt: instant,
  school: z.object({ name: z.string(), npsn: z.string().nullable() }),
  mark: z.enum(['LATIHAN', 'UJI']).nullable(),
  /** Each practice server has a folder of its own in the archive. */
  practiceFolder: z.string().nullable(),
  files: z.array(
    z.object({ path: z.string(), size: z.int().min(0), modifiedAt: instant, sha256: z.string() }),
  ),
});
export type Manifest = z.infer<typeof manifestSchema>;
export type ListedFile = Manifest['files'][number];

/** It shows an edit or a flipped bit in the manifest itself. It is no signature, since anyone can work it out. */
const sealOf = (content: object): string =>
  createHash('sha256').update(JSON.stringify(content)).digest('hex');

export function writeManifest(manifest: Manifest): string {
  const content = { version: VERSION, recordVersion: RECORD_VERSION, ...manifest };
  return JSON.stringify({ ...content, seal: sealOf(content) }, null, 2);
}

const versions = z.looseObject({ version: z.int(), recordVersion: z.int().optional() });

export function readManifest(bytes: Uint8Array): Manifest {
  const stored = readJson(bytes);
  const { version = 0, recordVersion = 0 } = versions.safeParse(stored).data ?? {};
  if (version > VERSION || recordVersion > RECORD_VERSION) throw refusal('newer');
  const { seal, ...content } = { ...(stored as object) } as Record<string, unknown>;
  const manifest = manifestSchema.safeParse(content).data;
  if (!manifest || seal !== sealOf(content)) throw refusal('altered', MANIFEST);
  const paths = manifest.files.map(({ path }) => path);
  if (![...paths.flatMap((path) => path.split('/')), manifest.practiceFolder ?? '-'].every(isPortable))
    throw refusal('outside');
  if (!paths.includes(SCHOOL_RECORD)) throw refusal('altered', SCHOOL_RECORD);
  return manifest;
}
