/** Whether the key works the control that has the focus. */
function isForControl({ target, code }: KeyboardEvent): boolean {
  const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (code === 'Space') return isOn('button, select, [type=checkbox]');
  return code.startsWith('Arrow') && isOn('select, pre, [type=range]');
}

/** The actions that a player asks for within `scope`, by keys or by the buttons with a `data-action`. */
export class Pad<Action extends string> {
  private readonly held = new Set<Action>();
  /** Pressed since the last step, so that a tap shorter than a step still counts. */
  private readonly tapped = new Set<Action>();

  /** `keys` goes by position on the keyboard, so that WASD forms a cross in any layout. Each new press calls `wake`. */
  constructor(scope: HTMLElement, keys: Partial<Record<string, Action>>, wake?: () => void) {
    const press = (action: Action): void => {
      if (!this.held.has(action)) wake?.();
      this.held.add(action);
      this.tapped.add(action);
    };
    scope.addEventListener('keydown', (event) => {
      const action = keys[event.code];
      if (!action || event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return;
      event.preventDefault();
      press(action);
    });
    addEventListener('keyup', ({ code }) => {
      const action = keys[code];
      if (action) this.held.delete(action);
    });
    addEventListener('blur', () => {
      this.held.clear();
    });

    for (const button of scope.querySelectorAll<HTMLElement>('[data-action]')) {
      const action = button.dataset.action as Action;
      button.addEventListener('pointerdown', ({ pointerId }) => {
        button.setPointerCapture(pointerId);
        press(action);
      });
      button.addEventListener('lostpointercapture', () => this.held.delete(action));
      button.addEventListener('contextmenu', (event) => {
        event.preventDefault();
      });
    }
  }

  /** What is asked of the next step. */
  take(): Set<Action> {
    const asked = new Set([...this.held, ...this.tapped]);
    this.tapped.clear();
    return asked;
  }
}
