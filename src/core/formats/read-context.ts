import { atPlace, LifeError, type Place, withPlace } from '../util/errors.ts';
import { LIMITS, pastLimit } from '../util/limits.ts';
import { type Board, boardBox, checkBoard, describeSize, withEdges } from '../pattern/board.ts';
import type { Cells } from '../cells/cells.ts';
import { createPattern, fitsBoard, type Pattern } from '../pattern/pattern.ts';
import { parseRuleAndBoard, parseSuffix } from '../pattern/suffix.ts';
import { clip } from '../cells/transform.ts';
import { findRule } from '../rules/lookup.ts';
import { moreRules } from '../rules/on-demand.ts';
import { LIFE, type Rule } from '../rules/rule.ts';
import { definesRule, isRuleFileName } from '../rules/tree/names.ts';
import { counted, quote } from '../util/text.ts';
import type { Lines } from './lines.ts';
import { Notes } from './notes.ts';
import type { ReadOptions } from './options.ts';
import type { OwnRule } from './own-rules.ts';
import { ScriptWords } from './viewer-script.ts';

interface Setting {
  /** The rule that gives the file's states their meaning. Another may replace it afterwards. */
  readonly rule: Rule;
  /** The file's own board, which places and bounds its cells. */
  readonly board: Board | null;
}

interface Declaration {
  readonly text: string;
  readonly place: Place;
}

/** What a reader has learnt of a pattern besides its cells. Every format's rules and boards are judged here. */
export class ReadContext {
  readonly notes = new Notes((comment) => this.warnOfIgnored(comment, this.lines?.place() ?? {}));
  generation = 0n;
  hasDeadBorder = false;
  /** Whether the file plainly ends where it was meant to, and has nothing in it that could be unread cells. */
  isComplete = false;
  /** Whether the pattern is set in a post, so that other words may follow its rule file. */
  isPost = false;
  /** What is being read, for the places of warnings. */
  lines: Lines | undefined;
  /** The first fault that a rule after the cells could yet mend. It comes before any later one. */
  postponed: LifeError | undefined;
  /** Only RLE has its rule file after its cells. */
  private awaitsRule = false;

  private readonly options: ReadOptions;
  private ownRules: OwnRule[] = [];
  private readonly script = new ScriptWords();
  private readonly ignored = new Set<string>();
  private rule: Declaration | undefined;
  private board: Declaration | undefined;
  /** What the declarations came to, until there is another. */
  private judged: Setting | undefined;

  constructor(options: ReadOptions) {
    this.options = options;
    // A faulty spelling is refused before anything is read. A name may yet be defined by the file.
    if (options.rule !== undefined && !isRuleFileName(options.rule.split(':')[0]))
      parseRuleAndBoard(options.rule);
  }

  /** Notes a rule, with or without a board. The last one counts, so it is not judged yet. */
  declareRule(text: string, place: Place): void {
    if (text.length > LIMITS.ruleLength.most) throw pastLimit('the rule', LIMITS.ruleLength, place);
    const colon = text.includes(':') ? text.indexOf(':') : text.length;
    const rule = text.slice(0, colon).trim();
    this.rule = rule === '' ? undefined : { text: rule, place };
    this.board = this.judged = undefined;
    if (colon < text.length) this.declareBoard(text.slice(colon).trim(), place);
  }

  /** Notes the rule on a line such as `#R 23/36`. False if the line is something else. */
  declareRuleLine(line: string, lines: Lines): boolean {
    const rule = /^#R(?=\s|\S*\/|MAP)\s*(.*)/is.exec(line.trim())?.[1];
    if (rule !== undefined) this.declareRule(rule, lines.place(line.lastIndexOf(rule)));
    return rule !== undefined;
  }

  /** Notes a rule that gives way to any other, earlier or later. */
  suggestRule(text: string, place: Place): void {
    if (!this.rule && !this.board) this.declareRule(text, place);
  }

  /** Notes a board, spelt as a rule's suffix. */
  declareBoard(suffix: string, place: Place): void {
    this.board = { text: suffix, place };
    this.judged = undefined;
  }

  /** Throws where the rule or the board is not supported. Readers ask before they read cells. */
  setting(): Setting {
    return (this.judged ??= { rule: this.ownRule(), board: this.ownBoard() });
  }

  /** As `setting`, for a format whose rule may be defined after its cells. Until `finish`, any state is taken. */
  provisionalSetting(): Setting {
    this.awaitsRule = this.rule !== undefined && isRuleFileName(this.rule.text);
    try {
      return this.setting();
    } catch (error) {
      if (!this.awaitsRule || !(error instanceof LifeError)) throw error;
      this.postponed = error;
      return (this.judged = { rule: { ...LIFE, states: LIMITS.states.most }, board: this.ownBoard() });
    }
  }

  /** Notes rule files that come with the pattern. One that has the name of its rule comes before a built-in rule. */
  defineRules(rules: readonly OwnRule[]): void {
    // The pattern's own text comes before its zip.
    this.ownRules = [...rules, ...this.ownRules];
    if (rules.length > 0 && this.ownRuleFile()) this.judged = this.postponed = undefined;
  }

  /** Throws for a cell in a state that the rule lacks, now or in `finish`. */
  refuseState(state: number, place: () => Place): void {
    if (!this.awaitsRule || state >= LIMITS.states.most) throw this.stateError(state, place());
    this.postponed ??= this.stateError(state, place());
  }

  /** The error for a cell in a state that the rule lacks. */
  stateError(state: number, place: Place): LifeError {
    const { rule } = this.setting();
    return new LifeError(`a cell has state ${state}, but ${rule.text} has only ${rule.states} states`, place);
  }

  warn(message: string, place: Place = {}): void {
    this.options.onWarning?.(withPlace(message, { fileName: this.options.fileName, ...place }));
  }

  /** Warns, once for each kind, of what in a comment would give other cells in another program. */
  warnOfIgnored(comment: string, place: Place): void {
    const parts = this.script.changesIn(comment).map((command) => `LifeViewer's ${command} command`);
    if (/^\s*@RULE\b/.test(comment)) parts.push("the file's own @RULE");
    for (const part of parts) {
      if (!this.ignored.has(part))
        this.warn(`${part} is not run, so the cells may differ from those meant`, place);
      this.ignored.add(part);
    }
  }

  /** Warns that the file has no live cells, unless its reader has said so in other words. */
  warnOfEmptiness(cause = 'it may be cut short', place = this.lines?.place()): void {
    if (!this.isComplete) this.warn(`the file opens with no live cells; ${cause}`, place);
    this.isComplete = true;
  }

  finish(cells: Cells): Pattern {
    if (this.postponed) throw this.postponed;
    this.warnOfUnusedRule();
    const { rule, board: declared } = this.setting();
    const board =
      this.hasDeadBorder && declared?.edges === 'plane' ? withEdges(declared, 'dead-border') : declared;
    if (board) atPlace(this.board?.place ?? {}, () => checkBoard(board));
    const { name, author, comments } = this.notes;
    // A rule may be declared after the cells that it lacks states for.
    if (cells.topState >= rule.states) throw this.stateError(cells.topState, this.rule?.place ?? {});
    if (!cells.tree.root) this.warnOfEmptiness();
    if (board && !fitsBoard(cells, board)) cells = this.dropOutside(cells, board);
    return createPattern({ cells, rule, board, generation: this.generation, name, author, comments });
  }

  private ownRuleFile(): OwnRule | undefined {
    const name = this.rule?.text.toLowerCase();
    const named = this.ownRules.find((rule) => rule.name.toLowerCase() === name);
    return named && definesRule(named.text()) ? named : undefined;
  }

  private warnOfUnusedRule(): void {
    // A zip may hold the rules of other patterns.
    const unused = this.ownRules.find(({ place }) => place.fileName === undefined);
    if (!unused || this.ownRuleFile()) return;
    if (definesRule(unused.text())) this.warnOfIgnored('@RULE', unused.place);
    else this.warn("the file's own @RULE has no @TABLE or @TREE, so it is ignored", unused.place);
  }

  private ownRule(): Rule {
    const { rule: override, rules } = this.options;
    if (!this.rule) return override === undefined ? LIFE : parseRuleAndBoard(override, rules).rule;
    const { text, place } = this.rule;
    try {
      const own = this.ownRuleFile();
      if (own)
        return moreRules().readRuleFile(
          own.text(),
          own.place.fileName ?? this.options.fileName,
          own.place.line,
        );
      return findRule(text, rules);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      if (override === undefined || override.split(':')[0] === text)
        throw error.place.fileName === undefined && error.place.line === undefined
          ? new LifeError(error.reason, place)
          : error;
      const replacement = parseRuleAndBoard(override, rules).rule;
      // A rule that is being replaced need not be one that we support. Its states are taken for those of the
      // replacement, except that every History and Super rule has its odd states alive.
      const family = /(history|super)$/i.test(text) ? 'history' : replacement.family;
      return { ...replacement, text: quote(text), states: LIMITS.states.most, family };
    }
  }

  private ownBoard(): Board | null {
    if (!this.board) return null;
    const { text, place } = this.board;
    try {
      return atPlace(place, () => parseSuffix(text));
    } catch (error) {
      // A board that is being replaced need not be one that we support.
      if (!this.options.rule?.includes(':')) throw error;
      return null;
    }
  }

  private dropOutside(cells: Cells, board: Board): Cells {
    const inside = clip(cells, boardBox(board));
    const dropped = counted(cells.population - inside.population, 'live cell');
    this.warn(`dropped ${dropped} outside the ${describeSize(board)} board`, this.board?.place);
    return inside;
  }
}
