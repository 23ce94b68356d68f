import type { MenuCommand } from '@/shared/bridge/events';
import { queryClient } from '../../lib/query-client';
import { useSession } from '../../lib/session';
import { SEARCH_BOX_ID } from './search-box';

export const isDialogOpen = (): boolean => document.querySelector('[aria-modal=true]') !== null;

/** What the menu bar and the palette can ask of the window. */
export const COMMANDS: Record<MenuCommand, () => unknown> = {
  reload: () => queryClient.invalidateQueries(),
  back: () => history.back(),
  forward: () => history.forward(),
  // An open document's own search comes first.
  search: () =>
    (document.querySelector<HTMLElement>('[data-find]') ?? document.getElementById(SEARCH_BOX_ID))?.focus(),
  // Not over another dialog, since leaving the screen would lose what was typed in it.
  palette: () => useSession.setState({ paletteOpen: !isDialogOpen() }),
  welcome: () => useSession.setState({ welcomeReopened: true }),
  about: () => useSession.setState({ aboutOpen: true }),
};
