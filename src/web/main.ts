import { mountEditor } from './app/app.tsx';

mountEditor(document.getElementById('app') ?? document.body);

// Plain http has no service workers, and a private window may refuse one. The editor then needs its server.
addEventListener(
  'load',
  () => void navigator.serviceWorker?.register('./service-worker.js').catch(() => undefined),
);
