import './page/page.css';
import './page/board-bars.css';
import type { JSX } from 'preact';
import { Board } from './board/board.tsx';
import { Dialogs } from './dialogs/dialogs.tsx';
import { Keeping } from './keeping/keeping.tsx';
import { BoardBars } from './page/board-bars.tsx';
import { StatePicker } from './page/state-picker.tsx';
import { SidePanels } from './page/side-panels.tsx';
import { StatusBar } from './page/status-bar.tsx';
import { Toolbar } from './page/toolbar.tsx';
import { Transport } from './page/transport.tsx';
import { PlotPanel } from './plot/panel.tsx';
import { Notices } from './ui/notices.tsx';

export function App(): JSX.Element {
  return (
    <>
      <Toolbar />
      <div class="stage">
        <main>
          <Board />
          <BoardBars />
          <StatePicker />
          <Keeping />
          <Notices />
        </main>
        <SidePanels />
      </div>
      <PlotPanel />
      <footer>
        <Transport />
        <StatusBar />
      </footer>
      <Dialogs />
    </>
  );
}
