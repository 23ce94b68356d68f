import {
  IconBook,
  IconBook2,
  IconClick,
  IconFileImport,
  IconHelp,
  IconInfoCircle,
  IconLink,
  IconLogout,
  IconMoon,
  IconPlus,
  IconReceipt,
  IconRefresh,
  IconSend,
  IconSettings,
  IconSun,
  IconSwitchHorizontal,
  IconUser,
  IconUserPlus,
  IconSignature,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useAccountActions } from '../../features/account/sign-in/use-account-actions';
import { GUIDE_PATH } from '../../lib/paths';
import { useAccount, useAppState } from '../../lib/session';
import { savePreferences } from '../../ui/preferences';
import { COMMANDS } from './commands';
import { useDestinations } from './destinations';
import type { Entry } from './palette-entries';

type Command = Omit<Entry, 'id'>;

const KEYWORDS: Record<string, string> = {
  '/': 'dasbor tugas',
  '/katalog': 'barang produk belanja',
  '/daftar-belanja': 'rkas excel impor',
  '/pesanan': 'bast bayar faktur ekspor',
  '/anggaran': 'rkas arkas sisa',
  '/buku-kas': 'bku arkas bukti',
  '/periksa': 'temuan audit tutup buku bulan saldo',
  '/arsip': 'buat bundel berkas dokumen laporan cetak',
  '/produk-saya': 'stok harga',
  '/profil-toko': 'buka tutup',
  '/dompet': 'saldo tarik dana',
};

const SIGNED_IN: Command[] = [
  { label: 'Profil', keywords: 'sekolah alamat rekening sandi npwp', icon: IconUser, target: '/profil' },
  { label: 'Antrean kirim', keywords: 'belum terkirim luring', icon: IconSend, target: '/antrean' },
];
const SCHOOL: Command[] = [
  { label: 'Catat belanja lain', keywords: 'nota faktur toko', icon: IconReceipt, target: '/belanja-lain' },
  {
    label: 'Surat dan laporan',
    keywords: 'bukti pembayaran perencanaan standing instruction pajak kop',
    icon: IconSignature,
    target: '/surat',
  },
  { label: 'Pencocokan', keywords: 'tautkan bukti selisih', icon: IconLink, target: '/pencocokan' },
];
const SELLER: Command[] = [
  { label: 'Tambah produk', keywords: 'baru', icon: IconPlus, target: '/produk-saya/baru' },
  { label: 'Impor produk', keywords: 'excel', icon: IconFileImport, target: '/produk-saya/impor' },
];
const ANYONE: Command[] = [
  { label: 'Cek ISBN', icon: IconBook2, target: '/buku' },
  { label: 'Panduan', keywords: 'bantuan cara petunjuk', icon: IconHelp, target: GUIDE_PATH },
  {
    label: 'Pengaturan',
    keywords: 'tambah server uji koneksi folder atur ulang data latihan',
    icon: IconSettings,
    target: '/pengaturan',
  },
  { label: 'Masuk dengan akun lain', keywords: 'login', icon: IconUserPlus, target: '/masuk' },
  { label: 'Muat ulang', keywords: 'segarkan', icon: IconRefresh, target: COMMANDS.reload },
  { label: 'Tema gelap', icon: IconMoon, target: () => savePreferences({ theme: 'dark' }) },
  { label: 'Tema terang', icon: IconSun, target: () => savePreferences({ theme: 'light' }) },
  {
    label: 'Ketentuan belanja sekolah',
    keywords: 'bantuan aturan',
    icon: IconBook,
    target: COMMANDS.welcome,
  },
  {
    label: 'Tentang aplikasi',
    keywords: 'versi laporan diagnostik',
    icon: IconInfoCircle,
    target: COMMANDS.about,
  },
];

/**
 * The buttons of the open screen, so that every step is on offer exactly when its own button is. One that
 * stands on each row of a list is left out, since its name would not say which row.
 */
function buttonsOnScreen(): Command[] {
  const buttons = [...document.querySelectorAll<HTMLElement>('main .mantine-Button-root')].filter(
    (button) => button.checkVisibility() && !button.matches(':disabled, [data-disabled]'),
  );
  const byLabel = Map.groupBy(buttons, (button) => button.ariaLabel ?? button.innerText.trim());
  return [...byLabel].flatMap(([label, [button, twin]]) =>
    button && !twin && label !== '' ? [{ label, icon: IconClick, target: () => button.click() }] : [],
  );
}

/** The screens and actions that can be reached from here. */
export function useCommands(): Entry[] {
  const [buttons] = useState(buttonsOnScreen);
  const account = useAccount();
  const { accounts } = useAppState();
  const { switchTo, signOut } = useAccountActions();
  const destinations = useDestinations();
  const hasShop = destinations.some(({ to }) => to === '/produk-saya');
  const commands: Command[] = [
    ...buttons.map((button) => ({ ...button, detail: 'Di layar ini' })),
    ...destinations.map(({ to, label, icon }) => ({ label, icon, keywords: KEYWORDS[to], target: to })),
    ...(hasShop ? SELLER : []),
    ...(account?.role === 'seller' ? [] : SCHOOL),
    ...(account ? SIGNED_IN : []),
    ...accounts
      .filter((other) => other !== account)
      .map((other) => ({
        label: `Ganti ke ${other.organisation}`,
        detail: other.name,
        keywords: 'akun',
        icon: IconSwitchHorizontal,
        target: () => switchTo(other),
      })),
    ...ANYONE,
    ...(account ? [{ label: 'Keluar dari akun', icon: IconLogout, target: () => signOut(account) }] : []),
  ];
  return commands.map((command) => ({ ...command, id: [command.label, command.detail].join() }));
}
