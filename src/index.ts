// The whole public API. Whatever is listed here keeps working in every later release.
import { installNativeBackend } from './core/codegen/native.ts';
import { installMoreRules } from './core/more-rules/install.ts';

installMoreRules();
installNativeBackend();

export {
  crop,
  difference,
  equals,
  intersection,
  transform,
  translate,
  union,
  xor,
} from './core/algebra/algebra.ts';
export { evolve } from './core/algebra/evolve.ts';
export { find, type Match } from './core/analysis/find/find.ts';
export {
  type Census,
  census,
  censusAsync,
  type CensusBudget,
  type CensusEntry,
  censusNow,
} from './core/analysis/objects/census.ts';
export { identify, identifyAsync, type IdentifyOptions } from './core/analysis/identify/identify.ts';
export type { Identity } from './core/analysis/identify/identity.ts';
export type {
  SearchGrowth,
  SearchObject,
  SearchResult,
  SearchSoup,
} from './core/analysis/soup-search/result.ts';
export {
  mergeSearches,
  type PatternSearchOptions,
  search,
  searchAsync,
  type SearchOptions,
} from './core/analysis/soup-search/search.ts';
export { catalogPattern } from './core/catalog/catalog.ts';
export type { EngineChoice } from './core/engines/choose.ts';
export type { EngineName } from './core/engines/engine.ts';
export { LifeError, type Place } from './core/util/errors.ts';
export type { AsyncOptions } from './core/util/background.ts';
export { toJson } from './core/util/json.ts';
export { patternFromPicture, type PictureOptions } from './core/images/from-picture.ts';
export { render, type RenderOptions } from './core/images/render.ts';
export { patternFromText } from './core/lettering/from-text.ts';
export type { Format, WritableFormat } from './core/formats/format.ts';
export { type ReadOptions, readPattern } from './core/formats/read.ts';
export { type WriteOptions, writePattern } from './core/formats/write.ts';
export type { Board, Edges } from './core/pattern/board.ts';
export type { Cell, Cells } from './core/cells/cells.ts';
export type { Orientation } from './core/cells/orientation.ts';
export type { Box, Point } from './core/cells/geometry.ts';
export { createPattern, type Pattern, type PatternParts } from './core/pattern/pattern.ts';
export { parseRule } from './core/rules/parse.ts';
export { parseRuleFile, type RuleLookup } from './core/rules/lookup.ts';
export { type Reversal, reverse, type ReverseOptions } from './core/solve/reverse.ts';
export type { SolverOptions } from './core/solve/sat/choose.ts';
export { stabilise } from './core/solve/stabilise.ts';
export { stillLife, type StillLifeOptions } from './core/solve/still/still-life.ts';
export type { Rule } from './core/rules/rule.ts';
export { type AdvanceOptions, Universe, type UniverseOptions } from './core/engines/universe.ts';
