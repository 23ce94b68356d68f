import { Group, Image } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Attachment } from '@/shared/api/operation';
import { imageUrl } from '@/shared/bridge/app-origin';
import { useActiveId } from '../lib/session';
import placeholder from './placeholder.svg';

interface PictureProps {
  /** A path from the backend, or a file. */
  image: string | Attachment | null | undefined;
  /** The width; without it, as wide as its place. */
  size?: number;
  /** Width to height. */
  ratio?: number;
  alt?: string;
  radius?: 'sm' | 0;
  /** `contain` is for a logo, which must not be cropped. */
  fit?: 'cover' | 'contain';
}

export function Picture({ image, size, ratio = 1, alt = '', radius = 'sm', fit }: PictureProps): ReactNode {
  const accountId = useActiveId();
  const source = image
    ? imageUrl(accountId, typeof image === 'string' ? { resource: image } : image)
    : placeholder;
  return (
    <Image
      src={source}
      fallbackSrc={placeholder}
      alt={alt}
      loading="lazy"
      radius={radius}
      fit={fit}
      flex="none"
      w={size ?? '100%'}
      style={{ aspectRatio: ratio }}
    />
  );
}

/** A small picture with its words beside it. */
export function Pictured({ children, ...picture }: PictureProps & { children: ReactNode }): ReactNode {
  return (
    <Group gap="sm" wrap="nowrap">
      <Picture {...picture} />
      <div>{children}</div>
    </Group>
  );
}
