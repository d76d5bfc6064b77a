import { spawn } from 'node:child_process';

/** Shows `url` in the user's browser. It tells `onFailure` where there is none, or it does not start. */
export function openBrowser(url: string, onFailure: () => void): void {
  const opener = openerOfSystem();
  if (!opener) return onFailure();
  const [program, ...args] = opener;
  try {
    // Detached, so that the Ctrl-C that stops the server leaves the browser alone.
    spawn(program, [...args, url], { stdio: 'ignore', detached: true })
      .on('error', onFailure)
      .on('exit', (status) => status !== 0 && onFailure())
      .unref();
  } catch {
    // Some programs are refused on the spot, such as a batch file on Windows.
    onFailure();
  }
}

function openerOfSystem(): string[] | undefined {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (BROWSER) return [BROWSER];
  if (process.platform === 'darwin') return ['open'];
  if (process.platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler'];
  return DISPLAY || WAYLAND_DISPLAY ? ['xdg-open'] : undefined;
}
