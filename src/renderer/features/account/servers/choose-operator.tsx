import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Section } from '@/renderer/ui/layout';
import type { ServerSettings } from '@/shared/bridge/server-settings';
import { OperatorPresets, usePresets } from './operator-presets';
import { openServer, saveServer } from './save-server';

/** One click leads to an operator's sign-in page. */
export function ChooseOperator(): ReactNode {
  const navigate = useNavigate();
  async function choose(preset: ServerSettings): Promise<void> {
    await saveServer(preset);
    await navigate('/masuk');
    await openServer(preset);
  }
  return (
    usePresets().length > 0 && (
      <Section title="Belanja sungguhan: pilih operator">
        <OperatorPresets onPick={choose} />
      </Section>
    )
  );
}
