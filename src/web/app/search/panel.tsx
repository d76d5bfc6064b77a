import '../analysis/analysis.css';
import './search.css';
import { Download, Pause, Play, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeStarts } from '../../../core/analysis/soup-search/plan.ts';
import { printResult, type SearchResult } from '../../../core/analysis/soup-search/result.ts';
import { counted, groupDigits } from '../../../core/util/text.ts';
import { keyOfSearch, type StoredSearch } from '../../storage/searches.ts';
import { download, fileNameOf } from '../../util/download.ts';
import { shortNameOfRule } from '../../util/rule-names.ts';
import { useApp } from '../model/app.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, Problem, SelectField } from '../ui/fields.tsx';
import { SidePanel } from '../ui/side-panel.tsx';
import { Finds } from './finds.tsx';
import { SearchForm } from './form.tsx';
import { type PageSearch, searchOf } from './model.ts';

export function SearchPanel(): JSX.Element {
  const search = searchOf(useApp());
  const { shown, all, running } = search;
  const options = Object.fromEntries(
    (all.value ?? []).map(({ result }) => [keyOfSearch(result), labelOf(result)]),
  );
  const isAsking = !shown && !running.value;
  return (
    <SidePanel
      name="search"
      title="Soup search"
      action={
        <Button label="New search" icon={Plus} disabled={isAsking} onClick={() => search.choose(undefined)} />
      }
      closeLabel="Close the search"
    >
      <div class="answers">
        {(shown || (isAsking && all.value?.[0])) && (
          <SelectField
            label="Search"
            options={shown ? options : { '': 'A new search', ...options }}
            value={shown ? keyOfSearch(shown.result) : ''}
            onChange={(key) => search.choose(key || undefined)}
          />
        )}
        {all.value &&
          (isAsking ? <SearchForm search={search} /> : <Controls search={search} shown={shown} />)}
        <Problem text={search.problem.value} />
        <Problem
          text={search.isKept.value ? undefined : 'the browser cannot keep this search, so save its result'}
        />
        {shown && <Results key={keyOfSearch(shown.result)} shown={shown} />}
      </div>
    </SidePanel>
  );
}

function Controls({ search, shown }: { search: PageSearch; shown: StoredSearch | undefined }): JSX.Element {
  const app = useApp();
  const [result, isRunning, pace] = [
    shown?.result,
    search.running.value !== undefined,
    search.soupsPerSecond.value,
  ];
  const isDone = result?.soups === result?.planned;
  const toggle = ({ detail }: MouseEvent): void => {
    if (detail <= 1) app.attempt(isRunning || !result ? search.pause() : search.resume(result));
  };
  const save = ({ detail }: MouseEvent): void => {
    if (result && detail <= 1)
      download(new Blob([printResult(result)]), fileNameOf(`search-${result.seed}`, '.json'));
  };
  const remove = (): void => {
    if (!shown) return;
    app.attempt(search.delete(keyOfSearch(shown.result)));
    const action = (): void => {
      withdraw();
      search.keep(shown);
      search.choose(keyOfSearch(shown.result));
    };
    const withdraw = app.notices.show(`Deleted the search of ${labelOf(shown.result)}.`, 'news', {
      label: 'Undo',
      action,
    });
  };
  return (
    <>
      <h3 data-testid="soups">
        {result?.planned && !isDone ? `${groupDigits(result.soups)} of ` : ''}
        {counted(result?.planned ?? result?.soups ?? 0, 'soup')}
      </h3>
      <p class="hint pace">
        {isRunning
          ? pace > 0
            ? `${groupDigits(Math.round(pace))} a second`
            : 'Starting…'
          : isDone
            ? 'Finished'
            : 'Paused'}
      </p>
      <div class="controls">
        <Button
          label={isRunning ? 'Pause' : 'Go on'}
          aria-label={isRunning ? 'Pause the search' : 'Go on searching'}
          icon={isRunning ? Pause : Play}
          showsLabel
          isPrimary
          onClick={toggle}
        />
        <Button label="Save result" icon={Download} showsLabel disabled={!result} onClick={save} />
        <Button label="Delete this search" icon={Trash2} disabled={!result} onClick={remove} />
      </div>
    </>
  );
}

function Results({ shown }: { shown: StoredSearch }): JSX.Element {
  const [isRarestFirst, setRarestFirst] = useState(false);
  return (
    <>
      <Checkbox label="Rarest first" value={isRarestFirst} onChange={setRarestFirst} />
      <Finds report={shown} isRarestFirst={isRarestFirst} />
    </>
  );
}

function labelOf(result: SearchResult): string {
  const soups =
    (result.symmetry ?? result.size) ? `, ${describeStarts({ shape: result, isGiven: false })}` : '';
  return `${shortNameOfRule(result.rule)}${soups}, seed ${result.seed}`;
}
