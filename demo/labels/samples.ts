import { csvParse } from 'd3-dsv';
import { scaleLinear, scaleLog, scaleSqrt } from 'd3-scale';
import airportsUrl from '../../node_modules/vega-datasets/data/airports.csv?url';
import countriesUrl from '../../node_modules/vega-datasets/data/gapminder-health-income.csv?url';
import { STAGE } from '../common/stage.js';

export interface Mark {
  name: string;
  /** In the stage's units. */
  x: number;
  y: number;
  radius: number;
}

export interface Sample {
  marks: Mark[];
  credit: string;
}

async function fetchRows(url: string): Promise<Record<string, string>[]> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The sample could not be loaded: HTTP ${response.status}.`);
  return csvParse(await response.text());
}

async function countries(): Promise<Sample> {
  const x = scaleLog([500, 150_000], [20, STAGE.width - 20]);
  const y = scaleLinear([47, 86], [STAGE.height - 10, 10]);
  const radius = scaleSqrt([0, 1.4e9], [1.5, 20]);
  const marks = (await fetchRows(countriesUrl)).map(({ country, income, health, population }) => ({
    name: country,
    x: x(Number(income)),
    y: y(Number(health)),
    radius: radius(Number(population)),
  }));
  const credit =
    'Richer to the right, longer-lived at the top, and sized by population. Data: Gapminder (CC BY), by way of vega-datasets.';
  return { marks, credit };
}

async function airports(): Promise<Sample> {
  const [x, y] = [scaleLinear([-125.5, -66], [0, STAGE.width]), scaleLinear([23, 51], [STAGE.height, 0])];
  const marks = (await fetchRows(airportsUrl))
    .map(({ iata, longitude, latitude }) => ({
      name: iata,
      x: x(Number(longitude)),
      y: y(Number(latitude)),
      radius: 1,
    }))
    .filter((mark) => mark.x > 0 && mark.x < STAGE.width && mark.y > 0 && mark.y < STAGE.height);
  return { marks, credit: 'Airports of the United States. Data: Data.gov, by way of vega-datasets.' };
}

export const SAMPLES: Record<string, () => Promise<Sample>> = { Countries: countries, Airports: airports };
