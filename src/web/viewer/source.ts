// Where a viewer's pattern and its rule files come from.
import { LifeError } from '../../core/util/errors.ts';
import type { Source } from './worker.ts';

/** Its `src`, or else its text. */
export async function sourceOf(element: HTMLElement, signal: AbortSignal): Promise<Source> {
  const [src, ruleFiles] = [element.getAttribute('src'), new Map<string, string | null>()];
  if (!src) {
    const content = unindented(textOf(element));
    if (content.trim() === '')
      throw new LifeError('there is no pattern here; the viewer needs text or a src');
    return { content, fileName: 'pattern', ruleFiles };
  }
  const url = new URL(src, element.baseURI);
  const fileName = url.protocol === 'data:' ? 'src' : url.pathname.slice(url.pathname.lastIndexOf('/') + 1);
  const response = await fetch(url, { signal }).catch(() => {
    const advice =
      url.protocol === 'file:'
        ? 'a page from a file needs the pattern as its text'
        : 'another site must allow it with CORS';
    throw new LifeError(`it could not be fetched; ${advice}`, { fileName });
  });
  if (!response.ok) throw new LifeError(`the server answered ${response.status}`, { fileName });
  return { content: new Uint8Array(await response.arrayBuffer()), fileName, ruleFiles };
}

/** From the folder that `rules` names, or else from beside the `src`. Null where it is not there. */
export async function ruleFileFor(
  element: HTMLElement,
  name: string,
  signal: AbortSignal,
): Promise<string | null> {
  const beside = element.getAttribute('rules')?.replace(/[^/]$/, '$&/') ?? element.getAttribute('src');
  if (beside === null) return null;
  try {
    const response = await fetch(
      new URL(`${encodeURIComponent(name)}.rule`, new URL(beside, element.baseURI)),
      { signal },
    );
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}

/** Forums and wikis end lines with `<br>`, some with a line feed too. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (node.nodeName === 'BR') return node.nextSibling?.textContent?.startsWith('\n') ? '' : '\n';
  return Array.from(node.childNodes, textOf).join('');
}

/** Without the blank lines at its ends, and the indentation that all its lines share. */
function unindented(text: string): string {
  const lines = text
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => `${line.slice(indent)}\n`).join('');
}
