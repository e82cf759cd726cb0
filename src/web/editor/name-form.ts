// A field for a file's name, with its button and the reason for a refusal.

import { InputError } from '../../console/text/locale.ts';
import { button, type ButtonFace } from '../page/button.ts';
import { element } from '../page/dom.ts';
import { bindWords } from '../page/locale.ts';

const NO_NAME = { en: 'Type a name.', fr: 'Tapez un nom.' };

/** `accept` throws an `InputError` to refuse the name. A name with no extension is given `extension`. */
export function nameForm(
  { name, extension }: { name: string; extension?: string },
  face: ButtonFace,
  accept: (name: string) => void,
): HTMLFormElement {
  const field = element('input', {
    type: 'text',
    value: name,
    autocapitalize: 'off',
    spellcheck: 'false',
    autofocus: '',
  });
  const refusal = element('p', { class: 'co40-refusal', role: 'alert' });
  const submit = button(face, () => {});
  const form = element(
    'form',
    { class: 'co40-name-form' },
    element('label', {}, { en: 'Name', fr: 'Nom' }, field),
    submit,
    refusal,
  );
  submit.type = 'submit';
  field.addEventListener(
    'focus',
    () => field.setSelectionRange(0, name.replace(/\.\w+$/, '').length),
    { once: true },
  );
  form.addEventListener('submit', (event) => {
    const typed = field.value.trim();
    event.preventDefault();
    try {
      if (!typed) throw new InputError(NO_NAME);
      accept(typed.includes('.') || !extension ? typed : `${typed}.${extension}`);
      form.closest('dialog')?.close();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      bindWords(refusal, error.words);
    }
  });
  return form;
}
