// life-viewer-all.js: a viewer that needs no other file. It also hands its worker to life-viewer.js, if that has loaded it.
import WHOLE from 'virtual:whole-worker';
import { defineViewer } from '../element.ts';
import { HANDOVER } from './names.ts';

document.currentScript?.dispatchEvent(new CustomEvent(HANDOVER, { detail: WHOLE }));
defineViewer({ whole: () => Promise.resolve(WHOLE) });
