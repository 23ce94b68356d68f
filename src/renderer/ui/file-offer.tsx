import { Button, Group, Loader, Paper, Stack, Switch, Text } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { formatFileSize } from '@/shared/domain/file-rules';
import { problemOf } from '../lib/bridge';
import type { Converted } from '../lib/files/convert';
import { convertFiles } from '../lib/files/jobs';
import type { Offer, Remedy } from '../lib/files/triage';
import { Caption } from './presets';
import classes from './file-offer.module.css';

const LABELS: Record<Remedy, string> = {
  shrink: 'Perkecil',
  shrinkScan: 'Perkecil PDF',
  toJpeg: 'Ubah ke JPG',
  toPdf: 'Jadikan PDF',
  join: 'Gabungkan jadi satu PDF',
};

function PagePicture({ page, alt }: { page: Blob; alt: string }): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const url = URL.createObjectURL(page);
    image.current?.setAttribute('src', url);
    return () => URL.revokeObjectURL(url);
  }, [page]);
  // The result is taller than the button it replaces, and would open below the fold.
  const reveal = (): void => image.current?.closest('[data-result]')?.scrollIntoView({ block: 'nearest' });
  return <img ref={image} alt={alt} onLoad={reveal} />;
}

function Preview({ results, remedy }: { results: Converted[]; remedy: Remedy }): ReactNode {
  const [zoomed, setZoomed] = useState(false);
  return (
    <>
      <Group justify="space-between" wrap="nowrap" align="start">
        <div className={classes.names}>
          {results.map(({ file, pages }, index) => (
            <Text key={index}>
              <b>{file.name}</b>, {formatFileSize(file.size)}
              {pages.length > 1 && `, ${pages.length} halaman`}
            </Text>
          ))}
        </div>
        <Switch label="Perbesar" flex="none" checked={zoomed} onChange={() => setZoomed(!zoomed)} />
      </Group>
      <div
        className={classes.pages}
        data-zoomed={zoomed || undefined}
        role="group"
        aria-label="Pratinjau hasil"
        tabIndex={0}
      >
        {results
          .flatMap(({ pages }) => pages)
          .map((page, index) => (
            <PagePicture key={index} page={page} alt={`Hasil ${index + 1}`} />
          ))}
      </div>
      <Caption>
        Pastikan tulisannya terbaca. File asli tidak diubah.{' '}
        {remedy === 'shrinkScan'
          ? 'Tiap halaman menjadi gambar, sehingga tanda tangan elektronik tidak ikut.'
          : 'Data lokasi foto tidak ikut.'}
      </Caption>
    </>
  );
}

interface FileOfferProps {
  offer: Offer;
  maxBytes: number;
  disabled?: boolean;
  onAccept: (files: File[]) => void;
}

/** A button that makes refused files fit, and then shows the result for the user to accept. */
export function FileOffer({ offer, maxBytes, disabled, onAccept }: FileOfferProps): ReactNode {
  const job = useRef<AbortController>(null);
  const [progress, setProgress] = useState<string | null>(null);
  const [results, setResults] = useState<Converted[] | null>(null);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => () => job.current?.abort(), []);

  async function start(): Promise<void> {
    const { signal } = (job.current = new AbortController());
    setError(null);
    setProgress('Mengolah…');
    try {
      setResults(
        await convertFiles(offer, maxBytes, signal, (page, of) => {
          if (of > 1) setProgress(`Mengolah ${page} dari ${of}…`);
        }),
      );
    } catch (failure) {
      if (!signal.aborted) setError(problemOf(failure));
    }
    setProgress(null);
  }

  if (results) {
    return (
      <Paper withBorder p="xs" mt="xs" data-result>
        <Stack gap="xs">
          <Preview results={results} remedy={offer.remedy} />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={() => setResults(null)}>
              Buang hasil
            </Button>
            <Button autoFocus disabled={disabled} onClick={() => onAccept(results.map(({ file }) => file))}>
              Pakai hasil ini
            </Button>
          </Group>
        </Stack>
      </Paper>
    );
  }
  return (
    <Group gap="xs" mt="xs">
      <Button
        variant="default"
        disabled={disabled}
        onClick={() => (progress ? job.current?.abort() : void start())}
      >
        {progress ? 'Hentikan' : LABELS[offer.remedy]}
      </Button>
      {progress && <Loader size="xs" />}
      <Caption role="status">
        {progress ?? (offer.remedy === 'join' && `${offer.sources.length} foto, urut menurut nama file.`)}
      </Caption>
      {error && (
        <Text role="alert" size="xs" c="var(--mantine-color-error)" w="100%">
          {error}
        </Text>
      )}
    </Group>
  );
}
