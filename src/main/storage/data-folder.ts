import { closeSync, mkdirSync, openSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const STORE = /^(settings|accounts|proxy)\.json$|^(work|cache)\.db(-wal|-shm)?$/;

export interface DataFolderProblem {
  isFull: boolean;
  message: string;
}

/** Null when the folder and its stores can be written. Only a write tells: Windows' `access` ignores permissions. */
export function dataFolderProblem(folder: string): DataFolderProblem | null {
  const probe = path.join(folder, `uji-tulis-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(probe, '');
    for (const name of readdirSync(folder))
      if (STORE.test(name)) closeSync(openSync(path.join(folder, name), 'r+'));
    return null;
  } catch (error) {
    const { code = '', path: file = '' } = error as NodeJS.ErrnoException;
    // A running instance may be holding or replacing a store.
    if (['ENOENT', 'EBUSY'].includes(code) && STORE.test(path.basename(file))) return null;
    const isFull = ['ENOSPC', 'EDQUOT'].includes(code);
    const advice = isFull
      ? 'Disknya penuh. Kosongkan ruang, lalu buka lagi aplikasinya.'
      : 'Minta teknisi memberi Anda izin menulis di folder itu dan isinya, lalu buka lagi aplikasinya.';
    return { isFull, message: `Folder data ${folder} tidak dapat ditulisi (${code}). ${advice}` };
  } finally {
    try {
      rmSync(probe, { force: true });
    } catch {
      // A probe that cannot be removed does no harm.
    }
  }
}
