import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Theme } from '../../../core/images/palette.ts';

/** Keeps the page in the chosen theme, or the system's, and returns which that is. */
export function applyTheme(
  chosen: ReadonlySignal<Theme | 'system'>,
  lifetime: AbortSignal,
): ReadonlySignal<Theme> {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const isDark = signal(prefersDark.matches);
  prefersDark.addEventListener('change', ({ matches }) => (isDark.value = matches), { signal: lifetime });
  const theme = computed(() =>
    chosen.value === 'system' ? (isDark.value ? 'dark' : 'light') : chosen.value,
  );
  effect(() => void (document.documentElement.dataset.theme = theme.value));
  return theme;
}
