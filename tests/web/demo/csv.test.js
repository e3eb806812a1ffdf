import { expect, test } from 'vitest';
import { readCsv } from '../../../demo/swarm/csv.ts';

const read = (text, encoding) => readCsv('t.csv', Buffer.from(text, encoding));
const ROWS = [
  { Town: 'Århus', Size: 1234.5 },
  { Town: 'Graz', Size: -0.25 },
  { Town: 'Pécs', Size: null },
];

test.each([
  ['plain', 'Town,Size\nÅrhus,1234.5\nGraz,-0.25\nPécs,'],
  ['semicolons, decimal commas and a byte-order mark', '\ufeffTown;Size\r\nÅrhus;1.234,5\r\nGraz;-0,25\r\nPécs;\r\n'],
  [
    'title rows, empty rows and a total',
    'Towns, by size;\n;\nTown;Size\nÅrhus;1 234,50 €\n;\nGraz;−0,25 €\nPécs;n/a\nTotal;1 234,25 €',
  ],
  ['a declared separator', 'sep=|\nTown|Size\nÅrhus|1,234.5\nGraz|(０．２５)\nPécs|-'],
  ['quotes and empty columns', '"Town","Size",,\n"Århus","1,234.50",,\n Graz , -.25,,\nPécs,NA,,'],
  ['UTF-16 with tabs', '\ufeffTown\tSize\nÅrhus\t1234,5\nGraz\t-0,25\nPécs\t', 'utf16le'],
  ['Windows-1252', 'Town,Size\nÅrhus,1234.5\nGraz,-0.25\nPécs,', 'latin1'],
])('%s', (_, text, encoding) => {
  expect(read(text, encoding)).toMatchObject({ rows: ROWS, numeric: ['Size'], categorical: ['Town'] });
});

test('one column, no header, years as headers and a first row with a gap all keep their rows', () => {
  expect(read('Size\n1,5\n2,25\n3,5').rows).toEqual([{ Size: 1.5 }, { Size: 2.25 }, { Size: 3.5 }]);
  expect(read('a,1\nb,2').rows).toEqual([
    { 'Column 1': 'a', 'Column 2': 1 },
    { 'Column 1': 'b', 'Column 2': 2 },
  ]);
  expect(read('Town,2019,2020\na,1,2\nb,3,4').rows).toEqual([
    { Town: 'a', 2019: 1, 2020: 2 },
    { Town: 'b', 2019: 3, 2020: 4 },
  ]);
  expect(read('Town,Size\na,NA\nb,2\nc,3').rows.map(({ Size }) => Size)).toEqual([null, 2, 3]);
});

test('doubts are told', () => {
  expect(read('Town\tSize\na\t1,234\nb\t12').note).toBe(
    'In Size, “1,234” could mean two things, and was read as 1234.',
  );
  expect(read('Town,Size\na,1\nb,2\nc,<5').note).toContain('“<5”');
});

test.each([
  ['', 'is empty'],
  ['PK\x03\x04', 'is a workbook'],
  ['\x89PNG\0\0', 'is not a text file'],
  ['a,b\nc,d', 'has no column of numbers'],
])('%j is refused', (text, reason) => expect(() => read(text)).toThrow(`t.csv ${reason}`));
