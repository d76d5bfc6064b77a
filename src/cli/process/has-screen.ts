/** Whether standard output is a terminal that can be drawn on. */
export function hasScreen(): boolean {
  return process.stdout.isTTY && process.env.TERM !== 'dumb';
}
