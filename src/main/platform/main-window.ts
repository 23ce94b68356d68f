import { BrowserWindow, nativeTheme, screen, type WebContents } from 'electron';
import { logError } from './log';

const PREFERRED_SIZE = { width: 1366, height: 768 };

export interface WindowFiles {
  pageOrigin: string;
  preload: string;
  icon: string;
}

/** The app's one window. */
export class MainWindow {
  private window: BrowserWindow | null = null;

  constructor(private readonly files: WindowFiles) {}

  get page(): WebContents | null {
    return this.window && !this.window.isDestroyed() ? this.window.webContents : null;
  }

  get isHidden(): boolean {
    return !this.window?.isVisible() || this.window.isMinimized();
  }

  /** Brings the window to the front. When there is none, it opens at `path`. */
  show(path = '/'): void {
    if (!this.window) {
      this.open(path);
      return;
    }
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
  }

  private open(path: string): void {
    const { workAreaSize } = screen.getPrimaryDisplay();
    const window = new BrowserWindow({
      title: 'Siplah Desktop',
      icon: this.files.icon,
      ...PREFERRED_SIZE,
      useContentSize: true,
      minWidth: 760,
      minHeight: 520,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#16191d' : '#f5f7fa',
      webPreferences: {
        preload: this.files.preload,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    if (workAreaSize.width <= PREFERRED_SIZE.width || workAreaSize.height <= PREFERRED_SIZE.height)
      window.maximize();
    window.on('closed', () => {
      this.window = null;
    });
    // Drafts and sign-ins are in main, so a crashed page loses nothing by loading again.
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      logError(`The page's process ended: ${reason}`);
      if (reason === 'crashed' || reason === 'oom') window.reload();
    });
    this.window = window;
    window.loadURL(this.files.pageOrigin + path).catch(logError);
  }
}
