import { ActionIcon, Group } from '@mantine/core';
import { useFocusWithin, useHover, useInViewport, useMergedRef, useReducedMotion } from '@mantine/hooks';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { cataloguePath, shopPath } from '@/renderer/lib/paths';
import { useActiveId } from '@/renderer/lib/session';
import type { Banner } from '@/shared/api/catalogue';
import { imageUrl } from '@/shared/bridge/app-origin';
import classes from './banner-slider.module.css';

const FADE_MS = 2000;
const REST_MS = 4000;

function targetOf({ productCategoryId, merchantId }: Banner): string {
  if (merchantId !== null) return shopPath({ id: merchantId });
  return productCategoryId === null ? '/katalog' : cataloguePath({ cat: productCategoryId });
}

/** Holds still out of view, under the pointer or the keyboard, and for those who ask for less motion. */
export function BannerSlider({ banners }: { banners: Banner[] }): ReactNode {
  const accountId = useActiveId();
  const [shown, setShown] = useState(0);
  const { hovered, ref: hoverRef } = useHover();
  const { focused, ref: focusRef } = useFocusWithin();
  const { inViewport, ref: viewRef } = useInViewport();
  const ref = useMergedRef(hoverRef, focusRef, viewRef);
  const moves = !useReducedMotion() && inViewport && !hovered && !focused && banners.length > 1;

  useEffect(() => {
    if (!moves) return;
    const timer = setInterval(() => setShown((index) => (index + 1) % banners.length), FADE_MS + REST_MS);
    return () => clearInterval(timer);
  }, [moves, banners.length]);

  if (banners.length === 0) return null;
  return (
    <section ref={ref} aria-label="Promosi" className={classes.slider}>
      {banners.map((banner, index) => (
        <Link
          key={banner.id}
          to={targetOf(banner)}
          inert={index !== shown}
          className={classes.slide}
          style={{ transitionDuration: `${moves ? FADE_MS : 200}ms` }}
        >
          <img src={imageUrl(accountId, { resource: banner.image })} alt={banner.title ?? 'Promosi'} />
        </Link>
      ))}
      <Group gap={0} className={classes.dots}>
        {banners.map(({ id }, index) => (
          <ActionIcon
            key={id}
            variant="transparent"
            size={24}
            aria-label={`Promosi ${index + 1}`}
            aria-pressed={index === shown}
            onClick={() => setShown(index)}
          />
        ))}
      </Group>
    </section>
  );
}
