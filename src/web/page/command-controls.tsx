import { Fragment, type JSX } from 'preact';
import { capsOf } from '../commands/chords.ts';
import type { Command } from '../commands/command.ts';
import type { Group } from '../commands/groups.ts';
import { Button } from '../ui/button.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';

function keysOf({ keys }: Command): string | undefined {
  return keys && capsOf(keys[0]).join('+');
}

function isDisabled({ isEnabled }: Command): boolean {
  return isEnabled !== undefined && !isEnabled.value;
}

interface CommandButtonProps {
  readonly command: Command;
  readonly showsLabel?: boolean;
  readonly isPrimary?: boolean;
}

export function CommandButton({ command, ...look }: CommandButtonProps): JSX.Element {
  const [label, keys] = [command.label.replace('…', ''), keysOf(command)];
  return (
    <Button
      label={label}
      icon={command.icon}
      title={keys ? `${label} (${keys})` : label}
      disabled={isDisabled(command)}
      aria-pressed={command.isOn?.value}
      onClick={() => command.action()}
      {...look}
    />
  );
}

export function CommandButtons({
  commands,
  name,
}: {
  commands: readonly Command[];
  name?: string;
}): JSX.Element {
  return (
    <div class={`cluster ${name ?? ''}`}>
      {commands.map((command) => (
        <CommandButton key={command.label} command={command} />
      ))}
    </div>
  );
}

export function CommandMenu({ group }: { group: Group }): JSX.Element {
  return (
    <Menu label={group.title}>
      {group.sections.map((commands, index) => (
        <Fragment key={index}>
          {index > 0 && <hr />}
          {commands.map((command) => (
            <MenuItem
              key={command.label}
              label={command.label}
              icon={command.icon}
              keys={keysOf(command)}
              isDisabled={isDisabled(command)}
              isChecked={command.isOn?.value}
              onSelect={() => command.action()}
            />
          ))}
        </Fragment>
      ))}
    </Menu>
  );
}
