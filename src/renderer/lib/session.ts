import { create } from 'zustand';
import { dialectOf, type Dialect } from '@/shared/api/dialect';
import { pcSkewOf, type AccountView, type AppState, type ServerView } from '@/shared/bridge/state';
import type { Failure } from '@/shared/results';

interface Session {
  /** A mirror of main's state; null until main has started. */
  state: AppState | null;
  startFailure: Failure | null;
  welcomeReopened: boolean;
  aboutOpen: boolean;
  paletteOpen: boolean;
  /** The user has closed a proxy's question without answering it. */
  proxyPutOff: boolean;
  /** The user has left the maintenance page to read what is saved. */
  readsSaved: boolean;
  /** The user has read that the PC's clock is wrong. */
  clockNoticeRead: boolean;
  /** The newer version that the user has been told of. */
  releaseRead: string | null;
  /** By account, the school whose records it is shown in place of its own. */
  chosenSchools: Record<string, string | undefined>;
}

export const useSession = create<Session>(() => ({
  state: null,
  startFailure: null,
  welcomeReopened: false,
  aboutOpen: false,
  paletteOpen: false,
  proxyPutOff: false,
  readsSaved: false,
  clockNoticeRead: false,
  releaseRead: null,
  chosenSchools: {},
}));

function started({ state }: Session): AppState {
  if (!state) throw new Error('A screen was shown before main had started.');
  return state;
}

export function useAppState(): AppState {
  return useSession(started);
}

/** The id that every call of the screen carries: an account's, or the visitor's. */
export function useActiveId(): string {
  return useSession((session) => started(session).activeId);
}

/** Null for a visitor. */
export function useAccount(): AccountView | null {
  const { accounts, activeId } = useAppState();
  return accounts.find(({ id }) => id === activeId) ?? null;
}

export function activeServer(state = useSession.getState().state): ServerView | undefined {
  return state?.servers.find(({ id }) => id === state.activeServerId);
}

export function useServer(): ServerView {
  const server = activeServer(useAppState());
  if (!server) throw new Error('The active server is not listed.');
  return server;
}

/** The time that main dates saved copies and the outbox by: this PC's, put right by the backend's. */
export function realNow(): Date {
  return new Date(Date.now() + pcSkewOf(useSession.getState().state?.servers ?? []));
}

/** The time that the active server's data goes by, whatever this PC's clock says. */
export function serverNow(): Date {
  return new Date(Date.now() + (activeServer()?.clockOffsetMs ?? 0));
}

export const useDialect = (): Dialect => dialectOf(useServer().settings);
