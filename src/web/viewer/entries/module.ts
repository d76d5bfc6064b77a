// `zivot/viewer`
import LIGHT from 'virtual:light-worker';
import { defineViewer } from '../element.ts';

defineViewer({ light: LIGHT, whole: async () => (await import('virtual:whole-worker')).default });
