// The code editor: CodeMirror, with Python's colours and indentation.

import * as commands from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { StateEffect, StateField, Transaction } from "@codemirror/state";
import * as views from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const { Decoration, EditorView } = views;
const BUTTON_COMMANDS = {
  undo: commands.undo,
  indent: commands.indentMore,
  outdent: commands.indentLess,
};

/** The line that an error names, marked until the next edit or run. */
const setMarkedLine = StateEffect.define();
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const effect = effects.find((each) => each.is(setMarkedLine));
    if (effect?.value)
      return Decoration.set(Decoration.line({ class: "faulty" }).range(effect.value.from));
    return effect || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;

  /** `onEdit(code, replaced)` also gets the text before, if the edit took most of it away. */
  constructor(parent, label, code, onEdit) {
    const extensions = [
      pythonLanguage,
      language.indentUnit.compute(["doc"], ({ doc }) => (/^\t/m.test(doc) ? "\t" : "    ")),
      language.indentOnInput(),
      language.bracketMatching(),
      language.syntaxHighlighting(classHighlighter),
      views.lineNumbers(),
      views.highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
      commands.history(),
      views.keymap.of([
        { key: "Mod-Enter", run: () => true }, // the page runs the code, and no line is added
        ...commands.defaultKeymap,
        ...commands.historyKeymap,
        commands.indentWithTab,
      ]),
      markedLine,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({
        "aria-label": label,
        "aria-describedby": "keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, transactions, changes, startState: { doc } }) => {
        if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => (removed += to - from));
        const isMostlyReplaced = removed > 1 && removed >= doc.length / 2;
        onEdit(this.code, isMostlyReplaced ? doc.toString() : null);
      }),
    ];
    this.#view = new EditorView({ parent, doc: code, extensions });
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /** Replace the code, in a way that Undo reverses. `onEdit` is not called if `isRemote`. */
  replace(code, isRemote = false) {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: code },
      annotations: [Transaction.remote.of(isRemote), commands.isolateHistory.of("full")],
    });
  }

  /** Run the command of the button with this id. */
  do(name) {
    BUTTON_COMMANDS[name](this.#view);
  }

  /** Mark a line as faulty, or no line if `number` is null. */
  markLine(number) {
    this.#view.dispatch({ effects: setMarkedLine.of(number ? this.#line(number) : null) });
  }

  goTo(number) {
    this.#view.dispatch({ selection: { anchor: this.#line(number).to }, scrollIntoView: true });
    this.#view.focus();
  }

  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }
}
