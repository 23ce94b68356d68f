import { BrowserWindow, nativeTheme, screen, type WebContents } from 'electron';
import { keepOnScreen, type Area } from '../settings/window-place';
import { logError } from './log';
import { readWindowPlace, saveWindowPlace } from './window-store';

const PREFERRED_SIZE = { width: 1366, height: 768 };
const LONGEST_LOAD_WAIT_MS = 1500;

export interface WindowFiles {
  pageOrigin: string;
  preload: string;
  icon: string;
  /** Where the window's position is kept. */
  place: string;
}

/** The app's one window. */
export class MainWindow {
  private window: BrowserWindow | null = null;

  constructor(
    private readonly files: WindowFiles,
    private readonly onOpen: (window: BrowserWindow) => void,
  ) {}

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

  /** Resolves when the page has run its script, or is slow to, or never will. */
  whenLoaded(): Promise<void> {
    return new Promise((resolve) => {
      if (this.page) this.page.once('dom-ready', () => resolve());
      else resolve();
      setTimeout(resolve, LONGEST_LOAD_WAIT_MS);
    });
  }

  private open(path: string): void {
    const { workArea } = screen.getPrimaryDisplay();
    const saved = readWindowPlace(this.files.place);
    const screens = screen.getAllDisplays().map((display) => display.workArea);
    const window = new BrowserWindow({
      title: 'Siplah Desktop',
      icon: this.files.icon,
      ...(saved ? keepOnScreen(saved, [workArea, ...screens]) : { ...PREFERRED_SIZE, useContentSize: true }),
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
    const isSmallScreen = workArea.width <= PREFERRED_SIZE.width || workArea.height <= PREFERRED_SIZE.height;
    // Linux gives a maximised window's bounds as its normal ones.
    const opened = process.platform === 'linux' ? window.getBounds() : null;
    const normalBounds = (): Area => (opened && window.isMaximized() ? opened : window.getNormalBounds());
    if (saved?.maximized ?? isSmallScreen) window.maximize();
    const savePlace = (): void =>
      saveWindowPlace(this.files.place, { ...normalBounds(), maximized: window.isMaximized() });
    // Windows ends a session without closing its windows.
    window.on('close', savePlace).on('session-end', savePlace);
    window.on('closed', () => {
      this.window = null;
    });
    // Drafts and sign-ins are in main, so a crashed page loses nothing by loading again.
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      logError(`The page's process ended: ${reason}`);
      if (reason === 'crashed' || reason === 'oom') window.reload();
    });
    this.window = window;
    this.onOpen(window);
    window.loadURL(this.files.pageOrigin + path).catch(logError);
  }
}
