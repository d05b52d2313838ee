import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PROSE_LANGUAGES } from '../../../extension/prose-languages';
import { contributes } from '../../../package.json';
import { isProseLanguage } from '../../../server/document/languages';

describe('the manifest', () => {
  it('puts only declared commands in menus and on keys', () => {
    const declared = contributes.commands.map(({ command }) => command);
    const used = [...Object.values(contributes.menus).flat(), ...contributes.keybindings].map(
      ({ command }) => command,
    );

    expect(used.filter((command) => !declared.includes(command))).toEqual([]);
  });

  it('has every command, setting and colour in the user guide', () => {
    const guide = readFileSync(new URL('../../../docs/user-guide.md', import.meta.url), 'utf8');
    const names = [
      ...contributes.commands.map(({ title }) => title.replace('...', '')),
      ...Object.keys(contributes.configuration.properties),
      ...contributes.colors.map(({ id }) => id),
    ];

    expect(names.filter((name) => !guide.includes(name))).toEqual([]);
  });

  it('offers its button for languages that the readers take for prose', () => {
    expect(PROSE_LANGUAGES.filter(isProseLanguage)).toEqual(PROSE_LANGUAGES);
  });
});
