import { randomUUID } from 'node:crypto';
import { checkFile, FILE_EXTENSIONS, type FileKind, type FilePurpose } from '@/shared/domain/file-rules';
import { invalid } from '../http/errors';

export interface Accepted {
  /** Its path under `/static`, which cannot be guessed. */
  resource: string;
  kind: FileKind;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Judges a sent file by its content. What is wrong with it is reported under `field`. */
export async function acceptFile(
  file: File,
  purpose: FilePurpose,
  field: string,
  folder: string,
): Promise<Accepted> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const verdict = checkFile(bytes, purpose);
  if (!verdict.ok) throw invalid(field, verdict.message);
  return {
    resource: `${folder}/${randomUUID()}.${FILE_EXTENSIONS[verdict.kind]}`,
    kind: verdict.kind,
    bytes,
  };
}
