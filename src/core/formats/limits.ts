export { type Limit, LIMITS, pastLimit } from '../limits.ts';
