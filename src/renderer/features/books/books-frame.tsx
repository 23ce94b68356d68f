import { IconBook2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { BookedSchool, YearBooks } from '@/shared/bridge/books';
import { Empty } from '../../ui/empty';
import { PageHeader } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { ArchiveNotes } from '../papers/archive/archive-notes';
import { SchoolSelect } from '../papers/archive/pickers';
import { useSchoolCaption, useCurrentSchool, useSchools, useYearParam } from '../papers/archive/use-archive';
import { useBooks } from './use-books';

type Content = (books: YearBooks) => ReactNode;

/** The books of the year that the address names. */
export function YearOfBooks({ children }: { children: Content }): ReactNode {
  return <Loaded query={useBooks(useYearParam())}>{children}</Loaded>;
}

export function WithSchool({ children }: { children: (school: BookedSchool) => ReactNode }): ReactNode {
  const schools = useSchools();
  const current = useCurrentSchool();
  return (
    <Loaded query={schools}>
      {() =>
        current ? (
          children(current)
        ) : (
          <Empty
            icon={<IconBook2 />}
            title="Belum ada berkas ARKAS"
            description="Unduh RKAS dan Buku Kas Umum dari ARKAS, lalu pilih “Buka berkas ARKAS”. Tidak perlu akun atau internet. Jika punya cadangan, pilih “Pulihkan” di Beranda."
          />
        )
      }
    </Loaded>
  );
}

interface HeaderProps {
  title: string;
  parent?: { to: string; label: string };
  actions?: ReactNode;
}

export function BooksHeader({ actions, ...header }: HeaderProps): ReactNode {
  return (
    <PageHeader {...header} subtitle={useSchoolCaption()}>
      <SchoolSelect />
      {actions}
    </PageHeader>
  );
}

/** A page of one school's books for one year. */
export function BooksFrame({ children, ...header }: HeaderProps & { children: Content }): ReactNode {
  const content: Content = (books) => (
    <>
      <ArchiveNotes view={books} />
      {children(books)}
    </>
  );
  return (
    <>
      <BooksHeader {...header} />
      <WithSchool>{() => <YearOfBooks>{content}</YearOfBooks>}</WithSchool>
    </>
  );
}
