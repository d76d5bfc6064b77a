import type { Edges } from '../../core/pattern/board.ts';
import { SHOW_RULES } from '../../core/rules/names.ts';
import { parseRule } from '../../core/rules/parse.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { LiveDevice } from '../../nokia/live.ts';
import { playingAt, type Settings, SHOW_EDGES, showFrom } from '../../nokia/settings.ts';
import { actionFor, type Binding } from '../tty/bindings.ts';
import { drawHelp } from '../drawing/help.ts';
import { drawHints, drawNotices, type Hint } from '../drawing/panels.ts';
import { nodeClock } from '../tty/clock.ts';
import { FramePacer } from '../tty/frame-pacer.ts';
import { BOLD } from '../tty/ink.ts';
import { Terminal } from '../tty/terminal.ts';
import { drawGlass } from './glass.ts';

/** The keys that choose the ten rules, in the order of the keyboard. */
const RULE_KEYS = '1234567890'.split('');

const KEYS: readonly Binding<NokiaScreen>[] = [
  { label: 'Enter', purpose: 'pause or go on', actions: { Enter: (screen) => screen.togglePause() } },
  {
    label: 'Left Right',
    purpose: 'the previous or the next rule',
    actions: { ArrowLeft: (screen) => screen.shiftRule(-1), ArrowRight: (screen) => screen.shiftRule(1) },
  },
  {
    label: '1 to 9, 0',
    purpose: 'one of the ten rules',
    actions: Object.fromEntries(
      RULE_KEYS.map((key, index) => [key, (screen: NokiaScreen) => screen.chooseRule(index)]),
    ),
  },
  {
    label: 'Up Down',
    purpose: 'the previous or the next edges',
    actions: { ArrowUp: (screen) => screen.shiftEdges(-1), ArrowDown: (screen) => screen.shiftEdges(1) },
  },
  { label: 'r', purpose: 'switch off and on', actions: { r: (screen) => screen.switchOn() } },
  {
    label: '?',
    purpose: 'show or hide this help',
    actions: {
      '?': (screen) => (screen.showsHelp = !screen.showsHelp),
      Escape: (screen) => (screen.showsHelp = false),
    },
  },
  { label: 'q', purpose: 'quit', actions: { q: (screen) => screen.end(0), Q: (screen) => screen.end(0) } },
];

const HINTS: readonly Hint[] = [
  ['?', 'help'],
  ['arrows', 'rule, edges'],
  ['q', 'quit'],
];

/** Shows the emulated display until the user ends it, and returns the exit status. */
export function watchInTerminal(settings: Settings): Promise<number> {
  return new Promise((end) => new NokiaScreen(settings, end));
}

class NokiaScreen {
  showsHelp = false;
  private settings: Settings;
  private live: LiveDevice;
  private readonly terminal: Terminal;
  private readonly pacer = new FramePacer(nodeClock, () => this.draw());
  private readonly onEnd: (status: number) => void;

  constructor(settings: Settings, onEnd: (status: number) => void) {
    this.settings = settings;
    this.onEnd = onEnd;
    this.live = this.newDevice();
    this.terminal = new Terminal({
      onKey: (event) => {
        this.pacer.requestUrgently();
        actionFor(KEYS, event)?.(this);
      },
      onNeedsDrawing: () => this.pacer.requestUrgently(),
      onEnd: (status) => this.end(status),
    });
  }

  togglePause(): void {
    if (this.live.isRunning) this.live.pause();
    else this.live.resume();
  }

  shiftRule(steps: number): void {
    const index = SHOW_RULES.findIndex(({ rule }) => rule === this.playing.rule.text);
    this.chooseRule((index + steps + SHOW_RULES.length) % SHOW_RULES.length);
  }

  chooseRule(index: number): void {
    this.jumpTo(parseRule(SHOW_RULES[index].rule), this.playing.edges);
  }

  shiftEdges(steps: number): void {
    const { rule, edges } = this.playing;
    this.jumpTo(
      rule,
      SHOW_EDGES[(SHOW_EDGES.indexOf(edges) + steps + SHOW_EDGES.length) % SHOW_EDGES.length],
    );
  }

  switchOn(): void {
    this.live.pause();
    this.live = this.newDevice();
  }

  end(status: number): void {
    this.live.pause();
    this.pacer.cancel();
    this.terminal.close();
    this.onEnd(status);
  }

  /** The firmware has no buttons, so a jump is a new image on the chip. */
  private jumpTo(rule: Rule, edges: Edges): void {
    const { programme } = this.settings;
    this.settings = {
      ...this.settings,
      programme: programme.kind === 'show' ? showFrom(rule, edges) : { ...programme, rule, edges },
    };
    this.switchOn();
  }

  private get playing(): { rule: Rule; edges: Edges } {
    return playingAt(this.settings.programme, this.live.frameCount);
  }

  private newDevice(): LiveDevice {
    return new LiveDevice(this.settings, String(Math.random()), nodeClock, () => this.pacer.request());
  }

  private draw(): void {
    if (this.terminal.isBackedUp) return;
    const canvas = this.terminal.newCanvas();
    const statusRow = canvas.rows - 1;
    drawGlass(canvas, statusRow, this.live.pixels);
    if (this.showsHelp) drawHelp(canvas, KEYS);
    drawNotices(canvas, [...this.live.device.display.faults]);

    const { rule, edges } = this.playing;
    const name = SHOW_RULES.find((named) => named.rule === rule.text)?.name;
    const parts = [name, rule.text, edges, `${this.settings.clockMhz} MHz`, !this.live.isRunning && 'paused'];
    canvas.clearRow(statusRow);
    const end = canvas.write(1, statusRow, parts.filter(Boolean).join('  '), BOLD);
    if (this.terminal.hasKeyboard) drawHints(canvas, end + 4, statusRow, HINTS);
    this.terminal.show(canvas);
  }
}
