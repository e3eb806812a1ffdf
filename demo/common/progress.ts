import { element, showTexts } from './dom.js';

const sign = element('progress', HTMLElement);
/** What is under way, oldest first. */
const tasks = new Set<{ label: string }>();

export function showProgress(): void {
  sign.hidden = tasks.size === 0;
  showTexts({ progress: [...tasks].at(-1)?.label ?? '' });
}

const painted = (): Promise<void> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Shows a sign on the scene during the work. The work waits until the sign is painted, so it may block the page. */
export async function withProgress<T>(label: string, work: () => T | Promise<T>): Promise<T> {
  const task = { label };
  tasks.add(task);
  showProgress();
  try {
    await painted();
    return await work();
  } finally {
    tasks.delete(task);
    showProgress();
  }
}

/** Returns a function that asks for a job which may be slow. Requests that come before it starts count as one. */
export function slowJob(label: string, job: () => void): () => void {
  let isWaiting = false;
  return () => {
    if (isWaiting) return;
    isWaiting = true;
    withProgress(label, () => {
      isWaiting = false;
      job();
    }).catch(showProblem);
  };
}

export function showProblem(error: unknown): void {
  showTexts({ problem: (error as Error).message });
}
