export { WHOLE_SCRIPT } from '../../../core/images/page.ts';

/** The event by which that script gives its worker's text to the one that loaded it. */
export const HANDOVER = 'life-viewer-worker';
