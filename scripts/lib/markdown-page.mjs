import { readFileSync } from 'node:fs';
import path from 'node:path';
import { imageSize } from 'image-size';
import { Marked } from 'marked';

/** @typedef {{ id: string, title: string, depth: number }} Heading */

/** @type {(text: string) => string} */
const attribute = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

/**
 * A module with the page's `html` and `headings`. It imports each picture, so that Vite ships it.
 * @param {string} markdown
 * @param {string} folder
 * @returns {string}
 */
function moduleOf(markdown, folder) {
  /** @type {Heading[]} */
  const headings = [];
  /** @type {string[]} */
  const imports = [];
  const marked = new Marked({
    renderer: {
      heading({ text, depth }) {
        // The screen has a title of its own.
        if (depth === 1) return '';
        const id = `bagian-${headings.length + 1}`;
        headings.push({ id, title: text, depth });
        return `<h${depth} id="${id}" tabindex="-1">${attribute(text)}</h${depth}>`;
      },
      image({ href, text }) {
        // With its size known, a picture that loads late does not move the text.
        const { width, height } = imageSize(readFileSync(path.join(folder, href)));
        const index =
          imports.push(`import picture${imports.length} from ${JSON.stringify(`./${href}`)};`) - 1;
        return `<img src="picture:${index}" alt="${attribute(text)}" width="${width}" height="${height}" loading="lazy">`;
      },
    },
  });
  const html = JSON.stringify(marked.parse(markdown, { async: false }));
  return [
    ...imports,
    `export const html = ${html.replaceAll(/picture:(\d+)/g, '" + picture$1 + "')};`,
    `export const headings = ${JSON.stringify(headings)};`,
  ].join('\n');
}

/**
 * Renders an imported Markdown file at build time.
 * @returns {import('vite').Plugin}
 */
export function markdownPage() {
  return {
    name: 'markdown-page',
    transform: {
      filter: { id: /\.md$/ },
      handler: (markdown, file) => ({
        code: moduleOf(markdown, path.dirname(file)),
        map: null,
        moduleType: 'js',
      }),
    },
  };
}
