import { html, nothing, render, type TemplateResult } from 'lit-html';
import { KEY_LEVEL, type GraphNode, type Ranking } from '../../server/protocol';
import { block, reveal, showSpotlight, spoken, spotlightOn, type Content } from '../parts';
import { formatScore } from '../scores';
import { Layout } from './layout';
import { picture } from './picture';

const LEGEND = 'Bars are sentences; longer ones score higher. Arcs join those that are alike.';

interface Input extends Pick<Ranking, 'graph' | 'version'> {
  readonly cursor: number;
}

export function graphBlock({ graph, version }: Pick<Ranking, 'graph' | 'version'>, cursor: number): Content {
  if (graph.length < 2) return nothing;
  return block(
    'Sentence Graph',
    html`<sentence-graph .input=${{ graph, version, cursor }}></sentence-graph>`,
  );
}

/** The arc diagram, which to the keyboard and a screen reader is a slider over the document's sentences. */
class SentenceGraph extends HTMLElement {
  private shown: Input = { graph: [], version: 0, cursor: -1 };
  private active: number | undefined;

  set input(input: Input) {
    if (input.version !== this.shown.version || input.graph.length !== this.shown.graph.length)
      this.active = undefined;
    this.shown = input;
    this.draw();
  }

  /** Where the keyboard starts from. */
  private get position(): number {
    return this.active ?? Math.min(Math.max(0, this.shown.cursor), this.shown.graph.length - 1);
  }

  private draw(): void {
    const { graph, cursor } = this.shown;
    const layout = new Layout(graph);
    const pointAt = (event: MouseEvent): void =>
      this.activate(
        layout.nodeAt(event.clientY - (event.currentTarget as Element).getBoundingClientRect().top),
      );
    const { text, score } = graph[this.position];
    const template = html`${caption(this.active === undefined ? undefined : graph[this.active])}
      <div
        class="graph"
        role="slider"
        tabindex="0"
        aria-label="Sentence graph. Arrow keys move by sentence, Page Up and Page Down by key sentence, and Enter goes there."
        aria-orientation="vertical"
        aria-valuemin="1"
        aria-valuemax=${graph.length}
        aria-valuenow=${this.position + 1}
        aria-valuetext="${text} Salience ${formatScore(score)}"
        @pointermove=${pointAt}
        @pointerdown=${pointAt}
        @pointerleave=${() => this.activate(undefined)}
        @focus=${() => this.activate(this.position)}
        @blur=${() => this.activate(undefined)}
        @click=${() => this.goToSentence()}
        @keydown=${(event: KeyboardEvent) => this.onKey(event)}
      >
        ${picture(graph, layout, { active: this.active, cursor })}
      </div>`;
    render(template, this);
  }

  private activate(node: number | undefined): void {
    if (node === this.active) return;
    this.active = node;
    showSpotlight(
      node === undefined
        ? undefined
        : spotlightOn({ ...this.shown.graph[node], version: this.shown.version }),
    );
    this.draw();
  }

  private goToSentence(): void {
    reveal({ ...this.shown.graph[this.position], version: this.shown.version });
  }

  private onKey(event: KeyboardEvent): void {
    const { graph } = this.shown;
    const { position } = this;
    const targets: Record<string, number> = {
      ArrowUp: position - 1,
      ArrowDown: position + 1,
      PageUp: graph.findLastIndex(({ level }, node) => node < position && level === KEY_LEVEL),
      PageDown: graph.findIndex(({ level }, node) => node > position && level === KEY_LEVEL),
      Home: 0,
      End: graph.length - 1,
    };
    if (event.key === 'Enter' || event.key === ' ') this.goToSentence();
    else if (!(event.key in targets)) return;
    else if (graph[targets[event.key]]) this.activate(targets[event.key]);
    event.preventDefault();
  }
}

customElements.define('sentence-graph', SentenceGraph);

function caption(node: GraphNode | undefined): TemplateResult {
  return html`<p class="caption">
    ${
      node
        ? html`<b>${formatScore(node.score)}</b> ${spoken(node)}`
        : html`<span class="quiet">${LEGEND}</span>`
    }
  </p>`;
}
