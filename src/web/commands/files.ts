import * as icons from 'lucide-preact';
import { createRef } from 'preact';
import { openBlank } from '../keeping/work.ts';
import { attempt } from '../notices.ts';
import { type Command, dialog } from './command.ts';

export const filePicker = createRef<HTMLInputElement>();

export const FILE_COMMANDS = {
  blank: { label: 'New', icon: icons.FilePlus, action: () => attempt(openBlank()) },
  open: {
    label: 'Open…',
    icon: icons.FolderOpen,
    keys: ['Mod+O'],
    action: () => filePicker.current?.click(),
  },
  earlier: { label: 'Earlier work…', icon: icons.History, ...dialog('earlier') },
  save: { label: 'Save…', icon: icons.Save, ...dialog('save', 'Mod+S') },
  exportPicture: { label: 'Export a picture…', icon: icons.Image, ...dialog('export') },
  share: { label: 'Share a link…', icon: icons.Link, ...dialog('share') },
  notes: { label: 'Name and comments…', icon: icons.FileText, ...dialog('notes') },
} satisfies Record<string, Command>;
