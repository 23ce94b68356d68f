import { Button, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { withQuery } from '@/renderer/lib/paths';
import { useRead } from '@/renderer/lib/use-read';
import { Facts } from '@/renderer/ui/facts';
import { Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Caption, Notice, TextLink, TextList } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import type { BuyerProfile } from '@/shared/api/profile';
import { fundingLabel, schoolDataProblems } from '@/shared/domain/account/school';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { SchoolEmail } from './school-email';

type School = NonNullable<BuyerProfile['school']>;

export function SchoolSection({ school }: { school: School }): ReactNode {
  const problems = schoolDataProblems(school);
  return (
    <Section title="Sekolah">
      {problems.length > 0 && (
        <Notice color="red" mb="sm" title={problems.join('. ')}>
          Perbaiki datanya di Dapodik, lalu masuk lagi.
        </Notice>
      )}
      <Facts
        facts={{
          Nama: school.name,
          NPSN: school.npsn,
          NPWP: school.npwp,
          Status: school.isPrivate ? 'Swasta' : 'Negeri',
          Alamat: school.address,
          'Kepala sekolah': [school.principalName, school.principalId && `NIP ${school.principalId}`]
            .filter(Boolean)
            .join(', '),
          'Zona harga': school.zone ?? 'Tidak ada, jadi memakai harga umum',
          PPN: school.taxed ? 'Dikenakan' : 'Tidak dikenakan',
          'E-mail sekolah': school.email && (
            <SchoolEmail email={school.email} isVerified={school.isEmailVerified} />
          ),
        }}
      />
    </Section>
  );
}

export function FundingSection({ school: { fundingSources } }: { school: School }): ReactNode {
  const refresh = useWrite('account.refreshFunding', { success: 'Sumber dana diperbarui' });
  const button = (
    <Button variant="default" size="xs" loading={refresh.pending} onClick={() => void refresh.run({})}>
      Perbarui
    </Button>
  );
  return (
    <Section title="Sumber dana" aside={button}>
      {fundingSources.length === 0 && (
        <Text c="dimmed">Belum ada. Pilih Perbarui untuk mengambilnya lagi.</Text>
      )}
      <TextList items={fundingSources.map(({ name, year }) => fundingLabel({ name, year }))} />
    </Section>
  );
}

export function SchoolUsersSection(): ReactNode {
  const seller = useRead('account.otherSeller', {}, { quiet: true }).data;
  return (
    <Section title="Pengguna sekolah">
      <Loaded query={useRead('profile.schoolUsers', {})} height={80}>
        {(users) => (
          <Stack gap={6}>
            {users.map(({ id, name, position, email }) => (
              <div key={id}>
                <Text fw={600}>{name}</Text>
                <Caption>{[position, email].filter(Boolean).join(' · ')}</Caption>
              </div>
            ))}
          </Stack>
        )}
      </Loaded>
      {seller && <Text mt="xs">Akun penjual {seller.name} juga sedang masuk pada sesi ini.</Text>}
    </Section>
  );
}

export function OrderCountsSection(): ReactNode {
  const counts = useRead('profile.orderCounts', {}, { quiet: true }).data?.filter(({ total }) => total) ?? [];
  if (counts.length === 0) return null;
  return (
    <Section title="Pesanan menurut status">
      <SimpleGrid minColWidth={220} verticalSpacing={2}>
        {counts.map(({ purchaseStatus: status, total }) => (
          <TextLink key={status} to={withQuery('/pesanan', { status })}>
            {statusLabel(status)} ({total})
          </TextLink>
        ))}
      </SimpleGrid>
    </Section>
  );
}
