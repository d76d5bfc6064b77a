import { mountEditor } from './app/app.tsx';

mountEditor(document.getElementById('app') ?? document.body);
