import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';

type EditFlags = Partial<Record<'canUndo' | 'canRedo' | 'canCut' | 'canCopy' | 'canPaste', boolean>>;

export function editItems(flags: EditFlags = {}): Item[] {
  return [
    { label: 'Urungkan', role: 'undo', enabled: flags.canUndo ?? true },
    { label: 'Ulangi', role: 'redo', enabled: flags.canRedo ?? true },
    { type: 'separator' },
    { label: 'Potong', role: 'cut', enabled: flags.canCut ?? true },
    { label: 'Salin', role: 'copy', enabled: flags.canCopy ?? true },
    { label: 'Tempel', role: 'paste', enabled: flags.canPaste ?? true },
    { label: 'Pilih Semua', role: 'selectAll' },
  ];
}

/** In every window: the whole menu in a field, and Salin on selected text. */
export function installRightClickMenu(): void {
  app.on('browser-window-created', (_event, window) => {
    window.webContents.on('context-menu', (_click, { isEditable, selectionText, editFlags, x, y }) => {
      const items = editItems(editFlags).filter(
        ({ role }) => isEditable || (role === 'copy' && selectionText.trim() !== ''),
      );
      if (items.length > 0) Menu.buildFromTemplate(items).popup({ window, x, y });
    });
  });
}
