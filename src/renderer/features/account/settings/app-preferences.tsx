import { Group, Input, SegmentedControl, Stack, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAppState } from '@/renderer/lib/session';
import { Section } from '@/renderer/ui/layout';
import { LockedNote, useIsLocked } from '@/renderer/ui/locked-note';
import { savePreferences } from '@/renderer/ui/preferences';
import type { Preferences } from '@/shared/bridge/preferences';

const THEMES: { value: Preferences['theme']; label: string }[] = [
  { value: 'system', label: 'Ikuti sistem' },
  { value: 'light', label: 'Terang' },
  { value: 'dark', label: 'Gelap' },
];
const TEXT_SIZES: { value: Preferences['textSize']; label: string }[] = [
  { value: 'normal', label: 'Biasa' },
  { value: 'large', label: 'Besar' },
  { value: 'larger', label: 'Lebih besar' },
];

export function AppPreferences(): ReactNode {
  const { theme, textSize, startAtLogin } = useAppState();
  const isLocked = useIsLocked('startAtLogin');
  return (
    <Section title="Aplikasi">
      <Stack gap="sm">
        <Group gap="xl">
          <Input.Wrapper label="Tema" labelElement="div">
            <SegmentedControl
              display="flex"
              aria-label="Tema"
              data={THEMES}
              value={theme}
              onChange={(picked) => savePreferences({ theme: picked })}
            />
          </Input.Wrapper>
          <Input.Wrapper label="Ukuran teks" labelElement="div">
            <SegmentedControl
              display="flex"
              aria-label="Ukuran teks"
              data={TEXT_SIZES}
              value={textSize}
              onChange={(picked) => savePreferences({ textSize: picked })}
            />
          </Input.Wrapper>
        </Group>
        <Switch
          label="Buka saat komputer dinyalakan"
          description={isLocked && <LockedNote />}
          disabled={isLocked}
          checked={startAtLogin}
          onChange={() => savePreferences({ startAtLogin: !startAtLogin })}
        />
      </Stack>
    </Section>
  );
}
