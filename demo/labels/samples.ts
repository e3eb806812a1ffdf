import { type ScaleContinuousNumeric, scaleLinear, scaleLog, scaleSqrt } from 'd3-scale';
import airportsUrl from '../../node_modules/vega-datasets/data/airports.csv?url';
import countriesUrl from '../../node_modules/vega-datasets/data/gapminder-health-income.csv?url';
import { fetchCsv } from '../common/samples.js';
import { STAGE } from '../common/stage.js';

export interface Mark {
  name: string;
  /** In the stage's units. */
  x: number;
  y: number;
  radius: number;
}

export interface Tick {
  /** In the stage's units. */
  at: number;
  text: string;
}

export interface Sample {
  marks: Mark[];
  ticks: Record<'x' | 'y', Tick[]>;
  credit: string;
}

const ticksOf = (
  scale: ScaleContinuousNumeric<number, number>,
  values: number[],
  word: (value: number) => string,
): Tick[] => values.map((value) => ({ at: scale(value), text: word(value) }));

async function countries(): Promise<Sample> {
  const x = scaleLog([400, 200_000], [20, STAGE.width - 20]);
  const y = scaleLinear([45, 86], [STAGE.height - 10, 10]);
  const radius = scaleSqrt([0, 1.4e9], [1.5, 20]);
  const marks = (await fetchCsv(countriesUrl)).map(({ country, income, health, population }) => ({
    name: country,
    x: x(Number(income)),
    y: y(Number(health)),
    radius: radius(Number(population)),
  }));
  const ticks = {
    x: ticksOf(x, [1000, 3000, 10_000, 30_000, 100_000], (income) => `$${income.toLocaleString('en')}`),
    y: ticksOf(y, [50, 60, 70, 80], (age) => `${age} years`),
  };
  const credit =
    'Life expectancy against income per person, sized by population. Data: Gapminder (CC BY), by way of vega-datasets.';
  return { marks, ticks, credit };
}

async function airports(): Promise<Sample> {
  const [x, y] = [scaleLinear([-127, -66], [0, STAGE.width]), scaleLinear([22, 51], [STAGE.height, 0])];
  const marks = (await fetchCsv(airportsUrl))
    .map(({ iata, longitude, latitude }) => ({
      name: iata,
      x: x(Number(longitude)),
      y: y(Number(latitude)),
      radius: 1,
    }))
    .filter((mark) => mark.x > 0 && mark.x < STAGE.width && mark.y > 0 && mark.y < STAGE.height);
  const ticks = {
    x: ticksOf(x, [-120, -110, -100, -90, -80, -70], (longitude) => `${-longitude}° W`),
    y: ticksOf(y, [30, 40, 50], (latitude) => `${latitude}° N`),
  };
  return { marks, ticks, credit: 'Airports of the United States. Data: Data.gov, by way of vega-datasets.' };
}

export const SAMPLES: Record<string, () => Promise<Sample>> = { Countries: countries, Airports: airports };
