// The app's signs of life outside its window: the tray icon, and the unread count on it and on the task bar.
import { app, Menu, nativeImage, Tray, type BrowserWindow, type NativeImage } from 'electron';

const ICON_SIZE = 22;
const OVERLAY_SIZE = 16;
/** Blue, green, red and alpha, as a bitmap holds them. */
const RED = [0x31, 0x31, 0xe0, 0xff];

/** Paints a dot of that size into the top right corner of a square bitmap. */
function withDot(pixels: Buffer, size: number, dotSize: number): NativeImage {
  const radius = dotSize / 2;
  for (let y = 0; y < dotSize; y++)
    for (let x = 0; x < dotSize; x++)
      if (Math.hypot(x + 0.5 - radius, y + 0.5 - radius) <= radius)
        pixels.set(RED, 4 * (y * size + size - dotSize + x));
  return nativeImage.createFromBitmap(pixels, { width: size, height: size });
}

export class Presence {
  private tray: Tray | null = null;
  private window: BrowserWindow | null = null;
  private unread = 0;

  constructor(
    private readonly icon: string,
    private readonly openWindow: () => void,
  ) {}

  /** The window takes the tray icon's place. */
  showOn(window: BrowserWindow): void {
    this.tray?.destroy();
    this.tray = null;
    this.window = window;
    this.draw();
  }

  showInTray(): void {
    this.window = null;
    if (this.tray) return;
    this.tray = new Tray(this.trayIcon());
    this.tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: 'Buka Siplah Desktop', click: this.openWindow },
        { label: 'Tutup Aplikasi', click: () => app.quit() },
      ]),
    );
    this.tray.on('click', this.openWindow);
    this.draw();
  }

  setUnread(count: number): void {
    if (count === this.unread) return;
    this.unread = count;
    app.setBadgeCount(count);
    this.draw();
  }

  private draw(): void {
    const says = this.unread > 0 ? `${this.unread} hal menunggu Anda` : 'tetap memantau pesanan';
    this.tray?.setImage(this.trayIcon());
    this.tray?.setToolTip(`Siplah Desktop: ${says}`);
    // Windows has no badge with a number.
    if (process.platform !== 'win32' || this.window?.isDestroyed() !== false) return;
    const dot = withDot(Buffer.alloc(4 * OVERLAY_SIZE ** 2), OVERLAY_SIZE, OVERLAY_SIZE - 4);
    this.window.setOverlayIcon(this.unread > 0 ? dot : null, says);
  }

  private trayIcon(): NativeImage {
    const plain = nativeImage.createFromPath(this.icon).resize({ width: ICON_SIZE, height: ICON_SIZE });
    return this.unread > 0 ? withDot(plain.toBitmap(), ICON_SIZE, ICON_SIZE / 2) : plain;
  }
}
