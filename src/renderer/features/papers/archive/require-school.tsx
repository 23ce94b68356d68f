import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { returnHere } from '@/renderer/lib/return-path';
import { useAccount } from '@/renderer/lib/session';
import { Loaded } from '@/renderer/ui/loaded';
import { useCurrentSchool, useSchools } from './use-archive';

function VisitorsArchive(): ReactNode {
  const location = useLocation();
  const schools = useSchools();
  const current = useCurrentSchool();
  return (
    <Loaded query={schools} fresh={!current}>
      {({ length }) =>
        length > 0 ? <Outlet /> : <Navigate to="/masuk" replace state={returnHere(location)} />
      }
    </Loaded>
  );
}

/** A visitor may see the archive of a school whose books are on this PC, and must otherwise sign in. */
export function RequireSchool(): ReactNode {
  const role = useAccount()?.role;
  if (role === 'seller') return <Navigate to="/" replace />;
  return role === 'buyer' ? <Outlet /> : <VisitorsArchive />;
}
