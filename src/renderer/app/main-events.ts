import type { BridgeEvent, MenuCommand } from '@/shared/bridge/contract';
import type { AppState } from '@/shared/bridge/state';
import { failureOf, invoke, subscribe } from '../lib/bridge';
import { markStale, queryClient } from '../lib/query-client';
import { useSession } from '../lib/session';
import { noteUpload } from '../lib/upload-progress';
import { toast } from '../ui/toast';
import { router } from './router';
import { SEARCH_BOX_ID } from './shell/search-box';

const COMMANDS: Record<MenuCommand, () => unknown> = {
  reload: () => queryClient.invalidateQueries(),
  back: () => router.navigate(-1),
  forward: () => router.navigate(1),
  // An open document's own search comes first.
  search: () =>
    (document.querySelector<HTMLElement>('[data-find]') ?? document.getElementById(SEARCH_BOX_ID))?.focus(),
  welcome: () => useSession.setState({ welcomeReopened: true }),
};

function applyState(state: AppState): void {
  const previous = useSession.getState().state;
  useSession.setState({ state });
  // Nothing of an account stays in memory once it is off screen, signed out, or its server is down.
  for (const account of previous?.accounts ?? []) {
    const isDown = state.servers.some(({ id, maintenance }) => id === account.serverId && maintenance);
    if (account.id !== state.activeId || isDown) queryClient.removeQueries({ queryKey: [account.id] });
  }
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
      // Whoever started the task listens for it.
      break;
    case 'navigate':
      void router.navigate(event.path);
      break;
    case 'command':
      COMMANDS[event.command]();
  }
}

export async function connectToMain(): Promise<void> {
  subscribe(handle);
  try {
    const state = await invoke('app.state', {});
    applyState(state);
    for (const warning of state.warnings) toast.warning(warning, { duration: 'infinite' });
  } catch (error) {
    useSession.setState({ startFailure: failureOf(error) });
  }
}
