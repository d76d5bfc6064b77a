import { NAMED_RULES, RULE_GROUPS } from '../../core/rules/names.ts';
import { printJson } from '../files/output.ts';
import { formatListing } from '../process/table.ts';

export function listRules({ json }: { json?: boolean }): void {
  if (json) return printJson({ rules: NAMED_RULES });
  const lines = formatListing(NAMED_RULES.map(({ name, rule, description }) => [name, rule, description]));
  const groups = Object.entries(RULE_GROUPS).map(([heading, { length }]) =>
    [`${heading}:`, ...lines.splice(0, length)].join('\n'),
  );
  console.log(groups.join('\n\n'));
}
