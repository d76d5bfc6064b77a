import type { Group } from './command.ts';
import { FILE, FILE_KEYS } from './files.ts';
import { SYMMETRY_COMMANDS } from './tools.ts';
import { VIEW } from './viewing.ts';
import { PAGE_COMMANDS as all } from './page-commands.ts';

export const TOOLS = [all.draw, all.erase, all.select, all.pan];
export const MORE_TOOLS: Group = {
  title: 'More tools',
  sections: [[all.line, all.rectangle, all.ruler], SYMMETRY_COMMANDS],
};
export const TURNS = [all.rotateLeft, all.rotateRight, all.flipAcross, all.flipDown];

const EDIT: Group = {
  title: 'Edit',
  sections: [
    [all.undo, all.redo],
    [all.cut, all.copy, all.paste, all.clear, all.selectAll],
    [...TURNS, all.advancePiece],
    [all.stabilise, all.findParent],
  ],
};
const INSERT: Group = { title: 'Insert', sections: [[all.catalog, all.random, all.text, all.picture]] };
const RUN: Group = {
  title: 'Run',
  sections: [
    [all.play, all.step, all.stepBack, all.reset, all.goTo],
    [all.faster, all.slower, all.pauseWhenSettled],
    [all.rule, all.board],
  ],
};

export const MENUS = [FILE, EDIT, INSERT, RUN, VIEW];

/** With the commands that only keys can give. */
export const SHORTCUT_GROUPS: readonly Group[] = [
  { ...RUN, sections: [[all.play, all.step, all.hold], ...RUN.sections] },
  {
    title: 'Tools',
    sections: [
      TOOLS,
      ...MORE_TOOLS.sections,
      [all.nextSymmetry, all.typeState, all.nextState, all.previousState, all.cancel],
    ],
  },
  FILE_KEYS,
  EDIT,
  { ...INSERT, sections: [...INSERT.sections, [all.pasteMode, all.retreatPiece, all.stampRule]] },
  {
    title: 'Without a mouse',
    sections: [[all.moveCursor, all.drawCell, all.eraseCell, all.extendSelection, all.nudge, all.scroll]],
  },
  VIEW,
];
