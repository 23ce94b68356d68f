// Joins each subject's handlers, and hands them what they need of Electron.
import { clipboard, type WebContents } from 'electron';
import type { channels } from '@/shared/bridge/contract';
import type { Handlers } from '@/shared/bridge/pieces';
import { accountHandlers } from './accounts/handlers';
import { assetHandlers } from './books/assets/handlers';
import { auditHandlers } from './books/audit-handlers';
import { bookHandlers } from './books/handlers';
import { listHandlers } from './books/list-handlers';
import { ownPaperHandlers } from './books/own-papers/handlers';
import type { Core } from './core';
import { dataHandlers } from './data/handlers';
import { diagnosisHandlers } from './diagnosis/handlers';
import { backupHandlers } from './papers/backup/handlers';
import { paperHandlers } from './papers/handlers';
import { logError } from './platform/log';
import { openLink, openOutside } from './platform/open-link';
import { openIdentityPage } from './platform/outside-window';
import { savePreferences } from './platform/preferences';
import { listPrinters, printPage } from './platform/printer';
import { askFolder, askOpenPath, askSavePath } from './platform/save-dialog';
import { siteWindowOf, siteWindows } from './platform/site-window';
import { about, licences, saveSupportReport } from './platform/support';
import { siteHandlers } from './site/handlers';
import { spreadsheetHandlers } from './spreadsheets/handlers';

export function handlersFor(core: Core, page: () => WebContents): Handlers<typeof channels> {
  return {
    'app.firstScreen': () => null,
    'app.state': core.state,
    'app.welcomeRead': () => core.saveSettings({ welcomeRead: true }),
    'app.about': about,
    'app.licences': licences,
    'app.saveSupportReport': () => saveSupportReport(Promise.resolve(core)),
    'app.savePreferences': (changes) => savePreferences(core.settings, changes),
    'app.reportError': ({ description }) => logError(`Renderer: ${description}`),
    'app.copyText': ({ text }) => clipboard.writeText(text),
    'app.openLink': ({ url }) => openLink(url),
    'network.signInToProxy': (login) => core.proxyLogins.answer(login).then(() => void core.poller.pollNow()),
    'tasks.cancel': ({ taskId }) => core.tasks.cancel(taskId),
    'parts.next': (list) => core.tasks.held.next(list),
    'practice.reset': core.resetPractice,
    ...accountHandlers(core, { openLink, openIdentityPage }),
    ...dataHandlers(core),
    ...paperHandlers(core, {
      askSavePath,
      askFolder,
      openOutside,
      listPrinters: () => listPrinters(page()),
      print: (job) => printPage(page(), job),
    }),
    ...ownPaperHandlers(core),
    ...backupHandlers(core, { askSavePath, askOpenPath }),
    ...spreadsheetHandlers(core, { askSavePath, askFolder }),
    ...assetHandlers(core),
    ...bookHandlers(core),
    ...listHandlers(core),
    ...auditHandlers(core),
    ...siteHandlers(core, { siteWindows: () => siteWindows(page()), siteWindowOf }),
    ...diagnosisHandlers(core),
  };
}
