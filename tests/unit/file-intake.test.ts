import { PDFDocument } from '@cantoo/pdf-lib';
import { describe, expect, test } from 'vitest';
import { fitPage } from '@/renderer/lib/files/fit';
import { identify } from '@/renderer/lib/files/identify';
import { triage } from '@/renderer/lib/files/triage';
import { png } from '../integration/server/support/files';

const latin1 = (text: string) => Buffer.from(text, 'latin1');
const pdf = Buffer.from(await (await PDFDocument.create()).save());
const huge = png();
huge.writeUInt32BE(20_000, 16);
huge.writeUInt32BE(20_000, 20);

async function judge(bytes: Buffer[], purpose = 'proof') {
  const file = new File(bytes, 'bukti.final.PDF');
  return triage([{ file, finding: await identify(file) }], purpose, 1);
}

describe('a file is judged by its content', () => {
  test.each([
    ['a picture', [png()]],
    ['a PDF with a byte-order mark and padding', [latin1('\xef\xbb\xbf\r\n'), pdf, Buffer.alloc(5000)]],
  ])('%s is ready', async (_, bytes) => {
    expect((await judge(bytes)).ready).toHaveLength(1);
  });

  test.each([
    ['File ini kosong', []],
    ['(jpg, jpeg, png). Isinya adalah video', [latin1('\0\0\0\x18ftypmp42\0\0\0\0mp42isom')]],
    ['Isinya adalah dokumen Word', [latin1('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), Buffer.alloc(600)]],
    ['Isinya adalah halaman web', [latin1('<!DOCTYPE html><title>Masuk</title>')]],
    ['PDF ini terpotong', [pdf.subarray(0, -20)]],
    ['PDF ini terpotong', [pdf, latin1('\n9 0 obj\n<<')]],
    ['Gambar ini rusak', [latin1('\xff\xd8\xff\xe0\0')]],
    ['lebih dari 120 megapiksel', [huge]],
    ['3MB. File di atas 100 MB', [png(), Buffer.alloc(100_000_000)]],
  ])('%s', async (message, bytes) => {
    expect(await judge(bytes)).toMatchObject({
      ready: [],
      offers: [],
      problems: [{ message: expect.stringContaining(message) }],
    });
  });
});

describe('what is offered', () => {
  const picked = (kind, size = 1, pages = 1) => ({ file: { name: kind, size }, finding: { kind, pages } });

  test.each([
    ['proof', picked('jpeg', 3_000_001), 'shrink'],
    ['proof', picked('pdf', 3_000_001, 30), 'shrinkScan'],
    ['proof', picked('pdf', 3_000_001, 31), undefined],
    ['photo', picked('heic'), 'toJpeg'],
    ['photo', picked('pdf'), undefined],
    ['letter', picked('jpeg'), 'toPdf'],
  ])('%s, %j: %s', (purpose, file, remedy) => {
    const { offers, problems } = triage([file], purpose, 1);
    expect([offers[0]?.remedy, problems.length]).toEqual([remedy, 1]);
  });

  test('of several files for one place, none is taken silently', () => {
    const photos = (count: number) => Array.from({ length: count }, () => picked('jpeg'));
    expect(triage(photos(30), 'letter', 1)).toMatchObject({ ready: [], offers: [{ remedy: 'join' }] });
    expect(triage(photos(31), 'letter', 1)).toMatchObject({ ready: [], offers: [], problems: [{}] });
    expect(triage([picked('pdf'), picked('png')], 'proof', 1)).toMatchObject({
      ready: [],
      problems: [{}, {}],
    });
  });

  test('files that await conversion count against the room', () => {
    const { ready, offers, problems } = triage(
      ['heic', 'webp', 'png'].map((kind) => picked(kind)),
      'photo',
      2,
    );
    expect([ready.length, offers[0].sources.length]).toEqual([0, 2]);
    expect(problems[2].message).toContain('mencapai batas');
  });
});

test('a page takes the best step within its share, and is never made illegible', async () => {
  const encode = async ({ pixels }) => ({ size: pixels / 10 });
  expect((await fitPage(encode, 900_000, 2)).size).toBe(400_000);
  expect((await fitPage(encode, 200_000, 2)).size).toBe(150_000);
  await expect(fitPage(encode, 149_999, 1)).rejects.toThrow('sulit dibaca');
});
