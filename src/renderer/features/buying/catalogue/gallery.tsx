import { Group, Stack, UnstyledButton } from '@mantine/core';
import { useState, type PointerEvent, type ReactNode } from 'react';
import { openDialog } from '@/renderer/ui/open-dialog';
import { Picture } from '@/renderer/ui/picture';
import classes from './gallery.module.css';

function followPointer({ currentTarget: frame, clientX, clientY }: PointerEvent<HTMLElement>): void {
  const { left, top } = frame.getBoundingClientRect();
  frame.style.setProperty('--zoom-origin', `${clientX - left}px ${clientY - top}px`);
}

/** A product's pictures. The large one magnifies under the pointer, and opens larger on a click. */
export function Gallery({ images, name }: { images: string[]; name: string }): ReactNode {
  const [index, setIndex] = useState(0);
  const image = images[index];
  return (
    <Stack gap={6} className={classes.gallery}>
      <UnstyledButton
        className={classes.frame}
        aria-label="Perbesar gambar"
        onPointerMove={followPointer}
        onClick={() =>
          void openDialog({ title: name, size: '80vh' }, () => <Picture image={image} alt={name} />)
        }
      >
        <Picture image={image} alt={name} radius={0} />
      </UnstyledButton>
      {images.length > 1 && (
        <Group gap={6}>
          {images.map((thumbnail, place) => (
            <UnstyledButton
              key={thumbnail}
              className={classes.thumbnail}
              aria-label={`Gambar ${place + 1}`}
              aria-pressed={place === index}
              onClick={() => setIndex(place)}
            >
              <Picture image={thumbnail} size={48} radius={0} />
            </UnstyledButton>
          ))}
        </Group>
      )}
    </Stack>
  );
}
