import { modals } from '@mantine/modals';
import { lazy, Suspense, useEffect, useRef, type ReactNode } from 'react';
import { Navigate, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { LinkConfirmation } from '../features/account/sign-in/link-confirmation';
import { GUIDE_PATH } from '../lib/paths';
import { queryClient } from '../lib/query-client';
import { returnHere } from '../lib/return-path';
import { useActiveId, useAppState, useServer, useSession } from '../lib/session';
import { useSiteVisit } from '../lib/site-visit';
import { ProgressBar } from './progress-bar';

const AboutDialog = lazy(async () => ({
  default: (await import('../features/account/settings/about-dialog')).AboutDialog,
}));
const ProxySignIn = lazy(async () => ({
  default: (await import('../features/account/servers/proxy-sign-in')).ProxySignIn,
}));
const SiteDialog = lazy(async () => ({
  default: (await import('../features/papers/site/site-dialog')).SiteDialog,
}));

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
  const { readsSaved, aboutOpen, proxyPutOff } = useSession();
  const { proxyChallenge } = useAppState();
  const { visit } = useSiteVisit();
  useReloadOnSameRoute();
  // A question asked for one account must not be answered as another.
  useEffect(
    () => () => {
      modals.closeAll();
      useSiteVisit.getState().visit?.end();
    },
    [activeId],
  );

  const mustLeave = maintenance && !readsSaved && !['/maintenance', GUIDE_PATH].includes(location.pathname);
  return (
    <>
      <ProgressBar />
      <ScrollRestoration />
      <LinkConfirmation />
      <Suspense>
        {aboutOpen && <AboutDialog onClose={() => useSession.setState({ aboutOpen: false })} />}
        {proxyChallenge && !proxyPutOff && <ProxySignIn challenge={proxyChallenge} />}
        {visit && <SiteDialog visit={visit} />}
      </Suspense>
      {mustLeave ? <Navigate to="/maintenance" replace state={returnHere(location)} /> : <Outlet />}
    </>
  );
}
