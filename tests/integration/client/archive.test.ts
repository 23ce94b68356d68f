import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openDocument } from '@/main/papers/opener';
import { checkPapers } from '@/shared/domain/books/spj';
import { pdfPages } from '../server/support/files';
import { failureOf, tempDir } from './support/app';
import { NOVEMBER, pdfSaying, order, school } from './support/archived-school';

describe('the archive', () => {
  test('files by school, year, funding source and order, under names that Windows accepts', async () => {
    const numbers = ['12/INV/PO-3', '12-INV-PO-3', 'CON', 'a:b?', 'akhir.', '..'];
    const { fetchAll, root } = await school(numbers.map((number, index) => order(index + 1, number)));
    await fetchAll();
    const folders = readdirSync(path.join(root, '2026', 'BOS-Reguler'));
    expect(folders.map((name) => name.replace(/ [\da-f]{6}$/, ' #')).sort()).toEqual([
      '12-INV-PO-3',
      '12-INV-PO-3 #',
      '_CON #',
      'a-b- #',
      'akhir #',
      'berkas #',
    ]);
    expect(readdirSync(path.join(root, '2026', 'BOS-Reguler', '12-INV-PO-3')).sort()).toEqual([
      'Berita Acara Serah Terima.pdf',
      'Dokumen Negosiasi.pdf',
      'Faktur Proforma.pdf',
      'Faktur.pdf',
      'Foto Barang 1.png',
      'Hasil Pemeriksaan.pdf',
      'Kuitansi.pdf',
      'Surat Pesanan.pdf',
      'arsip.json',
    ]);
  });

  test('keeps a changed document beside the earlier one, and an unchanged one once', async () => {
    const { fetchAll, folder, state, server } = await school();
    const invoices = () => readdirSync(folder).filter((name) => /^Faktur( \(|\.)/.test(name));
    await fetchAll();
    const first = readFileSync(path.join(folder, 'Faktur.pdf'));
    server.requests.length = 0;
    await fetchAll();
    expect(server.requests.map(({ target }) => target)).toEqual([
      '/buyer/orders?page=1',
      '/buyer/orders?page=2',
    ]);
    state.orders[0].payment_date = '2026-11-10';
    await fetchAll();
    expect(invoices()).toEqual(['Faktur.pdf']);
    Object.assign(state, { edition: ' revisi' }).orders[0].payment_date = '2026-11-11';
    await fetchAll();
    expect(invoices()).toEqual(['Faktur (2).pdf', 'Faktur.pdf']);
    expect(readFileSync(path.join(folder, 'Faktur.pdf'))).toEqual(first);
  });

  test('fetches unasked only what has moved since it began', async () => {
    const { core, caller, root } = await school([
      order(1, 'A1'),
      order(2, 'A2', { status_updated_at: '2026-11-12T03:00:01Z' }),
    ]);
    core.watcher.notice(caller.id);
    await core.watcher.catchUp();
    expect(readdirSync(path.join(root, '2026', 'BOS-Reguler'))).toEqual(['A2']);
  });

  test('opens offline after a restart, and on another PC for another user', async () => {
    const first = await school();
    await first.fetchAll();
    await first.archive.change('A1', () => ({ voucherNo: 'BNU-07' }));
    await first.archive.attach('A1', 'slip', 'slip', await pdfSaying('slip teller'));
    await first.archive.changeSchool(() => ({ checklist: [{ id: 'slip', label: 'Slip', use: 'required' }] }));
    first.state.online = false;
    const { core } = await first.app.restart();
    const opened = await openDocument(core.papers, core.accounts.active, {
      orderId: '1',
      orderNo: 'A1',
      kind: 'invoice',
    });
    expect(pdfPages(Buffer.from(opened.bytes))).toEqual(['invoice A1 hal 1 ']);
    expect(opened.archivedAt).toBe('2026-11-12T03:00:00.000Z');
    expect((await core.spj.list(core.accounts.active)).notes).toEqual([
      expect.stringContaining('Hanya yang sudah tersimpan'),
    ]);

    const copy = tempDir();
    await cp(first.root, path.join(copy, 'Nama Lain'), { recursive: true });
    const other = await school([], copy, 2);
    expect(await other.core.spj.list(other.caller)).toMatchObject({
      files: [{ voucherNo: 'BNU-07' }],
      checklist: [{ label: 'Slip' }],
    });
    expect((await other.bundle(NOVEMBER)).text.at(-1)).toContain('slip teller hal 1 ');
  });

  test.each([
    ['damaged', '\0\0\0', 'tidak dapat dibaca'],
    ['newer', '{"version":2}', 'versi yang lebih baru'],
  ])('names a %s record and leaves it alone', async (_kind, content, message) => {
    const { fetchAll, folder, core, caller, archive } = await school();
    await fetchAll();
    writeFileSync(path.join(folder, 'arsip.json'), content);
    expect((await core.spj.list(caller)).notes).toEqual([expect.stringContaining(message)]);
    expect((await failureOf(archive.change('A1', () => ({ voucherNo: '1' })))).message).toContain(message);
    expect(readFileSync(path.join(folder, 'arsip.json'), 'utf8')).toBe(content);
  });

  test("follows the school's folder when it is renamed while the app runs", async () => {
    const { fetchAll, archive, archiveFolder, root, core, caller } = await school();
    await fetchAll();
    await archive.change('A1', () => ({ voucherNo: 'BNU-07' }));
    renameSync(root, path.join(archiveFolder, 'SD kami'));
    expect((await core.spj.order(caller, 'A1')).files).toMatchObject([{ voucherNo: 'BNU-07' }]);
    await fetchAll();
    expect(readdirSync(archiveFolder)).toEqual(['SD kami']);
  });

  test('fills a deleted folder again, which then opens offline', async () => {
    const { fetchAll, root, state, app } = await school();
    await fetchAll();
    rmSync(root, { recursive: true });
    await fetchAll();
    state.online = false;
    const { core } = await app.restart();
    expect((await core.spj.list(core.accounts.active)).files).toHaveLength(1);
  });

  test('does not count a deleted file as there', async () => {
    const { fetchAll, archive, folder, core, caller, bundle } = await school();
    await fetchAll();
    await archive.attach('A1', 'slip', 'slip', await pdfSaying('slip teller'));
    for (const file of ['Faktur.pdf', 'slip.pdf']) rmSync(path.join(folder, file));
    for (const { files, checklist } of [await core.spj.list(caller), await core.spj.order(caller, 'A1')]) {
      const states = Object.fromEntries(checkPapers(files, checklist).map(({ id, state }) => [id, state]));
      expect(states).toMatchObject({ po: 'present', invoice: 'unfetched', slip: 'missing' });
    }
    expect((await bundle({ orderNo: 'A1' })).gaps).toMatchObject([{ title: 'Slip Teller: slip' }]);
  });

  test('gives out only the files that a record lists', async () => {
    const { fetchAll, root, archive } = await school();
    await fetchAll();
    writeFileSync(path.join(root, 'lain.pdf'), await pdfSaying('lain'));
    expect(await failureOf(archive.read('A1', '../../../lain.pdf'))).toMatchObject({ kind: 'not-found' });
  });

  test.runIf(existsSync('/dev/full'))('a full disk is named, and leaves no half-written file', async () => {
    const { fetchAll, bundle, folder } = await school();
    await fetchAll();
    const before = readdirSync(folder);
    // Every write to this device fails as on a full disk.
    symlinkSync('/dev/full', path.join(folder, 'SPJ A1.pdf.sebagian'));
    expect((await failureOf(bundle({ orderNo: 'A1' }))).message).toMatch(/^Disk penuh/);
    expect(readdirSync(folder)).toEqual(before);
  });

  test.runIf(process.seteuid)('a read-only folder is refused, and the earlier one stays', async () => {
    const { core, archiveFolder } = await school();
    const folder = path.join(tempDir(), 'terkunci');
    mkdirSync(folder, 0o555);
    chmodSync(path.dirname(folder), 0o755);
    const user = process.geteuid();
    // Root may write anywhere.
    if (user === 0) process.seteuid(65_534);
    const failure = await failureOf(core.useArchiveFolder(folder)).finally(() => process.seteuid(user));
    expect(failure.message).toBe('Folder itu tidak dapat ditulisi. Pilih folder lain.');
    expect([readdirSync(folder), core.state().archiveFolder]).toEqual([[], archiveFolder]);
  });
});
