// No click and no fill: only keys, as someone without a mouse would press them.
import type { Locator } from '@playwright/test';
import { expectStatus, photo } from './pages/orders';
import { orderNumber, PAPER, SCHOOL, SHOP } from './pages/shopping';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

const MAX_TABS = 40;

test('the main job is done by keyboard alone, with Ctrl+K to jump', async ({ open }) => {
  const desktop = await open();
  const { page } = desktop;
  const { keyboard } = page;
  const palette = page.getByRole('dialog', { name: 'Lompat ke' });

  async function tabTo(target: Locator, key = 'Enter') {
    await expect(target).toBeEnabled();
    const element = (await target.elementHandle())!;
    for (let tabs = 0; !(await element.evaluate((own) => own === document.activeElement)); tabs++) {
      expect(tabs, `Tab presses to reach ${target}`).toBeLessThan(MAX_TABS);
      await keyboard.press('Tab');
    }
    await keyboard.press(key);
  }
  const confirm = (name: string) => tabTo(desktop.dialog.getByRole('button', { name, exact: true }));
  async function jump(typed: string, wanted: string | RegExp = typed) {
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await keyboard.press('ControlOrMeta+K');
    await expect(palette.getByRole('combobox')).toBeFocused();
    await keyboard.insertText(typed);
    const options = palette.getByRole('option');
    await expect(options.filter({ hasText: wanted }).first()).toBeVisible();
    const place = (await options.allTextContents()).findIndex((text) => text.match(wanted));
    for (let step = 0; step < place; step++) await keyboard.press('ArrowDown');
    await desktop.shot(`palette-${typed.split(/\W/)[0]}`);
    await keyboard.press('Enter');
    await expect(palette).toBeHidden();
  }
  async function step(label: string) {
    await expect(desktop.button(label).or(desktop.link(label))).toBeEnabled();
    await jump(label);
  }
  async function pickFirst(name: string) {
    const select = desktop.section(SHOP).getByRole('combobox', { name });
    await tabTo(select, 'ArrowDown');
    await expect(page.getByRole('option').first()).toBeVisible();
    await keyboard.press('Enter');
    await expect(select).not.toHaveValue('');
  }
  async function attach(zone: Locator) {
    const choosing = page.waitForEvent('filechooser');
    await tabTo(zone);
    await (await choosing).setFiles(await photo(desktop, 'foto.jpg'));
  }

  await confirm('OK');
  await tabTo(desktop.button('Kepala Sekolah'));
  await expect(desktop.accountButton).toContainText(SCHOOL);

  await test.step('a product is found and ordered', async () => {
    await jump('kertas hvs a4 70', new RegExp(`${PAPER}${SHOP}`));
    await tabTo(page.getByRole('textbox', { name: 'Jumlah' }), 'ControlOrMeta+A');
    await keyboard.type('10');
    await tabTo(desktop.button('Masukkan ke keranjang'));
    await tabTo(desktop.link(/^Lihat keranjang/));
    await pickFirst('Pengiriman');
    await pickFirst('Sumber dana');
    await tabTo(desktop.button('Petakan ke RKAS'));
    await expect(desktop.dialog.getByRole('table', { name: 'Sisa anggaran' })).toBeVisible();
    await confirm('Lanjutkan');
    await step('Buat pesanan');
    await tabTo(desktop.dialog.getByRole('checkbox', { name: 'Saya menyetujui' }), 'Space');
    await confirm('Lanjutkan');
  });
  const orderNo = await orderNumber(desktop);

  await test.step('the seller accepts and ships', async () => {
    await step('Latihan: jadi penjualnya');
    await expect(desktop.button('Terima pesanan')).toBeVisible();
    await jump('beranda', 'Beranda');
    await jump(orderNo, `${orderNo}${SCHOOL}`);
    await step('Terima pesanan');
    await confirm('Konfirmasi');
    await step('Kirim pesanan');
    await tabTo(desktop.dialog.getByLabel('Nomor resi'), 'Home');
    await keyboard.type('JNE0012345678\n');
    await expectStatus(desktop, 'Dikirim');
  });

  await test.step('the school finds the order by its number, receives and pays', async () => {
    await jump('ganti sd', SCHOOL);
    await expect(desktop.accountButton).toContainText(SCHOOL);
    await jump(orderNo, `${orderNo}${SHOP}`);
    await step('Tandai barang tiba');
    await confirm('Ya, sudah tiba');
    await step('Isi BAST');
    await tabTo(page.getByLabel(`${PAPER} lengkap`), 'Space');
    await attach(desktop.main.locator('.mantine-Dropzone-root'));
    await expect(page.getByAltText('Foto barang 1')).toBeVisible();
    await tabTo(desktop.button('Simpan BAST'));
    await step('Konfirmasi penerimaan');
    await confirm('Ya, barang diterima');
    await tabTo(page.getByRole('radio').first(), 'Space');
    await step('Terbitkan BAST');
    await confirm('Ya, terbitkan');
    await attach(desktop.main.locator('.mantine-Dropzone-root'));
    await tabTo(desktop.button('Kirim bukti'));
    await expect(desktop.heading(`Pesanan ${orderNo}`)).toBeVisible();
    await expectStatus(desktop, 'Pembayaran diperiksa');
    await tabTo(desktop.link('Surat Pesanan'));
    await expect(page.getByRole('document', { name: 'Surat Pesanan' })).toContainText(orderNo);
  });
});

test('a stray Enter does nothing in the palette, which is accessible', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const { keyboard } = page;
  const palette = page.getByRole('dialog', { name: 'Lompat ke' });
  await keyboard.press('ControlOrMeta+K');
  await expect(palette.getByRole('option', { name: 'Arsip dan SPJ' })).toBeVisible();
  await keyboard.press('Enter');
  await expectAccessible(page);
  await keyboard.insertText('?');
  await expect(palette).toContainText('Tidak ada yang cocok.');
  await keyboard.press('Escape');
});

test('in the palette, the words of the guide lead to their screens, and goods to goods', async ({
  openAs,
}) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const { keyboard } = page;
  const palette = page.getByRole('dialog', { name: 'Lompat ke' });
  await keyboard.press('ControlOrMeta+K');
  await expect(palette.getByRole('combobox')).toBeFocused();
  const firstFor = {
    'uji koneksi': 'Pengaturan',
    'buat bundel spj': 'Arsip',
    isbn: 'Cek ISBN',
    kertas: PAPER,
  };
  for (const [typed, first] of Object.entries(firstFor)) {
    await keyboard.press('ControlOrMeta+A');
    await keyboard.insertText(typed);
    await expect(palette.getByRole('option', { selected: true })).toContainText(first);
  }
  await keyboard.press('Escape');
});

test('the focus stays where a keyboard user can see it', async ({ open }) => {
  const desktop = await open();
  const { page } = desktop;
  const { keyboard } = page;
  await desktop.dismissWelcome();
  await desktop.signInAsSeller(SHOP);
  await desktop.goTo('Profil toko');

  await test.step('a closed dialog gives it back to its button', async () => {
    await desktop.button('Tambah catatan').press('Enter');
    await expect(desktop.dialog.locator(':focus')).toBeVisible();
    await keyboard.press('Escape');
    await expect(desktop.button('Tambah catatan')).toBeFocused();
  });

  await test.step('the save bar does not cover it', async () => {
    const save = desktop.button('Simpan profil');
    await desktop.button('Tambah catatan').focus();
    for (let tabs = 0; tabs < MAX_TABS; tabs++) {
      await keyboard.press('Tab');
      const { isLast, isCovered } = await save.evaluate((button) => {
        const field = document.activeElement!;
        const { x, y, width, height } = field.getBoundingClientRect();
        const bar = button.closest('.mantine-Paper-root')!;
        return {
          isLast: bar.contains(field),
          isCovered: bar.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
        };
      });
      if (isLast) break;
      expect(isCovered, `covered after ${tabs + 1} Tab presses`).toBe(false);
    }
  });
});
