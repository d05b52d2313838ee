import type { DigestLine } from '../../server/protocol';

export interface CopiedSummary {
  readonly title: string;
  readonly status?: string;
  /** Relative to the workspace, with forward slashes. */
  readonly path: string;
  readonly lines: readonly DigestLine[];
}

/** The links have the form that VS Code, GitHub and GitLab all follow. */
export function summaryMarkdown({ title, status, path, lines }: CopiedSummary): string {
  const target = path.split('/').map(encodeSegment).join('/');
  const items = lines.map(({ text, line, heading, speaker, unsupported }) => {
    const link = `[${escape(path)}:${line}](${target}#L${line})`;
    const source = heading ? `${escape(heading)}, ${link}` : link;
    const flag = unsupported ? ` **Unsupported:** ${escape(unsupported)}` : '';
    return `- ${escape(speaker ? `${speaker}: ${text}` : text)} (${source})${flag}`;
  });
  return [`**${escape(title)}**${status ? ` (${escape(status)})` : ''}`, '', ...items, ''].join('\n');
}

/** Lighter than the hover's escaping: people read this Markdown as source too, and its addresses may be links. */
function escape(text: string): string {
  return text.replace(/[\\`*~[\]<]|&(?=#?\w+;)|\b_|_\b|^[#>+-]/g, '\\$&');
}

function encodeSegment(segment: string): string {
  return encodeURIComponent(segment).replaceAll('(', '%28').replaceAll(')', '%29');
}
