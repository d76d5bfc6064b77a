// The page's side of keeping work: what it starts with, and the ways to turn to other work.
import { computed, effect, signal } from '@preact/signals';
import { proxy } from 'comlink';
import { writePattern } from '../../core/formats/write.ts';
import { printable } from '../../core/util/text.ts';
import { fit } from '../board/view.ts';
import { download, fileNameOf } from '../download.ts';
import { attempt, notify } from '../notices.ts';
import { change, type RemoteServices, services, state } from '../session.ts';
import { messageOf } from '../wording.ts';
import type { Status } from './keeper.ts';
import { workOf } from './stored/record.ts';
import { recalled, recallView, remember } from './tab.ts';

const FAILURES = {
  full: 'The browser’s storage is full, so your work is not being kept.',
  unavailable: 'The browser’s storage is unavailable, so your work is not being kept.',
  'too-large': 'This generation is too large for the browser to keep. A reload brings back an earlier one.',
};
const MOST_WARNINGS = 2;
/** Anything else after the # is not ours. */
const LINK = /^#v\d/;

export const status = signal<Status | undefined>(undefined);
export const failureText = computed(() => status.value?.failure && FAILURES[status.value.failure]);
/** The pattern's name, or else its file's, or else empty. */
export const title = computed(() => printable(state.value?.name ?? status.value?.fileName ?? ''));

/** `life web FILE` adds this tag to the page. */
const offerTag = document.querySelector<HTMLMetaElement>('meta[name="pattern"]');
const openedOffer = signal(recalled?.offer);
/** Takes back the last refusal, which would seem to be about the next file. */
let withdrawRefusal: (() => void) | undefined;

/** Call once. The page is marked busy until it shows what it starts with. */
export async function startKeeping(): Promise<void> {
  document.body.ariaBusy = 'true';
  effect(() => status.value && remember(status.value.place, openedOffer.value));
  effect(() => void (document.title = title.value ? `${title.value} · Život` : 'Život'));
  addEventListener('hashchange', () => attempt(openLink()));
  addEventListener('beforeunload', (event) => {
    if (isAtRisk()) event.preventDefault();
  });
  document.addEventListener('visibilitychange', () => document.hidden && attempt(services.files.flush()));
  try {
    await services.files.watch(proxy((news) => void (status.value = news)));
    await showFirstWork();
  } finally {
    document.body.ariaBusy = null;
  }
}

function isAtRisk(): boolean {
  return failureText.peek() !== undefined && !status.peek()?.isSaved;
}

/** Needs no worker. */
export function downloadUnkept(): void {
  const { pattern } = workOf(status.peek()?.unkept);
  download(new Blob([writePattern(pattern, 'mc')]), fileNameOf(title.peek(), '.mc'));
}

async function showFirstWork(): Promise<void> {
  if (await openLink()) return;
  if (offerTag && offerTag.content !== openedOffer.peek() && (await openOffer(offerTag))) return;
  if (await resume()) return;
  if (offerTag) await openOffer(offerTag);
}

async function resume(): Promise<boolean> {
  try {
    const isFound = await change(({ files }) =>
      files.resume(recalled?.place, recalled?.isHandedOver ?? false),
    );
    if (isFound && recalled?.isHandedOver) recallView();
    else if (isFound) await fit();
    return isFound;
  } catch (error) {
    notify(`Your last work did not open, and is left as it was: ${messageOf(error)}.`, 'problem');
    return false;
  }
}

function openOffer({ content, dataset }: HTMLMetaElement): Promise<boolean> {
  return open('The pattern', async ({ files }) => {
    const response = await fetch(content);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    await files.openOffer(await response.blob(), decodeURIComponent(dataset.file ?? ''));
    // Until it is saved, a reload must fetch it again.
    if (await files.flush()) openedOffer.value = content;
  });
}

async function openLink(): Promise<boolean> {
  const { hash } = location;
  if (!LINK.test(hash)) return false;
  const isOpen = await open('The link', ({ files }) => files.openLink(hash));
  if (isOpen) openedOffer.value = offerTag?.content;
  // Once the pattern is saved, a reload must show what has become of it.
  const isSpent = !isOpen || (await services.files.flush());
  if (isSpent && location.hash === hash) history.replaceState(null, '', location.pathname + location.search);
  return isOpen;
}

export function openFile(file: File): Promise<boolean> {
  withdrawRefusal?.();
  return open('The file', ({ files }) => files.openFile(file));
}

export function openEarlier(id: string): Promise<boolean> {
  return open('That work', ({ files }) => files.openEarlier(id));
}

export function openText(text: string): Promise<boolean> {
  return open('That pattern', ({ files }) => files.openText(text));
}

export function openBlank(): Promise<boolean> {
  return open('A new pattern', ({ files }) => files.openBlank());
}

/** Tells the user of any warnings or refusal, and says whether it opened. */
async function open(
  subject: string,
  call: (services: RemoteServices) => Promise<string[] | void>,
): Promise<boolean> {
  try {
    const replacesUnkept = isAtRisk();
    const warnings = (await change(call)) ?? [];
    if (replacesUnkept) notify('The work before this one was not kept. Undo brings it back.', 'problem');
    for (const warning of warnings.slice(0, MOST_WARNINGS)) notify(warning, 'problem');
    if (warnings.length > MOST_WARNINGS)
      notify(`More warnings: ${warnings.length - MOST_WARNINGS}.`, 'problem');
    await fit();
    return true;
  } catch (error) {
    withdrawRefusal = notify(`${subject} did not open: ${messageOf(error)}`, 'problem');
    return false;
  }
}
