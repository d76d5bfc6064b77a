// Every dialog comes with the page, so that it is there for the very next key, and when the server has gone.
import './dialogs/dialogs.css';
import './files/dialogs.css';
import { Fragment, type JSX } from 'preact';
import { EarlierDialog } from './files/earlier.tsx';
import { ExportDialog } from './files/export.tsx';
import { NotesDialog } from './files/notes.tsx';
import { SaveDialog } from './files/save.tsx';
import { ShareDialog } from './files/share.tsx';
import { type DialogRequest } from './model/panels.ts';
import { BoardDialog } from './dialogs/board.tsx';
import { CatalogDialog } from './dialogs/catalog.tsx';
import { GoToDialog } from './dialogs/go-to.tsx';
import { PictureDialog } from './dialogs/picture.tsx';
import { RandomDialog } from './dialogs/random.tsx';
import { RuleDialog } from './dialogs/rule.tsx';
import { ShortcutsDialog } from './dialogs/shortcuts.tsx';
import { SolveDialog } from './dialogs/solve.tsx';
import { TextDialog } from './dialogs/text.tsx';
import { useApp } from './model/app.ts';
import { CloseDialog } from './tabs/close.tsx';

const PLAIN_DIALOGS = {
  catalog: CatalogDialog,
  close: CloseDialog,
  earlier: EarlierDialog,
  export: ExportDialog,
  'go-to': GoToDialog,
  notes: NotesDialog,
  random: RandomDialog,
  rule: RuleDialog,
  save: SaveDialog,
  share: ShareDialog,
  shortcuts: ShortcutsDialog,
  text: TextDialog,
};

/** Each request starts its dialog afresh. */
export function Dialogs(): JSX.Element | null {
  const request = useApp().panels.dialog.value;
  return request ? <Fragment key={request}>{dialogFor(request)}</Fragment> : null;
}

function dialogFor(request: DialogRequest): JSX.Element {
  if (request.name === 'board') return <BoardDialog size={request.size} />;
  if (request.name === 'picture') return <PictureDialog given={request.file} />;
  if (request.name === 'solve') return <SolveDialog job={request.job} />;
  const Plain = PLAIN_DIALOGS[request.name];
  return <Plain />;
}
