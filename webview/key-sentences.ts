import { html, nothing, type TemplateResult } from 'lit-html';
import type { KeySentence, Ranking } from '../server/protocol';
import { block, onListKey, reveal, row, spoken, spotlightOn, type Content } from './parts';
import { barScaleOf, formatScore, type BarScale } from './scores';

export function keySentencesBlock(
  { keySentences, graph, version }: Pick<Ranking, 'keySentences' | 'graph' | 'version'>,
  current: number,
): Content {
  if (keySentences.length === 0) return nothing;
  const groups: KeySentence[][] = [];
  keySentences.forEach((sentence, index) => {
    if (sentence.heading === keySentences[index - 1]?.heading) groups[groups.length - 1].push(sentence);
    else groups.push([sentence]);
  });
  const scale = barScaleOf(graph);
  const sentenceRow = (sentence: KeySentence): TemplateResult => {
    const place = { ...sentence, version };
    const isCurrent = sentence === keySentences[current];
    const isTabStop = sentence === (keySentences[current] ?? keySentences[0]);
    return row({ onClick: () => reveal(place), spotlight: spotlightOn(place), isCurrent, isTabStop }, [
      spoken(sentence),
      scoreBar(sentence.score, scale),
    ]);
  };
  const lists = groups.map(
    (group) =>
      html`${group[0].heading ? html`<h3 dir="auto">${group[0].heading}</h3>` : nothing}
        <ul>
          ${group.map(sentenceRow)}
        </ul>`,
  );
  return block('Key Sentences', html`<div class="key-sentences" @keydown=${onListKey}>${lists}</div>`);
}

/** Scrolls the list alone: `scrollIntoView` would also carry the summary out of sight. */
export function scrollToCurrentKeySentence(): void {
  const list = document.querySelector('.key-sentences');
  const current = list?.querySelector('[aria-current]');
  if (!list || !current || list.matches(':hover')) return;
  const frame = list.getBoundingClientRect();
  const { top, bottom } = current.getBoundingClientRect();
  const headingRoom = 28;
  if (top < frame.top || bottom > Math.min(frame.bottom, window.innerHeight))
    list.scrollTop += top - frame.top - headingRoom;
}

function scoreBar(score: number, scale: BarScale): TemplateResult {
  return html`<svg class="score" role="img" aria-label="Salience ${formatScore(score)}">
    <rect class="track" width="100%" height="100%" />
    <rect width="${100 * scale(score)}%" height="100%" />
  </svg>`;
}
