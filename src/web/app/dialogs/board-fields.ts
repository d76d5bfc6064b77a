// A board as the dialog's fields hold it. Fields that the chosen edges do not use keep their values.
import type { Board, Edges } from '../../../core/pattern/board.ts';
import type { Box } from '../../../core/cells/geometry.ts';

export type Dimension = 'width' | 'height';

export interface BoardFields {
  readonly edges: Edges | null;
  readonly width: string;
  readonly height: string;
  /** At most one side is infinite. */
  readonly infinite: Dimension | undefined;
  readonly seam: NonNullable<Board['seam']>;
  readonly shift: string;
}

const FIRST_SIDE = 64n;

/** Where there is no side, the one on offer holds all the live cells. */
export function fieldsOf(board: Board | null, live: Box | null): BoardFields {
  const infinite = (['width', 'height'] as const).find((name) => board?.[name] === Infinity);
  const side = (name: Dimension): string =>
    String(
      board && name !== infinite ? board[name] : live && live[name] > FIRST_SIDE ? live[name] : FIRST_SIDE,
    );
  const { edges = null, seam = 'horizontal', shift = 0 } = board ?? {};
  return { edges, width: side('width'), height: side('height'), infinite, seam, shift: String(shift) };
}

export function canBeInfinite({ edges }: BoardFields): boolean {
  return edges === 'plane' || edges === 'torus';
}

export function isInfinite(fields: BoardFields, name: Dimension): boolean {
  return canBeInfinite(fields) && fields.infinite === name;
}

export function boardOf(fields: BoardFields): Board | null {
  const { edges, seam, infinite } = fields;
  if (!edges) return null;
  const side = (name: Dimension): number => (isInfinite(fields, name) ? Infinity : Number(fields[name]));
  const [width, height] = [side('width'), side(edges === 'sphere' ? 'width' : 'height')];
  const isKlein = edges === 'klein-bottle';
  const slid =
    edges === 'torus' && !infinite ? Number(fields.shift) % (seam === 'vertical' ? height : width) : 0;
  const shift = isKlein ? Number(Number(fields.shift) !== 0) : slid;
  const hasSeam = seam === 'vertical' && (isKlein || shift !== 0);
  return { width, height, edges, ...(hasSeam && { seam }), ...(shift !== 0 && { shift }) };
}
