// Code that is fetched only when it is needed. All that it takes to edit and to save comes with the page.
import { LifeError } from '../../core/util/errors.ts';

export const NOT_FETCHED =
  'That part of the editor could not be fetched. If “life web” has stopped, start it again, and reload. You can still edit and save.';

/** Gives a failed import a reason that users can act on. */
export function fetched<Code>(importing: Promise<Code>): Promise<Code> {
  return importing.catch(() => Promise.reject(new LifeError(NOT_FETCHED)));
}
