type Wording = (value: number) => string;

const wordings = new Map<HTMLInputElement, Wording>();

function showValue(slider: HTMLInputElement): void {
  const text = wordings.get(slider)?.(slider.valueAsNumber) ?? slider.value + (slider.dataset.unit ?? '');
  slider.setAttribute('aria-valuetext', text);
  // The style sheet shows it, which keeps it out of the label's text.
  slider.parentElement?.setAttribute('data-value', text);
}

/** For a slider whose position is not its value, such as a logarithmic one. */
export function wordSlider(slider: HTMLInputElement, wording: Wording): void {
  wordings.set(slider, wording);
  showValue(slider);
}

export function setSlider(slider: HTMLInputElement, value: number): void {
  slider.valueAsNumber = value;
  showValue(slider);
}

export function showSliderValues(): void {
  for (const slider of document.querySelectorAll<HTMLInputElement>('[type=range]')) {
    showValue(slider);
    slider.addEventListener('input', () => {
      showValue(slider);
    });
  }
}
