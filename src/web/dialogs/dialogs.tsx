// Every dialog comes with the page, so that it is there for the very next key, and when the server has gone.
import './dialogs.css';
import '../keeping/dialogs/dialogs.css';
import { Fragment, type JSX } from 'preact';
import { EarlierDialog } from '../keeping/dialogs/earlier.tsx';
import { ExportDialog } from '../keeping/dialogs/export.tsx';
import { NotesDialog } from '../keeping/dialogs/notes.tsx';
import { SaveDialog } from '../keeping/dialogs/save.tsx';
import { ShareDialog } from '../keeping/dialogs/share.tsx';
import { type DialogRequest, openDialog } from '../panels.ts';
import { BoardDialog } from './board.tsx';
import { CatalogDialog } from './catalog.tsx';
import { GoToDialog } from './go-to.tsx';
import { PictureDialog } from './picture.tsx';
import { RandomDialog } from './random.tsx';
import { RuleDialog } from './rule.tsx';
import { ShortcutsDialog } from './shortcuts.tsx';
import { TextDialog } from './text.tsx';

const PLAIN_DIALOGS = {
  catalog: CatalogDialog,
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
  const request = openDialog.value;
  return request ? <Fragment key={request}>{dialogFor(request)}</Fragment> : null;
}

function dialogFor(request: DialogRequest): JSX.Element {
  if (request.name === 'board') return <BoardDialog size={request.size} />;
  if (request.name === 'picture') return <PictureDialog given={request.file} />;
  const Plain = PLAIN_DIALOGS[request.name];
  return <Plain />;
}
