import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { closestName, printable, quote } from '../core/util/text.ts';
import { type CommandEntry, COMMANDS, type Example } from './command-list.ts';
import { withCheckedRule } from './commands/rule-option.ts';
import type { SearchOptions } from './commands/search.ts';
import { EXIT } from './process/exit.ts';
import { hasScreen } from './process/has-screen.ts';
import { formatTable } from './process/table.ts';

const DEFAULT_COMMAND = 'play';

const EXAMPLES: Example[] = [
  ['life gosper-gun', 'watch a pattern; `life patterns` lists them'],
  ['life glider --rule B3/S23:T20', 'on a board whose edges are joined'],
  ['life web', 'the editor, in your browser'],
  ['life run acorn -g 1e9 --json', 'look far ahead'],
  ['life convert gun.rle gun.mc.gz', 'change the format'],
  ['life play --help', "list a command's options"],
];

/** Declares every command, and parses nothing yet. `finish` receives the exit status of the command that ran. */
export function createProgram(finish?: (status: number) => void): Command {
  const program = new Command('life')
    .description(
      "Život: Conway's Game of Life.\n`life FILE` plays a pattern, and `life` alone opens the editor.",
    )
    .usage('[command] [options] [file]')
    .version(manifest.version, undefined, 'print the version')
    .helpOption(undefined, 'print this help')
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(asOurMessage(text)) })
    .showHelpAfterError('Try `life --help`.')
    .addHelpText('after', describeExamples(EXAMPLES))
    .hook('preSubcommand', refuseMistypedCommand)
    .hook('preAction', checkUsage);
  for (const [heading, entries] of Object.entries(COMMANDS)) {
    program.commandsGroup(`${heading}:`);
    for (const entry of entries) declare(program, entry, finish);
  }
  return program.helpCommand('help [command]', "print a command's options and examples");
}

function declare(program: Command, entry: CommandEntry, finish?: (status: number) => void): void {
  const { name, summary, args = {}, options, examples, load } = entry;
  const isDefault = name === DEFAULT_COMMAND;
  const command = program
    .command(name, { isDefault })
    .description(summary)
    .allowExcessArguments(isDefault)
    .showHelpAfterError(`Try \`life ${name} --help\`.`)
    .addHelpText('after', describeExamples(examples));
  for (const [argument, description] of Object.entries(args)) command.argument(argument, description);
  for (const option of options) command.addOption(option);
  command.action(async (...inputs: unknown[]) => {
    const status = await withCheckedRule(command, async () => (await load())(...(inputs as never[])));
    finish?.(status ?? EXIT.done);
  });
}

/** Comes before the default command refuses the options of the one that was meant. */
function refuseMistypedCommand(program: Command, chosen: Command): void {
  const [first, second = '-'] = program.args;
  const isByDefault = first !== chosen.name();
  if (isByDefault && !second.startsWith('-') && !first.startsWith('-'))
    refuseExtraWords(program, [first, second]);
}

/** What commander cannot check by itself. */
function checkUsage(program: Command, chosen: Command): void {
  if (chosen.name() === DEFAULT_COMMAND) {
    if (chosen.args.length > 1) refuseExtraWords(program, chosen.args);
    if (chosen.args.length === 0 && !chosen.getOptionValue('reseed') && !hasScreen())
      program.help({ error: true });
  }
  const { shard, seed, soups } = chosen.opts<SearchOptions>();
  const { step, csv, plot, output } = chosen.opts<{
    step?: bigint;
    csv?: boolean;
    plot?: object;
    output?: unknown;
  }>();
  if (chosen.name() === 'run' && step && !csv && !plot) chosen.error('error: --step needs --csv or --plot');
  if (csv && output === '-') chosen.error('error: --csv takes standard output, so -o needs a file');
  if (chosen.name() === 'search' && chosen.args.length > 0) {
    const clash = ['seed', 'symmetry', 'size', 'density'].find(
      (name) => chosen.getOptionValue(name) !== undefined,
    );
    if (clash) chosen.error(`error: --${clash} is for random soups, and cannot go with a file of patterns`);
  } else if (shard && !(seed && soups))
    chosen.error('error: --shard needs --seed and --soups, the same for all shards');
}

/** Whatever is no command reaches the default one, so a second word there usually means a mistyped command. */
function refuseExtraWords(program: Command, words: readonly string[]): never {
  const [first] = words;
  const meant = closestName(
    first,
    program.commands.map((command) => command.name()),
  );
  if (meant === first) program.error(`error: the command comes before its options: life ${first} ...`);
  if (meant) program.error(`error: ${quote(first)} is not a command; did you mean ${meant}?`);
  program.error(
    `error: expected a command or one FILE, not ${quote(words.join(' '))}; put a name with spaces in quotes`,
  );
}

function describeExamples(examples: readonly Example[]): string {
  return ['\nExamples:', ...formatTable(examples)].join('\n  ');
}

/** One line, whatever the arguments that it quotes. */
function asOurMessage(commanderMessage: string): string {
  const line = commanderMessage
    .trimEnd()
    .replace(/^error:/, 'life:')
    .replace(/\n(?=\(Did you mean)/, ' ');
  return `${printable(line)}\n`;
}
