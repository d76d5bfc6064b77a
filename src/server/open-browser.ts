/** Shows `url` in the user's browser. It tells `onFailure` where there is none, or it does not start. */
export async function openBrowser(url: string, onFailure: () => void): Promise<void> {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY } = process.env;
  // Without a display, xdg-open may start a text browser that nobody can see.
  if (process.platform === 'linux' && !(BROWSER || DISPLAY || WAYLAND_DISPLAY)) return onFailure();
  const { default: open } = await import('open');
  await open(url, BROWSER ? { app: { name: BROWSER } } : {}).then(
    (opener) => opener.on('exit', (status) => status !== 0 && onFailure()),
    onFailure,
  );
}
