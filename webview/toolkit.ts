/** The only module that knows the UI toolkit, so that it can be exchanged here. */
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeProgressRing,
  vsCodeTag,
  vsCodeTextField,
} from '@vscode/webview-ui-toolkit';
import { html, type TemplateResult } from 'lit-html';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeProgressRing(), vsCodeTag(), vsCodeTextField());

export function button(
  label: string,
  onClick: () => void,
  appearance: 'primary' | 'secondary' = 'secondary',
): TemplateResult {
  return html`<vscode-button appearance=${appearance} @click=${onClick}>${label}</vscode-button>`;
}

export function tag(label: string): TemplateResult {
  return html`<vscode-tag class="tag">${label}</vscode-tag>`;
}

export function spinner(): TemplateResult {
  return html`<vscode-progress-ring class="spinner" aria-hidden="true"></vscode-progress-ring>`;
}

export interface TextField {
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  /** Called on Enter, and with an empty value on Escape or when the text is erased. */
  readonly onCommit: (value: string) => void;
}

export function textField({ label, placeholder, value, onCommit }: TextField): TemplateResult {
  const fieldOf = (event: Event): { value: string } => event.currentTarget as HTMLInputElement;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === 'Escape') fieldOf(event).value = '';
    if (event.key === 'Escape' || event.key === 'Enter') onCommit(fieldOf(event).value);
  };
  const onInput = (event: Event): void => {
    if (fieldOf(event).value === '') onCommit('');
  };
  return html`<vscode-text-field
    class="text-field"
    placeholder=${placeholder}
    .value=${value}
    @keydown=${onKeyDown}
    @input=${onInput}
  >
    <span class="visually-hidden">${label}</span>
  </vscode-text-field>`;
}
