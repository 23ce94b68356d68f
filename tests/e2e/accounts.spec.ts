import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Desktop } from './pages/desktop';
import { photo } from './pages/orders';
import { SCHOOL, SHOP } from './pages/shopping';
import { backstage, invoke } from './support/backstage';
import { expect, test, type Relay } from './support/fixtures';

const HEAD = `Kepala Sekolah ${SCHOOL}`;
const PRIVATE_SCHOOL = 'SMP Swasta Contoh Bangsa';

const textbox = (desktop: Desktop, name: string) => desktop.page.getByRole('textbox', { name, exact: true });
const select = (desktop: Desktop, name: string, option: string) =>
  desktop.choose(desktop.page.getByRole('combobox', { name, exact: true }), option);

async function fill(desktop: Desktop, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await textbox(desktop, name).fill(value);
}

async function throughDapodik(desktop: Desktop, who: string) {
  const opening = desktop.app.waitForEvent('window');
  await desktop.button('Masuk dengan Dapodik').click();
  const identity = await opening;
  const choice = identity.getByText(who);
  await choice.waitFor();
  expect(await identity.evaluate(() => 'siplah' in window)).toBe(false);
  // The window closes under the click.
  await choice.click().catch(() => undefined);
  await expect(desktop.heading('Beranda')).toBeVisible();
  expect(identity.isClosed()).toBe(true);
}

const signInPage = (desktop: Desktop) => desktop.clickMenu('Berkas', 'Masuk dengan Akun Lain');

async function switchTo(desktop: Desktop, name: string) {
  await desktop.accountButton.click();
  await desktop.page.getByRole('menuitem', { name }).first().click();
  await expect(desktop.accountButton).toContainText(name);
}

async function openServerForm(desktop: Desktop) {
  await desktop.goTo('Pengaturan');
  await desktop.link('Tambah server').click();
}

async function saveRoom(desktop: Desktop, relay: Relay) {
  await fill(desktop, { 'Alamat server': relay.url, Nama: 'Ruang Pelatihan' });
  await desktop.button('Simpan server').click();
  await expect(desktop.main).toContainText('Server: Ruang Pelatihan');
}

/** Adds the training room's server, and signs each of `people` in there. */
async function joinRoom(desktop: Desktop, relay: Relay, people: string[]) {
  await openServerForm(desktop);
  await saveRoom(desktop, relay);
  for (const who of people) {
    await signInPage(desktop);
    await throughDapodik(desktop, who);
  }
}

test('plain HTTP needs loopback, or a LAN address that is accepted', async ({ open, relay }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await openServerForm(desktop);
  for (const [address, refusal] of [
    ['http://siplah.contoh.test', 'diawali https://'],
    ['http://192.168.1.5', 'harus diizinkan dahulu'],
  ]) {
    await fill(desktop, { 'Alamat server': address, Nama: 'Ruang Pelatihan' });
    await desktop.button('Simpan server').click();
    await expect(desktop.section('Operator lain, atau server ruang pelatihan')).toContainText(refusal);
  }
  await desktop.shot('server-form');
  await saveRoom(desktop, relay);
  await desktop.shot('sign-in-ways');
});

test('schools sign in through Dapodik by each of its flows', async ({ open, relay }) => {
  const paths = () => relay.calls.map((call) => call.split(' ')[1]);
  const desktop = await open();
  await desktop.dismissWelcome();
  await joinRoom(desktop, relay, []);

  for (const [flow, who, route] of [
    ['v1', `Kepala Sekolah ${SCHOOL}`, '/buyer/login'],
    ['v2', 'Bendahara', '/practice/identity/exchange,/public/csrf-cookie,/buyer/login/v2'],
    ['sso', `Kepala Sekolah ${SCHOOL}`, '/practice/identity/sso,/public/csrf-cookie,/buyer/login/v2'],
    ['ministry', 'SMP Swasta Contoh Bangsa', '/public/account/signin-kemendikbud'],
  ]) {
    await test.step(`Dapodik, by ${flow}`, async () => {
      const [{ settings }] = (await invoke(desktop, 'app.state')).servers;
      await invoke(desktop, 'servers.save', { settings: { ...settings, identityFlow: flow } });
      await signInPage(desktop);
      relay.calls.length = 0;
      await throughDapodik(desktop, who);
      expect(
        `${paths()
          .filter((asked) => /login|signin|exchange|sso|csrf/.test(asked))
          .join()},`,
      ).toContain(`${route},`);
      expect(paths().filter((asked) => asked.startsWith('/?code='))).toEqual([]);
    });
  }
});

test('the e-mail link works once', async ({ open, relay }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await joinRoom(desktop, relay, [HEAD, PRIVATE_SCHOOL]);
  const { email } = await (await backstage(desktop)).read('profile.buyer');
  await desktop.signOut();
  await signInPage(desktop);
  await fill(desktop, { 'E-mail sekolah': email });
  await desktop.button('Kirim tautan').click();
  await desktop.button('Buka tautannya').click();
  await expect(desktop.accountButton).toContainText('SMP Swasta');
  const [{ link }] = await (await backstage(desktop)).read('practice.mailbox');
  await signInPage(desktop);
  await fill(desktop, { 'Kode atau tautan masuk': ` <${link}> ` });
  await desktop.button('Masuk sebagai sekolah').click();
  await expect(desktop.section('Sekolah').getByRole('alert')).toBeVisible();
});

test('the progress bar only grows while a screen and then its slow list load', async ({ open, relay }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await joinRoom(desktop, relay, [HEAD]);
  const bar = desktop.page.locator('.app-progress').getByRole('progressbar');
  await expect(bar).toHaveAttribute('aria-valuenow', '0');
  const steps = await bar.evaluateHandle((element) => {
    const seen: number[] = [];
    new MutationObserver(() => seen.push(Number(element.ariaValueNow))).observe(element, {
      attributeFilter: ['aria-valuenow'],
    });
    return seen;
  });
  relay.holding = 'q=Raket';
  await desktop.jumpTo('/pesanan?q=Raket');
  await expect.poll(async () => (await steps.jsonValue()).some((step) => step > 40 && step < 100)).toBe(true);
  expect(await steps.jsonValue()).not.toContain(0);
  relay.holding = '';
  for (const pass of relay.held.splice(0)) pass();
});

test('a slow list of one school never shows for another', async ({ open, relay }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await joinRoom(desktop, relay, [HEAD, PRIVATE_SCHOOL]);
  await switchTo(desktop, SCHOOL);
  await desktop.goTo('Pesanan');
  relay.holding = 'q=Bola';
  await desktop.page.getByLabel('Cari pesanan').fill('Bola');
  await desktop.page.getByLabel('Cari pesanan').press('Enter');
  await expect.poll(() => relay.held.length).toBe(1);
  relay.holding = '';
  await switchTo(desktop, 'SMP Swasta');
  await desktop.goTo('Pesanan');
  await desktop.page.getByLabel('Cari pesanan').fill('Bola');
  await desktop.page.getByLabel('Cari pesanan').press('Enter');
  await expect(desktop.main).toContainText('Tidak ada pesanan yang cocok');
  relay.held[0]();
  await (await backstage(desktop)).read('system.ping');
  await expect(desktop.main).not.toContainText('CTH-');
});

test('Uji koneksi reports without a name', async ({ open, dataDir, relay }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await joinRoom(desktop, relay, [HEAD]);
  await desktop.goTo('Pengaturan');
  const server = desktop.main.getByRole('article', { name: 'Ruang Pelatihan' });
  await server.getByRole('button', { name: 'Uji koneksi' }).click();
  await expect(desktop.dialog).toContainText(/Semua yang diuji berfungsi.*Sekolah: Rincian pesananBerfungsi/);
  await desktop.shot('connection-test');
  await desktop.saveInto(dataDir);
  await desktop.confirm('Simpan laporan');
  await expect(desktop.toast('Dokumen tersimpan')).toBeVisible();
  const report = readFileSync(path.join(dataDir, 'Uji koneksi Siplah.txt'), 'utf8');
  expect(report).toContain('"order_no":"string"');
  expect(report).not.toMatch(/SD Negeri|CTH-|@latihan/);
  await desktop.confirm('Tutup');
});

test('removing a server signs its accounts out', async ({ open, relay }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await joinRoom(desktop, relay, [HEAD, PRIVATE_SCHOOL]);
  await desktop.goTo('Pengaturan');
  const server = desktop.main.getByRole('article', { name: 'Ruang Pelatihan' });
  await server.getByRole('button', { name: 'Hapus' }).click();
  await desktop.confirm('Hapus');
  await expect(server).toBeHidden();
  await expect(desktop.accountButton).toBeHidden();
});

async function typeMailedCode(desktop: Desktop) {
  const mail = desktop.section('Kotak surat latihan');
  await expect(mail).toContainText(/\b\d{6}\b/);
  await fill(desktop, { 'Kode OTP': /(?<![\d:])\d{6}(?!\d)/.exec(await mail.innerText())![0] });
  await desktop.confirm('Konfirmasi');
  await expect(desktop.page.getByRole('dialog')).toBeHidden();
}

async function openProfile(desktop: Desktop) {
  await desktop.accountButton.click();
  await desktop.page.getByRole('menuitem', { name: /^Profil/ }).click();
}

async function openHeadsProfile(desktop: Desktop) {
  await desktop.dismissWelcome();
  await desktop.visit('/masuk');
  await throughDapodik(desktop, HEAD);
  await openProfile(desktop);
}

test('a school changes the name, photo and contacts in its profile', async ({ open }) => {
  const desktop = await open();
  await openHeadsProfile(desktop);
  await desktop.button('Ganti nama').click();
  await fill(desktop, { Nama: 'Kepala <Uji>' });
  await desktop.confirm('Simpan');
  await expect(desktop.accountButton).toContainText('Kepala <Uji>');
  await desktop.button('Ganti foto').click();
  await desktop.dialog.getByLabel('Pilih file').setInputFiles(await photo(desktop, 'saya.jpg'));
  await expect(desktop.dialog).toContainText('saya.jpg');
  await desktop.confirm('Unggah');
  await expect
    .poll(() =>
      desktop.main.getByAltText('Foto profil').evaluate((image: HTMLImageElement) => image.naturalWidth),
    )
    .toBe(800);
  await desktop.button('Ganti nomor ponsel').click();
  await fill(desktop, { 'Nomor ponsel baru': '+62 811-2233-4455' });
  await desktop.confirm('Kirim kode');
  await fill(desktop, { 'Kode OTP': 'salah' });
  await desktop.confirm('Konfirmasi');
  await expect(textbox(desktop, 'Kode OTP')).toHaveAttribute('aria-invalid', 'true');
  await desktop.shot('otp');
  await typeMailedCode(desktop);
  await expect(desktop.section('Akun')).toContainText('081122334455');
  await desktop.button('Kirim tautan verifikasi').click();
  await desktop.confirm('Buka tautannya');
  await expect(desktop.section('Sekolah')).toContainText('Terverifikasi');
});

test('a school adds a bank account', async ({ open }) => {
  const desktop = await open();
  await openHeadsProfile(desktop);
  await desktop.button('Tambah rekening').click();
  await desktop.confirm('Simpan');
  await expect(desktop.dialog.getByText('Wajib diisi')).toHaveCount(3);
  await fill(desktop, { 'Nama pemilik rekening': SCHOOL, 'Nomor rekening': '0012 3456 78' });
  await select(desktop, 'Bank', 'Bank Latihan Daerah');
  await desktop.confirm('Simpan');
  await expect(desktop.section('Rekening sekolah')).toContainText('0012345678');
});

test('a school adds addresses, and sends a cart to one of them', async ({ open }) => {
  const desktop = await open();
  await openHeadsProfile(desktop);
  await desktop.button('Tambah Alamat').click();
  await fill(desktop, {
    Label: 'Gedung #2',
    'Nama penerima': 'Penjaga Uji',
    'Nomor ponsel': '0812-0000-1111',
    'Alamat lengkap': 'Jl. Rekaan 2',
  });
  await select(desktop, 'Provinsi', 'Jawa Barat');
  await select(desktop, 'Kota atau kabupaten', 'Kota Bogor');
  await select(desktop, 'Kecamatan', 'Bogor Timur');
  await select(desktop, 'Kota atau kabupaten', 'Kota Bandung');
  await desktop.confirm('Simpan');
  await expect(desktop.dialog).toContainText(/Label hanya berisi huruf.*Wajib diisi.*Wajib diisi/);
  await fill(desktop, { Label: 'Gedung 2' });
  await select(desktop, 'Kecamatan', 'Sukasari');
  await select(desktop, 'Kelurahan atau desa', 'Sukarasa');
  await desktop.confirm('Simpan');
  await expect(desktop.section('Buku alamat')).toContainText('Gedung 2Alamat Utama');
  await desktop.shot('profile');

  const school = await backstage(desktop);
  const [main] = await school.read('addresses.list');
  const region = {
    provinceId: main.province.id,
    cityId: main.city.id,
    districtId: main.district.id,
    villageId: main.village.id,
  };
  await school.write('addresses.add', {
    ...region,
    label: 'Gudang',
    name: 'Penjaga',
    phone: main.phone,
    address: 'Jl. Gudang 9',
    postalCode: '',
    isMainAddress: false,
  });
  await school.write('carts.add', { productId: '1', quantity: 1 });
  await desktop.goTo('Keranjang');
  await desktop.button('Ganti alamat').click();
  await expect(desktop.dialog.getByRole('article').first()).toContainText('Terpilih');
  await desktop.shot('address-picker');
  await desktop.dialog.getByLabel('Cari alamat').fill('gudang');
  await desktop.confirm('Pilih Alamat');
  await expect(desktop.section(SHOP)).toContainText('Dikirim ke Gudang, Jl. Gudang 9, Sukarasa');
});

test('a seller resets a forgotten password, and then changes it', async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  const password = async (value: string) => {
    await desktop.page.getByLabel('Kata sandi baru').fill(value);
    await desktop.page.getByLabel('Ulangi kata sandi').fill(value);
  };
  await desktop.clickMenu('Berkas', 'Masuk dengan Akun Lain');
  await desktop.link('Lupa sandi').click();
  await fill(desktop, { 'E-mail atau nomor ponsel': 'penjual1@latihan.test' });
  await desktop.button('Kirim tautan').click();
  await desktop.button('Buka tautannya').click();
  await password('sandi-uji-baru');
  await desktop.button('Simpan sandi').click();
  await fill(desktop, { 'E-mail': 'penjual1@latihan.test' });
  await desktop.page.getByLabel('Kata sandi', { exact: true }).fill('sandi-uji-baru');
  await desktop.button('Masuk sebagai penjual').click();
  await expect(desktop.accountButton).toContainText(SHOP);
  await openProfile(desktop);
  await desktop.button('Ganti kata sandi').click();
  await password('sandi-uji-ketiga');
  await desktop.confirm('Kirim kode');
  await typeMailedCode(desktop);
  await desktop.button('Ganti e-mail').click();
  await fill(desktop, { 'E-mail baru': 'baru@contoh.test' });
  await desktop.page.getByLabel('Kata sandi sekarang').fill('sandi-uji-ketiga');
  await desktop.confirm('Kirim kode');
  await typeMailedCode(desktop);
  await expect(desktop.section('Akun')).toContainText('baru@contoh.test');

  await desktop.clickMenu('Berkas', 'Masuk dengan Akun Lain');
  await desktop.button('Penjual').click();
  await desktop.page.getByRole('menuitem', { name: SHOP }).click();
  await expect(desktop.section('Berlatih tanpa akun')).toContainText('sudah diganti');
});

test('the theme and the text size follow the settings', async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await desktop.goTo('Pengaturan');
  await desktop.shot('settings-all');
  await desktop.main.getByText('Gelap').click();
  await desktop.main.getByText('Lebih besar').click();
  await expect(desktop.page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark');
  await expect(desktop.page.locator('body')).toHaveCSS('font-size', '16.8px');
});

test('the app can be set to start at login', async ({ open, dataDir }) => {
  test.skip(
    process.platform !== 'linux',
    'Elsewhere it would change the login items of whoever runs the tests.',
  );
  const config = path.join(dataDir, 'config');
  const desktop = await open({ env: { XDG_CONFIG_HOME: config } });
  await desktop.dismissWelcome();
  await desktop.goTo('Pengaturan');
  await desktop.main.getByLabel('Buka saat komputer dinyalakan').click();
  await expect.poll(() => existsSync(path.join(config, 'autostart/siplah-desktop.desktop'))).toBe(true);
});
