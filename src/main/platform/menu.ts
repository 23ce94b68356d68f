import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { BridgeEvent, MenuCommand } from '@/shared/bridge/events';
import { editItems } from './edit-menu';

const isMac = process.platform === 'darwin';
const separator: Item = { type: 'separator' };

/** It gives macOS its Cmd+M and Cmd+W, and the role makes the system list the open windows there. */
const WINDOW_MENU: Item = {
  label: 'Jendela',
  role: 'windowMenu',
  submenu: [
    { label: 'Minimalkan', role: 'minimize' },
    { label: 'Zum', role: 'zoom' },
    { label: 'Tutup Jendela', role: 'close' },
    separator,
    { label: 'Bawa Semua ke Depan', role: 'front' },
  ],
};

export function installMenu(emit: (event: BridgeEvent) => void, saveReport: () => void): void {
  const command = (label: string, name: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => emit({ type: 'command', command: name }),
  });
  const link = (label: string, path: string, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => emit({ type: 'navigate', path }),
  });
  const settings = link('Pengaturan', '/pengaturan', 'CmdOrCtrl+,');
  const about = command('Tentang Siplah Desktop', 'about');
  const quit: Item = { label: 'Tutup Aplikasi', role: 'quit' };

  const first: Item = isMac
    ? {
        label: app.name,
        submenu: [about, separator, settings, separator, { label: 'Sembunyikan', role: 'hide' }, quit],
      }
    : { label: '&Berkas', submenu: [link('Masuk dengan Akun Lain', '/masuk'), settings, separator, quit] };

  const template: Item[] = [
    first,
    { label: '&Sunting', submenu: editItems() },
    {
      label: '&Tampilan',
      submenu: [
        command('Muat Ulang', 'reload', 'CmdOrCtrl+R'),
        separator,
        { label: 'Perbesar', role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
        { label: 'Perkecil', role: 'zoomOut' },
        { label: 'Ukuran Asli', role: 'resetZoom' },
        separator,
        { label: 'Layar Penuh', role: 'togglefullscreen' },
        ...(!app.isPackaged ? [{ label: 'Alat Pengembang', role: 'toggleDevTools' } as const] : []),
      ],
    },
    {
      label: 'B&uka',
      submenu: [
        command('Kembali', 'back', isMac ? 'Cmd+[' : 'Alt+Left'),
        command('Maju', 'forward', isMac ? 'Cmd+]' : 'Alt+Right'),
        separator,
        link('Beranda', '/', 'CmdOrCtrl+1'),
        command('Cari', 'search', 'CmdOrCtrl+F'),
        command('Lompat ke…', 'palette', 'CmdOrCtrl+K'),
      ],
    },
    ...(isMac ? [WINDOW_MENU] : []),
    {
      label: 'B&antuan',
      role: 'help',
      submenu: [
        link('Panduan', '/panduan', 'F1'),
        command('Ketentuan Belanja Sekolah', 'welcome'),
        separator,
        { label: 'Simpan laporan diagnostik', click: saveReport },
        ...(isMac ? [] : [about]),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
