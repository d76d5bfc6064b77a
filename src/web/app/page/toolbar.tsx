import type { JSX } from 'preact';
import { PAGE_COMMANDS } from '../commands/page-commands.ts';
import { MENUS, TOOLS } from '../commands/groups.ts';
import { CommandButton, CommandButtons, CommandMenu } from '../commands/controls.tsx';

export function Toolbar(): JSX.Element {
  const { undo, redo, catalog, random, zoomIn, zoomOut, fit, follow, analysis, plot, shortcuts } =
    PAGE_COMMANDS;
  return (
    <header class="toolbar">
      <div class="menus">
        <h1>Život</h1>
        {MENUS.map((group) => (
          <CommandMenu key={group.title} group={group} />
        ))}
      </div>
      <div class="tools">
        <CommandButtons commands={TOOLS} name="segmented" />
        <CommandButtons commands={[catalog, random]} name="inserts" />
        <CommandButtons commands={[undo, redo]} />
      </div>
      <div class="views">
        <CommandButtons commands={[zoomOut, zoomIn]} name="optional" />
        <CommandButton command={fit} />
        <CommandButtons commands={[follow, analysis, plot, shortcuts]} name="optional" />
      </div>
    </header>
  );
}
