import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { KEY_LEVEL, type GraphNode } from '../../server/protocol';
import { barScaleOf } from '../scores';
import { ARC_BOX_WIDTH, type Layout } from './layout';

/** In percent of the width: arcs lie left of the axis, then come score bars, then headings. */
const AXIS = 30;
const LONGEST_BAR = 22;
const LABELS = AXIS + LONGEST_BAR + 2;

export interface Marks {
  /** The node that is pointed at, whose edges stand out. */
  readonly active: number | undefined;
  /** The node at the editor's cursor, or -1. */
  readonly cursor: number;
}

export function picture(
  nodes: readonly GraphNode[],
  layout: Layout,
  { active, cursor }: Marks,
): TemplateResult {
  const { height } = layout;
  const scale = barScaleOf(nodes);
  const neighbours = active === undefined ? [] : nodes[active].neighbours;
  const bar = (node: number, kind: string, leastThickness: number): TemplateResult => {
    const thickness = Math.max(leastThickness, Math.min(6, 0.7 * layout.rowHeight));
    const length = Math.max(0.5, LONGEST_BAR * scale(nodes[node].score));
    return svg`<rect class=${kind} x="${AXIS}%" y=${layout.y(node) - thickness / 2} width="${length}%" height=${thickness} />`;
  };
  const indices = [...nodes.keys()];
  const isKey = (node: number): boolean => nodes[node].level === KEY_LEVEL;
  return html`<svg width="100%" height=${height} aria-hidden="true">
    ${cursor >= 0 && cursor < nodes.length ? svg`<line class="cursor" x2="${LABELS - 1}%" y1=${layout.y(cursor)} y2=${layout.y(cursor)} />` : nothing}
    <svg width="${AXIS}%" viewBox="0 0 ${ARC_BOX_WIDTH} ${height}" preserveAspectRatio="none">
      <path
        class="arcs"
        d=${layout
          .mainEdges()
          .map(([from, to]) => layout.arc(from, to))
          .join('')}
      />
      <path class="arcs active" d=${neighbours.map((to) => layout.arc(active ?? to, to)).join('')} />
    </svg>
    ${indices.filter((node) => !isKey(node)).map((node) => bar(node, 'bar', 0.7))}
    ${indices.filter(isKey).map((node) => bar(node, 'bar key', 2))}
    ${active === undefined ? nothing : [active, ...neighbours].map((node) => bar(node, 'bar active', 2))}
    ${layout.labels().map(({ text, y, depth }) => svg`<text class=${depth === 0 ? 'outermost' : nothing} x="${LABELS}%" y=${y}>${text}</text>`)}
  </svg>`;
}
