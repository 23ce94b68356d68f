import { IconReceipt } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/presets';
import { useCurrentSchool } from '../papers/archive/use-archive';

export function RecordButton(): ReactNode {
  return (
    useCurrentSchool() && (
      <ButtonLink to="/belanja-lain" variant="default" leftSection={<IconReceipt size={16} />}>
        Catat belanja lain
      </ButtonLink>
    )
  );
}
