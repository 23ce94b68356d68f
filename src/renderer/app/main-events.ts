import type { BridgeEvent } from '@/shared/bridge/events';
import { isOutOfReach, type AppState } from '@/shared/bridge/state';
import { isOutage } from '@/shared/results';
import { prefetchOverview, showOverviewMeanwhile } from '../features/orders/overview/use-all-orders';
import { failureOf, invoke, ping, subscribe } from '../lib/bridge';
import { GUIDE_PATH } from '../lib/paths';
import { markStale, queryClient } from '../lib/query-client';
import { activeServer, useSession } from '../lib/session';
import { noteUpload } from '../lib/upload-progress';
import { showError, toast } from '../ui/toast';
import { router } from './router';
import { COMMANDS, isDialogOpen } from './shell/commands';

const MIN_REFRESH_GAP_MS = 5000;

let refreshedAt = -Infinity;
let mayPutOff = true;

/** One route that keeps failing makes the server seem to come and go, and must not keep the screen reloading. */
function refreshAfterOutage(accountId: string): void {
  const refresh = (): void => {
    refreshedAt = performance.now();
    void queryClient.invalidateQueries({ queryKey: [accountId] }, { cancelRefetch: false });
  };
  const wait = refreshedAt + MIN_REFRESH_GAP_MS - performance.now();
  if (wait <= 0) refresh();
  // Once, so that a line that drops twice in a row does not leave an error on screen.
  else if (mayPutOff) setTimeout(refresh, wait);
  mayPutOff = wait <= 0;
}

function applyState(state: AppState): void {
  const previous = useSession.getState().state;
  useSession.setState({ state, ...(state.proxyChallenge === null && { proxyPutOff: false }) });
  const before = previous?.servers.find(({ id }) => id === state.activeServerId);
  const now = activeServer(state);
  const wentDown = now?.maintenance === true && before?.maintenance === false;
  // Nothing of an account stays in memory once it is off screen or signed out, or its server goes down.
  for (const { id } of previous?.accounts ?? []) {
    if (id !== state.activeId || wentDown) queryClient.removeQueries({ queryKey: [id] });
  }
  if (wentDown) useSession.setState({ readsSaved: false });
  if (isOutOfReach(before) && !isOutOfReach(now)) refreshAfterOutage(state.activeId);
}

function handle(event: BridgeEvent): void {
  switch (event.type) {
    case 'state':
      applyState(event.state);
      break;
    case 'stale':
      // A hidden window fetches nothing for a poll. It catches up when it is shown again.
      void markStale(event.accountId, event.areas, !(event.background && document.hidden));
      break;
    case 'upload':
      noteUpload(event);
      break;
    case 'task':
    case 'download':
      // Whoever started the task, or opened the site, listens for it.
      break;
    case 'navigate':
      // F1 is pressed in the middle of things, and must not cost what was typed in a dialog.
      if (event.path === GUIDE_PATH && isDialogOpen())
        toast.info('Tutup dahulu kotak yang terbuka, lalu tekan F1 lagi.');
      else void router.navigate(event.path);
      break;
    case 'command':
      COMMANDS[event.command]();
  }
}

/** Puts the last run's dashboard on screen, so that the page draws while main starts. Main's own state replaces it. */
export async function recallFirstScreen(): Promise<void> {
  const last = location.pathname === '/' ? await invoke('app.firstScreen', {}).catch(() => null) : null;
  const account = last?.state.accounts.find(({ id }) => id === last.state.activeId);
  if (!last || !account || useSession.getState().state) return;
  if (last.overview) showOverviewMeanwhile(account, last.overview);
  applyState(last.state);
}

export async function connectToMain(): Promise<void> {
  subscribe(handle);
  queryClient.getQueryCache().config.onError = (error, { meta, state }) => {
    // With nothing on screen yet, the failure is shown in place of the data. A lost connection has its banner.
    if (meta?.quiet !== true && state.data !== undefined && !isOutage(failureOf(error))) showError(error);
  };
  // The system knows of a new network before the next regular try would.
  window.addEventListener('online', () => {
    const accountId = useSession.getState().state?.activeId;
    if (accountId) ping(accountId).catch(() => undefined);
  });
  try {
    const state = await invoke('app.state', {});
    const account = state.accounts.find(({ id }) => id === state.activeId);
    if (account && location.pathname === '/') prefetchOverview(account);
    applyState(state);
    for (const warning of state.warnings) toast.warning(warning, { duration: 'infinite' });
  } catch (error) {
    // The last run's dashboard may have begun reads, which would each repeat the failure.
    queryClient.clear();
    useSession.setState({ startFailure: failureOf(error) });
  }
}
