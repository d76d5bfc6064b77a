import { CURSOR_COMMANDS } from './cursor.ts';
import { EDIT_COMMANDS } from './editing.ts';
import { FILE_COMMANDS } from './files.ts';
import { RUN_COMMANDS } from './running.ts';
import { TOOL_COMMANDS } from './tools.ts';
import { VIEW_COMMANDS } from './viewing.ts';

/** Everything that the user can ask for. The toolbars, the menus, the keys and the shortcut sheet all read this. */
export const COMMANDS = {
  ...FILE_COMMANDS,
  ...RUN_COMMANDS,
  ...TOOL_COMMANDS,
  ...EDIT_COMMANDS,
  ...VIEW_COMMANDS,
  ...CURSOR_COMMANDS,
};
