import { Button, Group, Menu, Text } from '@mantine/core';
import {
  IconBuilding,
  IconBuildingStore,
  IconCalculator,
  IconChevronDown,
  IconSchool,
  IconWorld,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { StackedSection } from '@/renderer/ui/layout';
import { PRACTICE_SELLER_PASSWORD, PRACTICE_SHOPS, practiceSellerEmail } from '@/shared/practice';
import { SignInProblem } from '../../ui/sign-in-problem';
import { useSignIn } from '../../ui/use-sign-in';
import { explainRefusal } from './shop-password';

const SCHOOL_ROLES = [
  { code: 'kepsek', label: 'Kepala Sekolah', icon: IconSchool },
  { code: 'bendahara', label: 'Bendahara', icon: IconCalculator },
  { code: 'swasta', label: 'Sekolah Swasta', icon: IconBuilding },
  { code: 'situs', label: 'Sekolah yang memesan di situs', icon: IconWorld },
];

export function PracticeSignIn({ serverId }: { serverId: string }): ReactNode {
  const signIn = useSignIn(serverId);
  const pendingCode =
    signIn.isPending && signIn.variables !== 'dapodik' && 'code' in signIn.variables
      ? signIn.variables.code
      : null;
  return (
    <StackedSection title="Berlatih tanpa akun">
      <Text c="dimmed">
        Sekolah, toko, dan barang di Mode Latihan semuanya fiktif. Bank, kurir, dan operator disimulasikan,
        jadi tidak ada uang yang berpindah. Pilih peran untuk masuk:
      </Text>
      <Group gap="xs">
        {SCHOOL_ROLES.map(({ code, label, icon: RoleIcon }, index) => (
          <Button
            key={code}
            variant={index === 0 ? 'filled' : 'default'}
            leftSection={<RoleIcon size={18} />}
            loading={pendingCode === code}
            disabled={signIn.isPending && pendingCode !== code}
            onClick={() => signIn.mutate({ code })}
          >
            {label}
          </Button>
        ))}
        <Menu shadow="md" position="bottom-start">
          <Menu.Target>
            <Button
              variant="default"
              disabled={signIn.isPending}
              leftSection={<IconBuildingStore size={18} />}
              rightSection={<IconChevronDown size={16} />}
            >
              Penjual
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {PRACTICE_SHOPS.map((shop, index) => (
              <Menu.Item
                key={shop}
                onClick={() =>
                  signIn.mutate({
                    email: practiceSellerEmail(index + 1),
                    password: PRACTICE_SELLER_PASSWORD,
                  })
                }
              >
                {shop}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      </Group>
      <SignInProblem error={signIn.error && explainRefusal(signIn.error)} />
    </StackedSection>
  );
}
