import { Group, Input, SegmentedControl, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { optionsOf } from '@/renderer/lib/options';
import { useAppState } from '@/renderer/lib/session';
import { StackedSection } from '@/renderer/ui/layout';
import { LockedNote, useIsLocked } from '@/renderer/ui/locked-note';
import { savePreferences } from '@/renderer/ui/preferences';
import type { Preferences } from '@/shared/bridge/preferences';

const THEMES = { system: 'Ikuti sistem', light: 'Terang', dark: 'Gelap' };
const TEXT_SIZES = { normal: 'Biasa', large: 'Besar', larger: 'Lebih besar' };

export function AppPreferences(): ReactNode {
  const state = useAppState();
  const { startAtLogin } = state;
  const isLocked = useIsLocked('startAtLogin');
  const choice = <Name extends 'theme' | 'textSize'>(
    name: Name,
    label: string,
    labels: Record<Preferences[Name], string>,
  ): ReactNode => (
    <Input.Wrapper label={label} labelElement="div">
      <SegmentedControl
        display="flex"
        aria-label={label}
        data={optionsOf(labels)}
        value={state[name]}
        onChange={(picked) => savePreferences({ [name]: picked })}
      />
    </Input.Wrapper>
  );
  return (
    <StackedSection title="Aplikasi">
      <Group gap="xl">
        {choice('theme', 'Tema', THEMES)}
        {choice('textSize', 'Ukuran teks', TEXT_SIZES)}
      </Group>
      <Switch
        label="Buka saat komputer dinyalakan"
        description={isLocked && <LockedNote />}
        disabled={isLocked}
        checked={startAtLogin}
        onChange={() => savePreferences({ startAtLogin: !startAtLogin })}
      />
    </StackedSection>
  );
}
