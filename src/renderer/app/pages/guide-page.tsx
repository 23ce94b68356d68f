import { Anchor, Paper, Stack, Typography } from '@mantine/core';
import type { ReactNode } from 'react';
import { headings, html } from '../../../../docs/panduan.md';
import { PageHeader } from '../../ui/layout';
import classes from './guide-page.module.css';

function goTo(headingId: string): void {
  const heading = document.getElementById(headingId);
  heading?.scrollIntoView();
  heading?.focus();
}

export function GuidePage(): ReactNode {
  return (
    <>
      <PageHeader title="Panduan" />
      <div className={classes.guide}>
        <Stack component="nav" aria-label="Daftar isi" gap={4} className={classes.contents}>
          {headings.map(({ id, title, depth }) => (
            <Anchor key={id} component="button" data-depth={depth} onClick={() => goTo(id)}>
              {title}
            </Anchor>
          ))}
        </Stack>
        <Paper withBorder p="lg" miw={0}>
          {/* The project's own text, rendered when the app was built. */}
          <Typography className={classes.text} dangerouslySetInnerHTML={{ __html: html }} />
        </Paper>
      </div>
    </>
  );
}
