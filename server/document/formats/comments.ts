import { type Block, displayAt } from '../block';
import { code, drop, maskerOf, unwrap } from '../inline';
import { afterMarker, findLine, isBlank, type Line, linesOf } from '../lines';
import { isLicence } from '../structure/clutter';
import type { CommentMarkers } from './comment-markers';
import { ENTITY, HTML_TAGS, TYPED_INLINE } from './common-inline';
import { noHeadings } from './plain-headings';
import { readLines } from './plain-text';

/** Javadoc, JSDoc, C#'s XML, Sphinx roles and rustdoc links. */
const mask = maskerOf([
  code(
    /\{@\w{1,20}\s+#?([^{}]{1,300})\}|<c>([^<]{1,300})<\/c>|<\w{1,20} (?:cref|name|langword)="([^"]{1,300})" ?\/>/,
  ),
  code(/(?::\w{1,20}){1,2}:`~?([^`]{1,300})`|\[`([^`]{1,300})`\](?:\([^()]{0,500}\))?/),
  drop(/<\/?(?:summary|remarks|para)>|\{@\w{1,20}\}|:(?=: *$)/),
  unwrap(/_(?<!\w_)([a-zA-Z]{1,30})_(?!\w)/),
  ...TYPED_INLINE,
  ...HTML_TAGS,
  ENTITY,
]);

/** Tags whose text is the description itself. */
const DESCRIPTION_TAG =
  /^[@\\](?:brief|description|summary|file(?:overview)?|overview|remarks|details|doc)\b/;
/** Opens the reference part of a comment, which lists parameters and the like to the comment's end. */
const REFERENCE_PART =
  /^(?:[@\\][a-zA-Z]+\b|:(?:param|type|returns?|rtype|raises?)\b|<(?:param|returns|exception|typeparam)\b|(?:Args|Arguments|Parameters|Returns|Yields|Raises|Attributes):?$)/;
/** Comments that speak to a tool. */
const PRAGMA =
  /^(?:eslint|prettier-|istanbul |[cv]8 ignore|@ts-|tslint:|jshint|global |noqa|type: |pylint:|pyright:|mypy:|fmt: |ruff:|flake8:|pragma|-\*-|vim?:|go:|\+build|nolint|NOLINT|clang-format|shellcheck |rubocop:|#? ?(?:end)?region\b|# sourceMappingURL|<reference |\.\. )/;

/** Whole-line comments and docstrings are the prose of a source file. */
export function readComments(text: string, markers: CommentMarkers): Block[] {
  return commentsIn(linesOf(text), markers).flatMap((comment) => {
    const lines = descriptionIn(comment);
    const blocks = readLines(lines, mask, noHeadings);
    // What follows a licence's first words in the same comment is more of the licence.
    const licenceAt = blocks.findIndex(isLicence);
    const prose = blocks.slice(0, licenceAt < 0 ? undefined : licenceAt);
    // Headings of one comment must not take in the comments after it.
    return prose.map((block) => (block.kind === 'heading' ? displayAt(block.start) : block));
  });
}

/** The lines of each comment, without their markers. */
function commentsIn(lines: readonly Line[], { line: lineMarker, blocks = [] }: CommentMarkers): Line[][] {
  const comments: Line[][] = [];
  const markerOf = (line: Line): string | undefined => lineMarker?.exec(line.text)?.[0];
  for (let at = 0; at < lines.length;) {
    const { text } = lines[at];
    const block = blocks.find(([opening]) => text.startsWith(opening));
    if (block) {
      const [opening, closing] = block;
      const first = afterMarker(lines[at], opening);
      const last = first.text.includes(closing)
        ? at
        : findLine(lines, at + 1, (line) => line.text.includes(closing));
      comments.push(insideOf([first, ...lines.slice(at + 1, last + 1)], closing));
      at = last + 1;
    } else if (markerOf(lines[at]) !== undefined) {
      const end = findLine(lines, at, (line) => markerOf(line) === undefined);
      comments.push(lines.slice(at, end).map((line) => afterMarker(line, markerOf(line) ?? '')));
      at = end;
    } else {
      // A string that opens after code is data, whatever its lines look like.
      const quotes = blocks.find(
        ([opening, closing]) => opening === closing && text.split(closing).length % 2 === 0,
      )?.[1];
      at = 1 + (quotes ? findLine(lines, at + 1, (line) => line.text.includes(quotes)) : at);
    }
  }
  return comments;
}

function insideOf(lines: readonly Line[], closing: string): Line[] {
  const margin = closing.startsWith('*') ? /^(?:\*+!?|!)(?=\s|$)/ : /^\|(?= )/;
  return lines.map((line) => {
    const inside = { ...line, text: line.text.split(closing, 1)[0].trimEnd() };
    return afterMarker(inside, margin.exec(inside.text)?.[0] ?? '');
  });
}

function descriptionIn(comment: readonly Line[]): Line[] {
  const lines = comment.map((line) => {
    if (PRAGMA.test(line.text) || /^#{1,6} /.test(line.text)) return { ...line, text: '' };
    return afterMarker(line, DESCRIPTION_TAG.exec(line.text)?.[0] ?? '');
  });
  const from = findLine(
    lines,
    0,
    (line) => !isBlank(line) && !/^@(?:module|name|class|public|private)\b/.test(line.text),
  );
  return lines.slice(
    from,
    findLine(lines, from, (line) => REFERENCE_PART.test(line.text)),
  );
}
