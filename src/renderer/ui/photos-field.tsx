import { Input, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Attachment } from '@/shared/api/operation';
import { FileDrop } from './file-drop';
import { PhotoList } from './photo-list';

export interface PhotosFieldProps {
  label: string;
  description?: string;
  max: number;
  wide?: boolean;
  value: Attachment[];
  onChange: (photos: Attachment[]) => void;
  error?: ReactNode;
  withAsterisk?: boolean;
}

/** Pictures in a form: those the backend has, and new ones that go with the next save. */
export function PhotosField({ max, wide, value, onChange, ...wrapper }: PhotosFieldProps): ReactNode {
  return (
    <Input.Wrapper labelElement="div" {...wrapper}>
      <Stack gap="xs" mb={4}>
        <PhotoList
          noun={wrapper.label}
          wide={wide}
          photos={value}
          onRemove={(photo) => onChange(value.filter((other) => other !== photo))}
          onPromote={(photo) => onChange([photo, ...value.filter((other) => other !== photo)])}
        />
        {value.length < max && (
          <FileDrop
            purpose="photo"
            label={`Pilih ${wrapper.label.replace(/^\w/, (first) => first.toLowerCase())}`}
            room={max - value.length}
            onHeld={(files) => onChange([...value, ...files.map(({ handle }) => ({ handle }))])}
          />
        )}
      </Stack>
    </Input.Wrapper>
  );
}
