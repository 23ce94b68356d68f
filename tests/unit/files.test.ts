import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkFile, sniffFileKind } from '@/shared/domain/file-rules';
import { safeFileName, truncate } from '@/shared/domain/text';

const JPEG = '\xff\xd8\xff\xe0';
const file = (head, size = 100) => Buffer.from(head.padEnd(size, '.'), 'latin1');

describe('a picked file', () => {
  test.each([
    [JPEG, 'jpeg'],
    ['\x89PNG\r\n\x1a\n', 'png'],
    ['%PDF-1.4', 'pdf'],
    ['\xef\xbb\xbf\r\n%PDF-1.4', 'pdf'],
    ['Content-Type: application/pdf\r\n\r\n%PDF-1.4', 'pdf'],
    ['PK\x03\x04surat.pdf%PDF-1.4', null],
    ['{"isi":"%PDF-1.4', null],
    ['<html>%PDF-', null],
    ['GIF89a', null],
  ])('starting with %j is %s', (head, kind) => {
    expect(sniffFileKind(file(head))).toBe(kind);
  });

  test.each([
    ['proof', 3_000_000, 'Ukuran File Tidak Boleh Lebih dari 3MB'],
    ['photo', 10_240_000, 'Ukuran file melebihi ketentuan 10mb!'],
  ] as const)('a %s may have %i bytes and no more', (purpose, limit, message) => {
    expect(checkFile(file(JPEG, limit), purpose)).toEqual({ ok: true, kind: 'jpeg' });
    expect(checkFile(file(JPEG, limit + 1), purpose)).toEqual({ ok: false, message });
  });

  test('may be a PDF as proof, but not as a photo', () => {
    expect([checkFile(file('%PDF-'), 'proof').ok, checkFile(file('%PDF-'), 'photo').ok]).toEqual([
      true,
      false,
    ]);
    expect(checkFile(file('GIF89a'), 'proof')).toEqual({
      ok: false,
      message: 'Hanya bisa upload File PDF dan Gambar (jpg, jpeg, png)',
    });
  });
});

describe('names', () => {
  test.each([
    ['12/BAST/A:1', '12-BAST-A-1'],
    [' ..a. ', 'a'],
    ['CON', '_CON'],
    ['...', 'berkas'],
  ])('%j is saved as %s', (text, name) => {
    expect(safeFileName(text)).toBe(name);
  });

  test('any text gives a name that Windows accepts', () => {
    const texts = fc.string({ unit: 'binary-ascii', size: 'large' });
    const safe = fc.property(texts, (text) => {
      expect(safeFileName(text)).toMatch(/^(?![ .])[^\\/:*?"<>|\p{Cc}]{1,121}(?<![ .])$/u);
    });
    fc.assert(safe, { seed: 7 });
  });

  test('truncating never splits a character', () => {
    expect([truncate('abc', 3), truncate('a📚📚', 2)]).toEqual(['abc', 'a📚…']);
  });
});
