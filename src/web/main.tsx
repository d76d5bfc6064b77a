import './style.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { listenToKeys } from './commands/keys.ts';
import { reportFaults } from './faults.ts';
import { startKeeping } from './keeping/work.ts';
import { attempt } from './notices.ts';

render(<App />, document.getElementById('app') ?? document.body);
listenToKeys();
reportFaults();
attempt(startKeeping());
