// The baseline: an Electron window of the app's size, with one word in it.
import { app, BrowserWindow } from 'electron';

app.setPath('userData', app.commandLine.getSwitchValue('user-data-dir'));
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1366, height: 768, useContentSize: true });
  void window.loadURL('data:text/html,<p>Kosong');
});
