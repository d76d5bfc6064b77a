// What programs and scripts may rely on. A line of a report may be added, with `npm run reports`, but once it
// is released it is never removed or changed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import type { Argument, Command, Option } from 'commander';
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import { ROOT, scratchFolder } from '../support/life.ts';

test("the library's declarations are as reported", async () => {
  const folder = scratchFolder();
  const entry = join(ROOT, 'dist/types/index.d.ts');
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(ROOT, 'package.json'),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: [entry],
          compilerOptions: { module: 'nodenext', lib: ['es2022'], types: [] },
        },
      },
      apiReport: {
        enabled: true,
        reportFolder: folder,
        reportTempFolder: folder,
        includeForgottenExports: true,
      },
    },
  });
  const faults: string[] = [];
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback(message) {
      if (message.category === 'Compiler') faults.push(message.formatMessageWithLocation(ROOT));
      message.handled = true;
    },
  });
  expect(faults).toEqual([]);

  const [, declarations] = /```ts\n(.*)```/s.exec(readFileSync(join(folder, 'zivot.api.md'), 'utf8'))!;
  const withoutComments = declarations.replace(/^ *\/\/.*\n/gm, '').trim();
  await expect(`${withoutComments}\n`).toMatchFileSnapshot('reports/library.txt');
});

test('the built library exports every function and class of the report, and nothing else', async () => {
  const report = readFileSync(join(import.meta.dirname, 'reports/library.txt'), 'utf8');
  const reported = new Set(
    Array.from(report.matchAll(/^export (?:function|class|const) (\w+)/gm), ([, name]) => name),
  );
  // Exported as a type alone.
  reported.delete('Cells');
  expect(new Set(Object.keys(await import(join(ROOT, 'dist/index.js'))))).toEqual(reported);
});

test("the command's arguments and options are as reported", async () => {
  const program = createProgram(() => undefined);
  const commands = [program, ...program.commands.toSorted((a, b) => (a.name() < b.name() ? -1 : 1))];
  await expect(commands.map(describeCommand).join('\n')).toMatchFileSnapshot('reports/command.txt');
});

function describeCommand(command: Command): string {
  const names = [command.name(), ...command.aliases()].join('|');
  const heading = [
    command.parent?.name() ?? [],
    names,
    command.registeredArguments.map(describeArgument),
  ].flat();
  const options = command.options.map((option) => `  ${describeOption(option)}\n`);
  return `${heading.join(' ')}\n${options.sort().join('')}`;
}

function describeArgument(argument: Argument): string {
  const name = argument.name() + (argument.variadic ? '...' : '');
  return argument.required ? `<${name}>` : `[${name}]`;
}

function describeOption({ flags, argChoices, defaultValue, mandatory }: Option): string {
  const facts = [
    flags,
    mandatory && 'required',
    argChoices && `one of ${argChoices.join(' ')}`,
    defaultValue !== undefined && `default ${defaultValue}`,
  ];
  return facts.filter(Boolean).join('; ');
}
