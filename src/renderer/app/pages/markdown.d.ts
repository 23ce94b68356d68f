// What scripts/lib/markdown-page.mjs makes of a Markdown file.
declare module '*.md' {
  export const html: string;
  export const headings: { id: string; title: string; depth: number }[];
}
