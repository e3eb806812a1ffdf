const PAGES = import.meta.glob<string>('../../docs/{shapes,queries,characters}.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});
/** Code, tables, headings, tags and the targets of links. */
const NOT_PROSE = /```[^]*?```|`.*?`|^[|#].*|<.*?>|(?<=\])\(.*?\)|[*_[\]]/gm;

/** The prose of a few pages of the manual. */
export const SAMPLE_TEXT = Object.values(PAGES).join('\n').replace(NOT_PROSE, '').replace(/\s+/g, ' ').trim();
