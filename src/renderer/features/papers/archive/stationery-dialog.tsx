import { Button, FileButton, Group, Image, Input, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { logoFrom } from '@/renderer/lib/files/logo';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { Caption } from '@/renderer/ui/presets';
import type { StationeryView } from '@/shared/bridge/stationery';
import {
  SIGNER_ROLES,
  SIGNERS,
  STATIONERY_LIMITS as LIMITS,
  type Letterhead,
  type Signer,
  type SignerRole,
  type Stationery,
} from '@/shared/domain/school-paper';
import { FROM_DISK, useArchiveChange, useArchiveKey, useSchool } from './use-archive';

/** `month` is written `2026-03`. */
export function useStationery(month: string): UseQueryResult<StationeryView> {
  const scope = useSchool();
  return useQuery({
    queryKey: useArchiveKey('stationery', scope.school, month),
    queryFn: () => invoke('stationery.read', { ...scope, month }),
    ...FROM_DISK,
  });
}

interface LogoFieldProps {
  label: string;
  logo: string;
  onChange: (logo: string) => void;
}

function LogoField({ label, logo, onChange }: LogoFieldProps): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  async function pick(file: File | null): Promise<void> {
    if (!file) return;
    const picked = await logoFrom(file);
    setProblem(picked === null ? 'Berkas ini tidak terbaca. Pilih gambar PNG atau JPG.' : null);
    if (picked !== null) onChange(picked);
  }
  return (
    <div>
      <Group gap="xs">
        {logo && <Image src={`data:image/jpeg;base64,${logo}`} alt={label} w={36} h={36} fit="contain" />}
        <FileButton
          accept="image/png,image/jpeg"
          inputProps={{ 'aria-label': label }}
          onChange={(file) => void pick(file)}
        >
          {(props) => (
            <Button variant="default" {...props}>
              {logo ? 'Ganti' : 'Pilih'} {label.toLowerCase()}
            </Button>
          )}
        </FileButton>
        {logo && (
          <Button variant="subtle" aria-label={`Hapus ${label.toLowerCase()}`} onClick={() => onChange('')}>
            Hapus
          </Button>
        )}
      </Group>
      {problem && <Input.Error role="alert">{problem}</Input.Error>}
    </div>
  );
}

const isSame = (one: Signer, other: Signer): boolean =>
  one.name.trim() === other.name && one.id.trim() === other.id;

export function StationeryDialog({
  stationery,
  onClose,
}: {
  stationery: StationeryView;
  onClose: () => void;
}): ReactNode {
  const { found } = stationery;
  const form = useForm<Stationery>({
    initialValues: stationery,
    validate: {
      letterhead: {
        name: (name) => (name.trim() === '' ? 'Isi nama sekolah.' : null),
        authority: (text) =>
          text.trim().split('\n').length > LIMITS.authorityLines
            ? `Paling banyak ${LIMITS.authorityLines} baris.`
            : null,
      },
    },
  });
  const save = useArchiveChange((scope, { letterhead, signers }: Stationery) => {
    const correction = (role: SignerRole): Signer | null =>
      signers[role].name.trim() === '' || isSame(signers[role], found[role]) ? null : signers[role];
    const changed = SIGNER_ROLES.filter((role) => form.isDirty(`signers.${role}`));
    return invoke('stationery.save', {
      ...scope,
      letterhead: Object.fromEntries(
        Object.entries(letterhead).filter(([field]) => form.isDirty(`letterhead.${field}`)),
      ),
      signers: Object.fromEntries(changed.map((role) => [role, correction(role)])),
    });
  });
  const field = (name: keyof Letterhead, label: string, maxLength: number): ReactNode => (
    <TextInput label={label} maxLength={maxLength} {...form.getInputProps(`letterhead.${name}`)} />
  );
  const logo = (name: 'leftLogo' | 'rightLogo', label: string): ReactNode => (
    <LogoField
      label={label}
      logo={form.values.letterhead[name]}
      onChange={(picked) => form.setFieldValue(`letterhead.${name}`, picked)}
    />
  );
  return (
    <FormDialog
      title="Kop surat dan penanda tangan"
      size="xl"
      busy={save.isPending}
      onClose={onClose}
      onSubmit={form.onSubmit((values) => save.mutate(values, { onSuccess: onClose }))}
    >
      <Textarea
        label="Pemerintah, dinas, atau yayasan"
        placeholder={'PEMERINTAH KABUPATEN …\nDINAS PENDIDIKAN'}
        rows={2}
        maxLength={LIMITS.address}
        {...form.getInputProps('letterhead.authority')}
      />
      <SimpleGrid cols={2} verticalSpacing="sm">
        {field('name', 'Nama sekolah', LIMITS.line)}
        {field('place', 'Tempat, di depan tanggal surat', LIMITS.line)}
        {field('address', 'Alamat', LIMITS.address)}
        {field('contact', 'NPSN, telepon, atau e-mail', LIMITS.address)}
        {logo('leftLogo', 'Logo kiri')}
        {logo('rightLogo', 'Logo kanan')}
      </SimpleGrid>
      {SIGNER_ROLES.map((role) => (
        <SimpleGrid key={role} cols={2}>
          <TextInput
            label={`Nama ${SIGNERS[role].toLowerCase()}`}
            placeholder={found[role].name}
            maxLength={LIMITS.line}
            {...form.getInputProps(`signers.${role}.name`)}
          />
          <TextInput
            label={`NIP ${SIGNERS[role].toLowerCase()}`}
            maxLength={LIMITS.id}
            {...form.getInputProps(`signers.${role}.id`)}
          />
        </SimpleGrid>
      ))}
      <Caption>
        Nama diambil dari buku kas tiap bulan, atau dari profil. Nama yang Anda ubah berlaku untuk semua
        bulan; kosongkan untuk kembali.
      </Caption>
    </FormDialog>
  );
}
