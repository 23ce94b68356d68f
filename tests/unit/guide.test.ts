import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const root = path.join(import.meta.dirname, '../..');
const read = (...parts: string[]) => readFileSync(path.join(root, ...parts), 'utf8');
const guide = read('docs/panduan.md');

test('what the guide sets in bold is a whole label in the app', () => {
  const source = ['src/renderer', 'src/shared', 'src/main/platform', 'src/main/data']
    .flatMap((folder) =>
      readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' })
        .filter((file) => /\.tsx?$/.test(file))
        .map((file) => read(folder, file)),
    )
    .join('\n');
  const labels = new Set(source.split(/['"`<>{}\n]/).map((text) => text.replace('&', '').trim()));
  const named = [...guide.matchAll(/\*\*(.+?)\*\*/gs)].map(([, label]) => label.replaceAll(/\s+/g, ' '));
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter((label) => !labels.has(label))).toEqual([]);
});

test('the guide shows each of its pictures', () => {
  const shown = [...guide.matchAll(/\(images\/panduan\/(.+?)\)/g)].map(([, file]) => file);
  expect(shown.toSorted()).toEqual(readdirSync(path.join(root, 'docs/images/panduan')).toSorted());
});
