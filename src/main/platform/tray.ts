import { app, Menu, nativeImage, Tray } from 'electron';

const ICON_SIZE = 22;

let tray: Tray | null = null;

/** The app's sign of life while it runs without a window. */
export function showTray(icon: string, openWindow: () => void): void {
  if (tray) return;
  tray = new Tray(nativeImage.createFromPath(icon).resize({ width: ICON_SIZE }));
  tray.setToolTip('Siplah Desktop tetap memantau pesanan');
  tray.setContextMenu(
    Menu.buildFromTemplate([
      { label: 'Buka Siplah Desktop', click: openWindow },
      { label: 'Tutup Aplikasi', click: () => app.quit() },
    ]),
  );
  tray.on('click', openWindow);
}

export function hideTray(): void {
  tray?.destroy();
  tray = null;
}
