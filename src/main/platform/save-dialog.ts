import path from 'node:path';
import { app, BrowserWindow, dialog, type OpenDialogOptions } from 'electron';

let lastFolder: string | null = null;

export async function askSavePath(fileName: string): Promise<string | null> {
  const extension = path.extname(fileName).slice(1);
  const options = {
    title: 'Simpan dokumen',
    buttonLabel: 'Simpan',
    defaultPath: path.join(lastFolder ?? app.getPath('documents'), fileName),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  };
  const [window] = BrowserWindow.getAllWindows();
  const { canceled, filePath } = await (window
    ? dialog.showSaveDialog(window, options)
    : dialog.showSaveDialog(options));
  if (canceled || !filePath) return null;
  lastFolder = path.dirname(filePath);
  return filePath;
}

async function askExisting(options: OpenDialogOptions): Promise<string | null> {
  const [window] = BrowserWindow.getAllWindows();
  const { filePaths } = await (window
    ? dialog.showOpenDialog(window, options)
    : dialog.showOpenDialog(options));
  return filePaths[0] ?? null;
}

export function askFolder(title: string, defaultPath = app.getPath('documents')): Promise<string | null> {
  return askExisting({
    title,
    defaultPath,
    buttonLabel: 'Pilih folder',
    properties: ['openDirectory', 'createDirectory'],
  });
}

export function askOpenPath(title: string, extension: string): Promise<string | null> {
  return askExisting({
    title,
    defaultPath: lastFolder ?? app.getPath('documents'),
    buttonLabel: 'Buka',
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['openFile'],
  });
}
