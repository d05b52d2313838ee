/** The geometry of the arc diagram. Sentences run down the page in document order, as in the editor. */
import { HEADING_SEPARATOR, type GraphNode } from '../../server/protocol';

/** Arcs are drawn in a box this wide, which is then stretched to the room there is. */
export const ARC_BOX_WIDTH = 100;

const MAX_ROW_HEIGHT = 12;
const MAX_HEIGHT = 520;
const LABEL_HEIGHT = 14;
const MAX_ARCS = 48;
const SNAP_PIXELS = 3;

export interface Label {
  readonly text: string;
  readonly y: number;
  /** 0 for an outermost heading. */
  readonly depth: number;
}

export class Layout {
  readonly rowHeight: number;
  readonly height: number;

  constructor(private readonly nodes: readonly GraphNode[]) {
    this.rowHeight = Math.min(MAX_ROW_HEIGHT, MAX_HEIGHT / nodes.length);
    this.height = this.rowHeight * nodes.length + LABEL_HEIGHT;
  }

  /** Of the row's middle. */
  y(node: number): number {
    return LABEL_HEIGHT / 2 + (node + 0.5) * this.rowHeight;
  }

  /** Where rows are too thin to aim at, the best sentence near the pointer. */
  nodeAt(y: number): number {
    const rowAt = (at: number): number =>
      Math.min(this.nodes.length - 1, Math.max(0, Math.floor((at - LABEL_HEIGHT / 2) / this.rowHeight)));
    const reach = Math.max(0, SNAP_PIXELS - this.rowHeight / 2);
    let best = rowAt(y);
    for (let node = rowAt(y - reach); node <= rowAt(y + reach); node++) {
      if (this.nodes[node].score > this.nodes[best].score) best = node;
    }
    return best;
  }

  /** A half ellipse; the square root keeps the many short arcs from lying flat against the axis. */
  arc(from: number, to: number): string {
    const [top, bottom] = [this.y(Math.min(from, to)), this.y(Math.max(from, to))];
    const depth = 0.98 * ARC_BOX_WIDTH * Math.sqrt((bottom - top) / this.height);
    return `M${ARC_BOX_WIDTH} ${top}A${depth} ${(bottom - top) / 2} 0 0 0 ${ARC_BOX_WIDTH} ${bottom}`;
  }

  /** The edges of the best sentences, few enough to follow by eye. */
  mainEdges(): [number, number][] {
    const { nodes } = this;
    const bestFirst = [...nodes.keys()]
      .filter((node) => nodes[node].level > 0)
      .sort((a, b) => nodes[b].level - nodes[a].level || nodes[b].score - nodes[a].score);
    const edges = new Map<string, [number, number]>();
    for (const from of bestFirst) {
      for (const to of nodes[from].neighbours) edges.set(String([from, to].sort()), [from, to]);
    }
    return [...edges.values()].slice(0, MAX_ARCS);
  }

  /** Headings where their sections begin. Where they would overlap, outer and then longer sections win. */
  labels(): Label[] {
    const placed: Label[] = [];
    for (const depth of [0, 1, 2]) {
      for (const { text, first } of this.sectionsAt(depth).sort((a, b) => b.length - a.length)) {
        const y = this.y(first);
        if (placed.every((label) => Math.abs(label.y - y) >= LABEL_HEIGHT)) placed.push({ text, y, depth });
      }
    }
    return placed;
  }

  private sectionsAt(depth: number): { text: string; first: number; length: number }[] {
    const texts = this.nodes.map(({ heading }) => heading.split(HEADING_SEPARATOR)[depth] ?? '');
    const firsts = [...texts.keys()].filter((node) => texts[node] !== texts[node - 1]);
    return firsts
      .map((first, index) => ({
        text: texts[first],
        first,
        length: (firsts[index + 1] ?? texts.length) - first,
      }))
      .filter(({ text }) => text !== '');
  }
}
