import { modals } from '@mantine/modals';
import { useEffect, useRef, type ReactNode } from 'react';
import { Navigate, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { LinkConfirmation } from '../features/accounts/link-confirmation';
import { queryClient } from '../lib/query-client';
import { returnHere } from '../lib/return-path';
import { useActiveId, useServer, useSession } from '../lib/session';
import { ProgressBar } from './progress-bar';

/** Going to the address that is already open fetches its data again. */
function useReloadOnSameRoute(): void {
  const { key, pathname, search } = useLocation();
  const last = useRef({ key, address: pathname + search });
  useEffect(() => {
    const address = pathname + search;
    if (key !== last.current.key && address === last.current.address) void queryClient.invalidateQueries();
    last.current = { key, address };
  }, [key, pathname, search]);
}

export function Root(): ReactNode {
  const location = useLocation();
  const { maintenance } = useServer();
  const activeId = useActiveId();
  const readsSaved = useSession((session) => session.readsSaved);
  useReloadOnSameRoute();
  // A question asked for one account must not be answered as another.
  useEffect(() => () => modals.closeAll(), [activeId]);

  const mustLeave = maintenance && !readsSaved && location.pathname !== '/maintenance';
  return (
    <>
      <ProgressBar />
      <ScrollRestoration />
      <LinkConfirmation />
      {mustLeave ? <Navigate to="/maintenance" replace state={returnHere(location)} /> : <Outlet />}
    </>
  );
}
