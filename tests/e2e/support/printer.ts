import { poppler } from '../../support/poppler';
import type { Desktop } from '../pages/desktop';

/**
 * Gives the app three printers. Each job that it sends is laid out by Chromium as for paper, and kept as a PDF.
 * In main, `driverPaper` is a size that the driver insists on, and `cancelsPrint` cancels the system's dialog once.
 */
export async function attachPrinters(desktop: Desktop) {
  await desktop.app.evaluate(({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    page.getPrintersAsync = async () =>
      ['Faks', 'Printer TU', 'Printer Label'].map((name) => ({ name, displayName: name }));
    page.print = async (options, done) => {
      if (globalThis.cancelsPrint) {
        globalThis.cancelsPrint = false;
        return done(false, 'Print job canceled');
      }
      const size = globalThis.driverPaper ?? options.pageSize;
      const pageSize = size.width ? { width: size.width / 25_400, height: size.height / 25_400 } : size;
      globalThis.lastPrintJob = { options, pdf: (await page.printToPDF({ pageSize })).toString('base64') };
      done(true, '');
    };
  });
  return async function lastJob() {
    const { options, pdf } = await desktop.app.evaluate(() => globalThis.lastPrintJob);
    return { options, ink: inkByPage(Buffer.from(pdf, 'base64')) };
  };
}

/** Each page's share of pixels that are not paper-white. */
function inkByPage(pdf: Buffer): number[] {
  const pages = poppler('pdftoppm', ['-r', '20', '-gray'], pdf).toString('latin1');
  return pages
    .split(/P5\n\d+ \d+\n255\n/)
    .slice(1)
    .map((pixels) => [...pixels].filter((pixel) => pixel < '\xf0').length / pixels.length);
}
