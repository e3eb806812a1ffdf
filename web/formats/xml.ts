import { parseXml, XmlElement } from '@rgrove/parse-xml';

/** What the readers use of an element. */
export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: unknown[];
  text: string;
}

export function rootOf(text: string): Element {
  if (/^<(!doctype )?html/i.test(text))
    throw new RangeError('it is an HTML page, which some servers send in place of a missing file');
  try {
    return parseXml(text).root as Element;
  } catch (cause) {
    // The lines after the first are an excerpt.
    throw new RangeError(`it is not well-formed XML. ${(cause as Error).message.split('\n')[0]}`, { cause });
  }
}

/** The child elements that have one of the names, or with no name, all. */
export function childrenOf({ children }: Element, ...names: string[]): Element[] {
  return children.filter(
    (child): child is Element => child instanceof XmlElement && (names.length === 0 || names.includes(child.name)),
  );
}

export const childOf = (parent: Element, name: string): Element | undefined => childrenOf(parent, name).at(0);
