export interface Word {
  word: string;
  count: number;
}

/** Only the commonest in English. Other languages keep all their words. */
const FILLERS = new Set(
  `a about after all also an and any are as at be been but by can do does each for from had has have he her his how i if
  in into is it its may more no not of on one only or other our she so than that the their them then there these they
  this those to too was we were what when where which who will with would you your both down even far just least like most much never now once out over own same some such
  two under unless until up very via way whether while whose without`.split(/\s+/),
);

/** The words of a text in any language, the most frequent first. */
export function countWords(text: string): Word[] {
  const counts = new Map<string, number>();
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
  // Some engines take quadratic time over one long text.
  for (const line of text.toLowerCase().split(/\s+/)) {
    for (const { segment } of segmenter.segment(line)) {
      if (/^\p{L}/u.test(segment) && !FILLERS.has(segment) && !/^[a-z]$/.test(segment))
        counts.set(segment, (counts.get(segment) ?? 0) + 1);
    }
  }
  return Array.from(counts, ([word, count]) => ({ word, count })).sort((a, b) => b.count - a.count);
}
