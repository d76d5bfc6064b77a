import './style.css';
import './page/page.css';
import './page/board-bars.css';
import { type JSX, render } from 'preact';
import { listenToKeys } from './commands/keys.ts';
import { reportFaults } from './faults.ts';
import { App, AppContext } from './model/app.ts';
import { Board } from './board/board.tsx';
import { Dialogs } from './dialogs.tsx';
import { Title } from './files/title.tsx';
import { BoardBars } from './page/board-bars.tsx';
import { StatePicker } from './page/state-picker.tsx';
import { SidePanels } from './side-panels.tsx';
import { StatusBar } from './page/status-bar.tsx';
import { Toolbar } from './page/toolbar.tsx';
import { RunControls } from './page/run-controls.tsx';
import { PlotPanel } from './plot/panel.tsx';
import { NoticeList } from './ui/notices.tsx';

/** Starts a session, and shows its editor in `host`. Disposing of the session takes the editor away. */
export function mountEditor(host: HTMLElement): App {
  const app = new App();
  render(
    <AppContext.Provider value={app}>
      <Page />
    </AppContext.Provider>,
    host,
  );
  app.session.lifetime.addEventListener('abort', () => render(null, host));
  listenToKeys(app);
  reportFaults(app);
  app.attempt(app.files.start());
  return app;
}

function Page(): JSX.Element {
  return (
    <>
      <Toolbar />
      <div class="stage">
        <main>
          <Board />
          <BoardBars />
          <StatePicker />
          <Title />
          <NoticeList />
        </main>
        <SidePanels />
      </div>
      <PlotPanel />
      <footer>
        <RunControls />
        <StatusBar />
      </footer>
      <Dialogs />
    </>
  );
}
