import Papa from 'papaparse';

export async function fetchSample(url: string): Promise<string> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.text();
  } catch (cause) {
    throw new Error(`The sample could not be loaded: ${(cause as Error).message}.`, { cause });
  }
}

export async function fetchCsv(url: string): Promise<Record<string, string>[]> {
  return Papa.parse<Record<string, string>>(await fetchSample(url), { header: true, skipEmptyLines: true }).data;
}
