import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Runs one of poppler's programs on a PDF. It goes through a file, since Windows may read a pipe as text. */
export function poppler(program: 'pdftotext' | 'pdftoppm' | 'pdfimages', options: string[], pdf: Buffer) {
  const folder = mkdtempSync(path.join(tmpdir(), 'siplah-pdf-'));
  try {
    const file = path.join(folder, 'read.pdf');
    writeFileSync(file, pdf);
    const rest = program === 'pdftotext' ? ['-eol', 'unix', file, '-'] : [file];
    return execFileSync(program, [...options, ...rest], { maxBuffer: 1e8 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
