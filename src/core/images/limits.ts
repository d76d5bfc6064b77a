export { LIMITS as IMAGE_LIMITS } from '../limits.ts';
