import { Switch, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAccount, useAppState } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { StackedSection } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { savePreferences } from '@/renderer/ui/preferences';
import { useWrite } from '@/renderer/ui/use-write';

function Preferences(): ReactNode {
  const save = useWrite('notifications.savePreferences');
  return (
    <Loaded query={useRead('notifications.preferences', {})} height={120}>
      {(preferences) => (
        <>
          <Text fw={600} mt={4}>
            Beri tahu akun ini tentang
          </Text>
          {preferences.map(({ key, label, enabled }) => (
            <Switch
              key={key}
              label={label ?? key}
              checked={enabled ?? true}
              disabled={save.pending}
              onChange={({ currentTarget: { checked } }) =>
                void save.run({
                  preferences: preferences.map((each) => ({
                    key: each.key,
                    enabled: each.key === key ? checked : (each.enabled ?? true),
                  })),
                })
              }
            />
          ))}
        </>
      )}
    </Loaded>
  );
}

export function NotificationSettings(): ReactNode {
  const { keepInTray } = useAppState();
  const isBuyer = useAccount()?.role === 'buyer';
  return (
    <StackedSection title="Notifikasi" gap="xs">
      <Switch
        label="Tetap beri tahu dari baki sistem"
        description="Saat jendela ditutup atau diperkecil, aplikasi tetap memantau pesanan semua akun yang sedang masuk."
        checked={keepInTray}
        onChange={({ currentTarget: { checked } }) => savePreferences({ keepInTray: checked })}
      />
      {isBuyer && <Preferences />}
    </StackedSection>
  );
}
