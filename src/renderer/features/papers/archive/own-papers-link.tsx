import { IconSignature } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ownPapersPath } from '@/renderer/lib/paths';
import { ButtonLink } from '@/renderer/ui/presets';
import type { Period } from '@/shared/domain/books/periods';
import type { HeldPaper } from '@/shared/domain/books/spj';
import { chooseSchool, useSchool } from './use-archive';

export function OwnPapersLink({ of }: { of: HeldPaper['holder'] | Period }): ReactNode {
  const scope = useSchool();
  return (
    <ButtonLink
      to={ownPapersPath(of)}
      variant="default"
      leftSection={<IconSignature size={18} />}
      // An own order's page shows the account's school, whichever was chosen before.
      onClick={() => chooseSchool(scope)}
    >
      {'year' in of ? 'Surat dan laporan' : 'Buat surat'}
    </ButtonLink>
  );
}
