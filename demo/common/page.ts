import { followWithAddress, restoreControls } from './address.js';
import { allowCopying } from './code.js';
import { showTexts } from './dom.js';
import { showProgress } from './progress.js';
import { showSliderValues } from './sliders.js';

/** Starts what all pages share. Call it once the menus are filled and the controls are listened to. */
export function startPage(): void {
  showSliderValues();
  allowCopying();
  const lacking = restoreControls().at(0);
  if (lacking !== undefined)
    showTexts({ problem: `The address asks for “${lacking}”, which is not here. If it is a file, open it again.` });
  followWithAddress();
  showProgress();
}
