import { CURSOR_COMMANDS } from './cursor.ts';
import { EDIT_COMMANDS } from './editing.ts';
import { FILE_COMMANDS } from './files.ts';
import { RUN_COMMANDS } from './running.ts';
import { TOOL_COMMANDS } from './tools.ts';
import { VIEW_COMMANDS } from './viewing.ts';

/** The labels, icons and keys of what the page offers. The toolbars, the menus and the list of shortcuts read this. */
export const PAGE_COMMANDS = {
  ...FILE_COMMANDS,
  ...RUN_COMMANDS,
  ...TOOL_COMMANDS,
  ...EDIT_COMMANDS,
  ...VIEW_COMMANDS,
  ...CURSOR_COMMANDS,
};
