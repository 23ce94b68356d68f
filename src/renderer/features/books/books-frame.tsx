import { Select, Stack } from '@mantine/core';
import { IconBook2 } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { SchoolYear, YearBooks } from '@/shared/bridge/books';
import { invoke } from '../../lib/bridge';
import { useAppState, useServer } from '../../lib/session';
import { useListParams } from '../../lib/use-list-params';
import { Empty } from '../../ui/empty';
import { PageHeader } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/presets';
import { OpenFilesButton } from './open-files';

type Content = (books: YearBooks, year: number) => ReactNode;

/** The folder can change outside the app, so it is read anew on each visit. */
const FROM_DISK = { staleTime: 0, gcTime: 0, refetchOnWindowFocus: false };

function Year({ npsn, year, children }: SchoolYear & { children: Content }): ReactNode {
  const books = useQuery({
    queryKey: ['books', useAppState().archiveFolder, npsn, year],
    queryFn: () => invoke('books.year', { npsn, year }),
    ...FROM_DISK,
  });
  return (
    <Loaded query={books}>
      {(loaded) => (
        <Stack>
          {[...loaded.problems, ...loaded.notes].map((note) => (
            <Notice key={note} color="yellow" role="note">
              {note}
            </Notice>
          ))}
          {children(loaded, year)}
        </Stack>
      )}
    </Loaded>
  );
}

/** A page of one school's books for one year, both of which the address holds. */
export function BooksFrame({ title, children }: { title: string; children: Content }): ReactNode {
  const params = useListParams();
  const schools = useQuery({
    queryKey: ['books', useAppState().archiveFolder],
    queryFn: () => invoke('books.schools', {}),
    ...FROM_DISK,
  });
  const { practice } = useServer();
  const all = schools.data ?? [];
  const school = all.find(({ npsn }) => npsn === params.get('sekolah')) ?? all[0];
  const year = school?.years.find((each) => String(each) === params.get('tahun')) ?? school?.years[0];
  return (
    <>
      <PageHeader
        title={title}
        subtitle={
          school &&
          `${school.name}, NPSN ${school.npsn}${practice ? '. Ini berkas sekolah sendiri, bukan data latihan.' : ''}`
        }
      >
        {school && all.length > 1 && (
          <Select
            aria-label="Sekolah"
            w={240}
            data={all.map(({ npsn, name }) => ({ value: npsn, label: name }))}
            value={school.npsn}
            onChange={(sekolah) => params.set({ sekolah })}
          />
        )}
        {school && (
          <Select
            aria-label="Tahun"
            w={90}
            data={school.years.map(String)}
            value={String(year)}
            onChange={(tahun) => params.set({ tahun })}
          />
        )}
        <OpenFilesButton />
      </PageHeader>
      <Loaded query={schools}>
        {() =>
          school && year !== undefined ? (
            <Year npsn={school.npsn} year={year}>
              {children}
            </Year>
          ) : (
            <Empty
              icon={<IconBook2 />}
              title="Belum ada berkas ARKAS"
              description="Unduh RKAS dan Buku Kas Umum dari ARKAS, lalu pilih “Buka berkas ARKAS”. Tidak perlu akun atau internet."
            />
          )
        }
      </Loaded>
    </>
  );
}
