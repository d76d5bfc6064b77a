// life-viewer.js. It loads life-viewer-all.js with a script tag, which needs no CORS and works from a file.
import LIGHT from 'virtual:light-worker';
import { defineViewer } from '../element.ts';
import { HANDOVER, WHOLE_SCRIPT } from './names.ts';

const { src = '', nonce = '' } = (document.currentScript as HTMLScriptElement | null) ?? {};
let loading: Promise<string> | undefined;

function loadWhole(): Promise<string> {
  const script = Object.assign(document.createElement('script'), { nonce });
  return new Promise<string>((resolve, reject) => {
    script.addEventListener(HANDOVER, (event) => resolve((event as CustomEvent<string>).detail));
    script.onload = script.onerror = () =>
      reject(
        new Error(`this needs ${WHOLE_SCRIPT}, which could not be loaded from beside the viewer's script`),
      );
    script.src = new URL(WHOLE_SCRIPT, src || document.baseURI).href;
    document.head.append(script);
  }).finally(() => {
    script.remove();
    loading = undefined;
  });
}

defineViewer({ light: LIGHT, whole: () => (loading ??= loadWhole()) });
