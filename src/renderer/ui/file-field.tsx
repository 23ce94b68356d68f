import { CloseButton, Group, Input, Paper, Text } from '@mantine/core';
import { IconFileTypePdf } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { HeldFile } from '@/shared/bridge/data';
import { formatFileSize, type FilePurpose } from '@/shared/domain/file-rules';
import { truncate } from '@/shared/domain/text';
import { FileDrop, SHOWN_NAME_LENGTH } from './file-drop';
import { Picture } from './picture';
import { Caption } from './presets';

interface FileFieldProps {
  label: string;
  purpose: FilePurpose;
  value: HeldFile | null;
  onChange: (file: HeldFile | null) => void;
  error?: ReactNode;
  disabled?: boolean;
  withAsterisk?: boolean;
}

/** One file in a form. */
export function FileField({
  label,
  purpose,
  value,
  onChange,
  error,
  disabled,
  withAsterisk,
}: FileFieldProps): ReactNode {
  return (
    <Input.Wrapper label={label} labelElement="div" error={error} withAsterisk={withAsterisk}>
      {value ? (
        <Paper withBorder p="xs" mb={4}>
          <Group gap="sm" wrap="nowrap">
            {value.kind === 'pdf' ? (
              <IconFileTypePdf size={44} stroke={1.2} />
            ) : (
              <Picture image={{ handle: value.handle }} size={44} />
            )}
            <div>
              <Text fw={500}>{truncate(value.name, SHOWN_NAME_LENGTH)}</Text>
              <Caption>{formatFileSize(value.size)}</Caption>
            </div>
            <CloseButton
              ml="auto"
              aria-label="Hapus file"
              disabled={disabled}
              onClick={() => onChange(null)}
            />
          </Group>
        </Paper>
      ) : (
        <FileDrop
          purpose={purpose}
          label="Pilih file"
          room={1}
          disabled={disabled}
          onHeld={([file]) => onChange(file ?? null)}
        />
      )}
    </Input.Wrapper>
  );
}
