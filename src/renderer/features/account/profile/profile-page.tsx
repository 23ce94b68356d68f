import { Button, Stack } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useAccount, useServer } from '@/renderer/lib/session';
import { useBuyer } from '@/renderer/lib/use-buyer';
import { useMerchantId } from '@/renderer/lib/use-own-shop';
import { useRead } from '@/renderer/lib/use-read';
import { Columns, PageHeader } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { showError } from '@/renderer/ui/toast';
import { FRONT_ENDS, type FrontEnd } from '@/shared/bridge/server-settings';
import { AddressBook } from '../addresses/address-book';
import { BankAccounts } from '../addresses/bank-accounts';
import { FundingSection, OrderCountsSection, SchoolSection, SchoolUsersSection } from './school-sections';
import { UserSection } from './user-section';

function SchoolProfile(): ReactNode {
  const school = useBuyer()?.school;
  const side = (
    <>
      {school && <FundingSection school={school} />}
      <BankAccounts />
      <SchoolUsersSection />
    </>
  );
  return (
    <Loaded query={useRead('profile.buyer', {})}>
      {(user) => (
        <Columns side={side}>
          <UserSection user={user} />
          {school && <SchoolSection school={school} />}
          <AddressBook />
          <OrderCountsSection />
        </Columns>
      )}
    </Loaded>
  );
}

function SellerProfile(): ReactNode {
  return (
    <Stack maw={760}>
      <Loaded query={useRead('profile.seller', { merchantId: useMerchantId() })}>
        {({ user }) => <UserSection user={user} />}
      </Loaded>
    </Stack>
  );
}

export function ProfilePage(): ReactNode {
  const isSeller = useAccount()?.role === 'seller';
  const { id: serverId, settings } = useServer();
  const sites = (Object.keys(FRONT_ENDS) as FrontEnd[]).filter((site) => settings[site] !== null);
  return (
    <>
      <PageHeader title="Profil">
        {sites.map((site) => (
          <Button
            key={site}
            variant="default"
            rightSection={<IconExternalLink size={16} />}
            onClick={() => void invoke('servers.openSite', { serverId, site }).catch(showError)}
          >
            {FRONT_ENDS[site]}
          </Button>
        ))}
      </PageHeader>
      {isSeller ? <SellerProfile /> : <SchoolProfile />}
    </>
  );
}
