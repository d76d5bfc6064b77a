import { mountEditor } from './app/app.tsx';

const app = mountEditor(document.getElementById('app') ?? document.body);

// It fetches every other file, so it waits for the first frame. Plain http has no service workers, and a private window
// may refuse one. The editor then needs its server.
app.frames
  .next()
  .then(() => navigator.serviceWorker?.register('./service-worker.js'))
  .catch(() => undefined);
