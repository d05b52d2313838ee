import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../server/document/read';
import { factsOf, lines, outlineOf, paragraphs, textsOf } from './reading';

/** Sources, each with its sentences joined by " | ". */
function itReads(languageId: string, cases: readonly (readonly [source: string, prose: string])[]): void {
  it.each(cases)('reads %j', (source, prose) => {
    expect(textsOf(source, languageId).join(' | ')).toBe(prose);
  });
}

const kindsOf = (text: string, languageId: string): string[] =>
  Object.values(factsOf(text, languageId, ({ block }) => block));

describe('Markdown', () => {
  itReads('markdown', [
    ['> One sentence\n> over three\n> lines.', 'One sentence over three lines.'],
    ['- One sentence\n  over three\n  lines.\n  - [x] Nested', 'One sentence over three lines. | Nested'],
    [
      'A **bold _and_ [linked](a_(b).md "t")** word, [twice][x] or [so].',
      'A bold and linked word, twice or so.',
    ],
    [
      'Keep 2 * 3 * 4, snake_case_name, Vec<T> and a[i][j].',
      'Keep 2 * 3 * 4, snake_case_name, Vec<T> and a[i][j].',
    ],
    ['Use `*a. B*` and \\*stars\\* &lt;here&gt;.', 'Use *a. B* and *stars* <here>.'],
    ['It is ~~slow~~ fast[^1] ![x](a.png).\n\n[^1]: A note.', 'It is fast.'],
    ['Let $a. B$ cost $5 or $6.\n\n$$\nx = y. Z\n$$', 'Let a. B cost $5 or $6.'],
    ['[![CI](a.svg)](b) [![npm](c.svg)](d)\n\n- [Use](#use)\n\nText.', 'Text.'],
    ['[a]: a.md "Title"\n[b]:\n  b.md\nText.', 'Text.'],
    ['| A | B |\n|---|---|\n| One. | Two. |', ''],
    ['<!-- Fill\n\nthis in. -->\n\n<p align="center">A <b>fast</b> `tool`.</p>', 'A fast tool.'],
    [
      '{% if a %}\nSee [it]({% link {{ v }}/a.md %}) in {{ site.product }}.\n{% endif %}',
      'See it in product.',
    ],
    ['{{< note >}}\nMind it.\n{{< /note >}}\n\n[!INCLUDE [a](b.md)]', 'Mind it.'],
    [':tada: It is made with :heart: by us. :rocket:', 'It is made with heart by us.'],
    [':::tip Hint\nMind it.\n:::\n\n```{r}\nplot(x)\n```\n\nIt holds [@ito2019].', 'Mind it. | It holds.'],
    ["import A from './a';\n\n<Tabs>\nUse <Icon /> this.\n</Tabs>", 'Use this.'],
    ['```\n$$\n```\n\nText.', 'Text.'],
    [`${'> '.repeat(500)}Deep.`, 'Deep.'],
  ]);

  it('tells the kinds of block apart', () => {
    const source = paragraphs(
      'One.',
      '- Two.',
      '> Three.',
      '> [!NOTE]\n> Four.',
      '!!! warning "Title"',
      '    Five.',
    );
    expect(kindsOf(source, 'markdown')).toEqual(['paragraph', 'item', 'quote', 'note', 'quote']);
  });

  it('gives each sentence its heading path', () => {
    const source = paragraphs(
      'API\n===',
      '### `getPassword` {#get} ###',
      'Yields it.',
      '**Errors**',
      'None.',
    );
    expect(outlineOf(source, 'markdown')).toEqual([
      'API > getPassword: Yields it.',
      'API > getPassword > Errors: None.',
    ]);
  });
});

describe('plain text', () => {
  itReads('plaintext', [
    ['It was cut off in\n2019. Then it grew\nagain.', 'It was cut off in 2019. | Then it grew again.'],
    ['Buy milk\nCall the bank\nFix the door', 'Buy milk | Call the bank | Fix the door'],
    ['Steps:\n1. Open it\n   wide\n2. Close it', 'Steps: | Open it wide | Close it'],
    ['> It was\n> quoted.', 'It was quoted.'],
    ['# A plan to move the job queue\n\nIt is slow.', 'It is slow.'],
    [
      '# Open the lid of the box\n# Take out what it holds',
      'Open the lid of the box | Take out what it holds',
    ],
    ['Text.\n\n+---+---+\n| a | b |\n+---+---+\n\nif (x) {\n  run();\n}', 'Text.'],
    [
      "==Idea==\nA '''bold''' [https://example.org link]<ref>Note.</ref>.\n<pre>\nNo. Prose.\n</pre>",
      'A bold link.',
    ],
  ]);

  it('finds underlined, numbered and bare headings', () => {
    const source = paragraphs(
      'Pumps\n=====',
      'One.',
      '2. Design',
      '2.1 Valves',
      'Two.',
      'Known faults',
      'Three.',
    );
    expect(outlineOf(source, 'plaintext')).toEqual([
      'Pumps: One.',
      '2. Design > 2.1 Valves: Two.',
      '2. Design > 2.1 Valves > Known faults: Three.',
    ]);
  });

  it('reads an RFC across its page breaks', () => {
    const source = paragraphs(
      lines('Pump Working Group              A. Berg', 'Request for Comments: 99999     May 2024'),
      '          The Pump Protocol',
      'Table of Contents',
      '   1. Introduction ........ 2',
      'Copyright Notice',
      '1.0  Introduction',
      '   A pump answers each',
      lines('Berg        Informational       [Page 1]', '\f', 'RFC 99999      Pumps       May 2024'),
      '   request once.',
      '   o  It never\n      waits.',
      '2.  References',
      '   [PUMP]  Ito, K., "Pumps", 2019.',
    );
    expect(readDocument(source, 'plaintext').title).toBe('The Pump Protocol');
    expect(outlineOf(source, 'plaintext')).toEqual([
      '1.0 Introduction: A pump answers each request once.',
      '1.0 Introduction: It never waits.',
    ]);
  });

  it('is how an unknown language is read', () => {
    expect(textsOf('One. Two.', 'constructor')).toEqual(['One.', 'Two.']);
  });
});

describe('reStructuredText', () => {
  itReads('restructuredtext', [
    [
      'Call ``a. B`` or :func:`~run`, *see* :pep:`8` and `it <https://example.org>`_ [1]_.',
      'Call a. B or run, see PEP 8 and it.',
    ],
    ['Python_ has __init__ and **more**.', 'Python has __init__ and more.'],
    ['Like this::\n\n    No. Prose.\n\nDone.', 'Like this: | Done.'],
    ['.. code-block:: python\n\n   No. Prose.\n\n.. A comment.\n\n.. _target: a.html\n\n>>> run()\nNo.', ''],
    ['.. function:: run(x)\n   :async:\n\n   Runs it.\n\n   :param x: The thing.', 'Runs it.'],
    ['===  ===\nA.   B.\n===  ===\n\n+---+\n| C |\n+---+', ''],
    ['* One\n  more\n* Two\n\nterm\n   Its meaning.', 'One more | Two | Its meaning.'],
  ]);

  it('ranks headings by the order of their adornments', () => {
    const source = paragraphs('Top\n~~~', 'Sub\n===', 'One.', 'Next\n~~~~', 'Two.');
    expect(outlineOf(source, 'restructuredtext')).toEqual(['Top > Sub: One.', 'Next: Two.']);
  });

  it('tells the kinds of block apart', () => {
    const source = paragraphs('One.', '   Two.', '#. Three.', '.. note:: Four.', '   Five.', 'Six.');
    expect(kindsOf(source, 'restructuredtext')).toEqual([
      'paragraph',
      'quote',
      'item',
      'note',
      'note',
      'paragraph',
    ]);
  });
});

describe('AsciiDoc', () => {
  itReads('asciidoc', [
    ['A *bold* _link:a.html[link]_ to <<a,this>> and `code`.footnote:[No.]', 'A bold link to this and code.'],
    ['.Title\n[source,java]\n----\nNo. Prose.\n----\n\n|===\n| No.\n|===\n\n////\nNo.\n////', ''],
    ['One\n// No.\nsentence.\n\nimage::a.png[No]\n\n  literal text', 'One sentence.'],
    ['* One\n** Two\n+\nThree.\n\nTerm:: Its meaning.', 'One | Two | Three. | Its meaning.'],
  ]);

  it('finds headings, abstracts and notes', () => {
    const source = paragraphs(
      '= Top',
      '[abstract]\nOne.',
      'NOTE: Two.',
      '== Sub',
      '[TIP]\n====\nThree.\n====',
      'Four.',
    );
    expect(outlineOf(source, 'asciidoc')).toEqual([
      'Top > Abstract: One.',
      'Top: Two.',
      'Top > Sub: Three.',
      'Top > Sub: Four.',
    ]);
    expect(kindsOf(source, 'asciidoc')).toEqual(['paragraph', 'note', 'note', 'paragraph']);
  });
});

describe('LaTeX', () => {
  itReads('latex', [
    ['\\usepackage{x}\nNo.\n\\begin{document}\nYes.\n\\end{document}\nNo.', 'Yes.'],
    ['It is \\emph{very {\\bf good}}% No.\n% No.\nat 5\\%.', 'It is very good at 5%.'],
    ["G\\\"odel's ``caf\\'{e}'' --- in \\LaTeX{}.", "Gödel's “café” — in LaTeX."],
    ['It holds~\\cite{a}, \\citep[p.~3]{b}\\footnote{No {really}.}\\label{x}.', 'It holds.'],
    ['As in \\cite{ito}, $a. B$ fits Table~\\ref{t1}.', 'As in ito, a. B fits Table t1.'],
    [
      'See \\href{https://example.org/a%20b}{this} and \\verb|a. B| in \\texttt{my\\_file}.',
      'See this and a. B in my_file.',
    ],
    ['One.\n\\begin{figure}\\caption{No.}\\end{figure}\n\\[ x. Y \\]\nTwo.', 'One. | Two.'],
    [
      '\\newcommand{\\a}[1]{No #1.}\\def\\b#1{No.}\\begin{itemize}\\item One \\item[b] Two\\end{itemize}',
      'One | Two',
    ],
    ['An \\emph{open $ group.\n\nNext.', 'An open group. | Next.'],
  ]);

  it('finds sections and the abstract', () => {
    const source = '\\begin{abstract}One.\\end{abstract} Two. \\section*{A $k$} \\subsection[s]{B} Three.';
    expect(outlineOf(source, 'latex')).toEqual(['Abstract: One.', ': Two.', 'A k > B: Three.']);
  });
});

describe('HTML', () => {
  itReads('html', [
    ['<p>A <b>bo</b>ld<br>caf&eacute; &amp; <code>a. <i>B</i> &lt;</code>.</p>', 'A bold café & a. B <.'],
    ['<script>if (a < b) "<p>No.</p>"</script><style>p {}</style><!-- No. -->Yes.', 'Yes.'],
    ['<nav>No.</nav><div class="x sidebar"><p>No.</div><p hidden>No.<p>Yes.<footer>No.</footer>', 'Yes.'],
    ['<ul><li><a href="a">Link</a><li>One<li>Two</ul><pre>No.</pre>', 'One | Two'],
    ['<table><tr><td><p>No.</p></td></tr></table>', ''],
    ['<table><tr><td><h1>Page</h1><p>Yes.</p></td></tr></table>', 'Yes.'],
  ]);

  it('gives each sentence its heading path', () => {
    const source =
      '<h1>Top</h1><h2><a href="#s">Sub</a><a class="headerlink">¶</a></h2><blockquote>One.</blockquote>';
    expect(outlineOf(source, 'html')).toEqual(['Top > Sub: One.']);
  });
});

describe('source files', () => {
  itReads('typescript', [
    ['// One\n// sentence.\nrun("No. Prose."); // No.\n/* Two. */', 'One sentence. | Two.'],
    ['/**\n * Calls {@link run}.\n *\n * - Fast\n * @param x No.\n */', 'Calls run. | Fast'],
    ['// Copyright 2024 Ana.\n//\n// Any use is allowed.\n\n// eslint-disable-next-line\n\n// run(x);', ''],
  ]);
  itReads('python', [
    [
      '#!/bin/python\ndef f():\n    """Runs it.\n\n    Args:\n        x: No.\n    """\n    # Then stops.',
      'Runs it. | Then stops.',
    ],
    ['query = """\n# No.\n"""\nrun()\n"""Yes."""', 'Yes.'],
  ]);
  itReads('csharp', [
    ['/// <summary>Calls <see cref="Run"/>.</summary>\n/// <param name="x">No.</param>', 'Calls Run.'],
  ]);
  itReads('rust', [['//! # Title\n//! Uses [`Vec`].\n//! ```\n//! No. Prose.\n//! ```', 'Uses Vec.']]);
  itReads('lua', [['--[[ One. ]]\n-- Two.', 'One. | Two.']]);
});
