import './app/page-security';
import '@mantine/core/styles.css';
import '@mantine/dates/styles.css';
import '@mantine/dropzone/styles.css';
import '@mantine/notifications/styles.css';
import '@mantine/nprogress/styles.css';
import '@fontsource-variable/inter/wght.css';
import './app/global.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { connectToMain, recallFirstScreen } from './app/main-events';
import { watchDialogs } from './app/watch-dialogs';
import { reportError } from './lib/report';

window.addEventListener('error', ({ error }) => {
  if (error) reportError(error);
});
window.addEventListener('unhandledrejection', ({ reason }) => reportError(reason));
watchDialogs();
const recalled = recallFirstScreen();
void connectToMain();

const root = document.getElementById('root');
if (root) {
  void recalled.then(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
}
