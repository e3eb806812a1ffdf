import carsUrl from '../../node_modules/vega-datasets/data/cars.json?url';
import flightsUrl from '../../node_modules/vega-datasets/data/flights-200k.json?url';
import weatherUrl from '../../node_modules/vega-datasets/data/seattle-weather.csv?url';
import { fetchCsv, fetchSample } from '../common/samples.js';
import type { Row, Table } from './table.js';

const PARTS_OF_DAY = ['Morning', 'Afternoon', 'Evening'];
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

function tableOf(rows: Row[], categorical: string[], about: string): Table {
  const columns = Object.keys(rows[0]);
  const numeric = columns.filter((name) => typeof rows[0][name] === 'number');
  return { rows, columns, numeric, categorical, credit: `${about}, by way of vega-datasets.` };
}

async function cars(): Promise<Table> {
  const rows = (JSON.parse(await fetchSample(carsUrl)) as Row[]).map((car) => ({
    Name: car.Name,
    'Weight (lb)': car.Weight_in_lbs,
    'Miles per gallon': car.Miles_per_Gallon,
    Horsepower: car.Horsepower,
    Cylinders: car.Cylinders,
    Origin: car.Origin,
  }));
  return tableOf(rows, ['Origin', 'Cylinders'], 'Cars of 1970 to 1982. Data: the StatLib archive');
}

async function weather(): Promise<Table> {
  const rows = (await fetchCsv(weatherUrl)).map((day) => ({
    Date: day.date,
    'Highest temperature (°C)': Number(day.temp_max),
    'Wind (m/s)': Number(day.wind),
    Month: MONTHS[Number(day.date.split('-')[1]) - 1],
    Year: day.date.split('-')[0],
  }));
  return { ...tableOf(rows, ['Month', 'Year'], 'Days in Seattle, 2012 to 2015. Data: NOAA'), tolerance: 8 };
}

async function flights(): Promise<Table> {
  const all = JSON.parse(await fetchSample(flightsUrl)) as { delay: number; distance: number; time: number }[];
  // The file is in order of time. A prime stride makes any first few rows a fair sample.
  const rows = Array.from({ length: 100_000 }, (_, i): Row => {
    const { delay, distance, time } = all[(i * 123_607) % all.length];
    return {
      'Distance (miles)': distance,
      'Delay (minutes)': delay,
      'Time of day': PARTS_OF_DAY[Number(time >= 12) + Number(time >= 18)],
    };
  });
  return tableOf(rows, ['Time of day'], 'US flights. Data: Bureau of Transportation Statistics');
}

export const SAMPLES = new Map([
  ['Cars', cars],
  ['Weather', weather],
  ['Flights (10 MB)', flights],
]);
