import carsUrl from '../../node_modules/vega-datasets/data/cars.json?url';
import flightsUrl from '../../node_modules/vega-datasets/data/flights-200k.json?url';
import type { Row, Table } from './table.js';

const PARTS_OF_DAY = ['Morning', 'Afternoon', 'Evening'];

async function fetchRows<T>(url: string): Promise<T[]> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The sample could not be loaded: HTTP ${response.status}.`);
  return (await response.json()) as T[];
}

async function flights(): Promise<Table> {
  const all = await fetchRows<{ delay: number; distance: number; time: number }>(flightsUrl);
  // The file is in order of time. A prime stride makes any first few rows a fair sample.
  const rows = Array.from({ length: 100_000 }, (_, i): Row => {
    const { delay, distance, time } = all[(i * 123_607) % all.length];
    return {
      'Distance (miles)': distance,
      'Delay (minutes)': delay,
      'Time of day': PARTS_OF_DAY[Number(time >= 12) + Number(time >= 18)],
    };
  });
  const note = 'US flights. Data: Bureau of Transportation Statistics, by way of vega-datasets.';
  return { rows, numeric: ['Distance (miles)', 'Delay (minutes)'], categorical: ['Time of day'], note };
}

async function cars(): Promise<Table> {
  const note = 'Cars of 1970 to 1982. Data: the StatLib archive, by way of vega-datasets.';
  const numeric = ['Miles_per_Gallon', 'Weight_in_lbs', 'Horsepower', 'Acceleration'];
  return { rows: await fetchRows<Row>(carsUrl), numeric, categorical: ['Origin', 'Cylinders'], note };
}

export const SAMPLES = { Flights: flights, Cars: cars };
