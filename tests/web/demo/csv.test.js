import { expect, test } from 'vitest';
import { readCsv } from '../../../demo/swarm/csv.ts';

const rowsOf = (text, format) => readCsv(text, format).table.rows;
const notesOf = (text) => readCsv(text).notes.join('\n');
const lines = (header, row) => [header, ...Array.from({ length: 30 }, (_, i) => row(i))].join('\n');

test.each([
  ['plain', 'Town,Size\nÅrhus,1234.5\nGraz,-0.25\nPécs,'],
  ['semicolons and decimal commas', 'Town;Size\r\nÅrhus;1.234,5\r\nGraz;-0,25\r\nPécs;\r\n'],
  [
    'a title, empty rows and a total',
    'Towns, by size;\n;\nTown;Size\nÅrhus;1 234,50 €\n;\nGraz;−0,25 €\nPécs;\nTotal;1 234,25 €',
  ],
  ['a title with no separator', 'Towns\n\nTown;Size\nÅrhus;1234,5\nGraz;-0,25\nPécs;'],
  ['a declared separator', 'sep=|\nTown|Size\nÅrhus|1,234.5\nGraz|(０．２５)\nPécs|'],
  ['quotes and empty columns', '"Town","Size",,\n"Århus","1,234.50",,\n Graz , -.25,,\nPécs,,,'],
  ['mixed line ends', 'Town,Size\r\nÅrhus,1234.5\nGraz,-0.25\rPécs,'],
  ['tabs', 'Town\tSize\nÅrhus\t1234,5\nGraz\t-0,25\nPécs\t'],
])('%s', (_, text) => {
  expect(rowsOf(text)).toEqual([
    { Town: 'Århus', Size: 1234.5 },
    { Town: 'Graz', Size: -0.25 },
    { Town: 'Pécs', Size: null },
  ]);
});

test.each([
  ['quoted text before whole numbers', '"Bird","Eggs","Days"', '"owl",4,31', { Bird: 'owl', Eggs: 4, Days: 31 }],
  ['a comma in a name', 'Bird,Eggs,Days', '"owl, barn",4,31', { Bird: 'owl, barn', Eggs: 4, Days: 31 }],
  ['a bar in every name', 'Bird,Eggs,Days', 'owl | Tyto,4,31', { Bird: 'owl | Tyto', Eggs: 4, Days: 31 }],
  ['more decimal commas than semicolons', 'a;b;c', '1,5;2,5;3,5', { a: 1.5, b: 2.5, c: 3.5 }],
  ['a year as a name', 'Bird,2024', 'owl,0.5', { Bird: 'owl', 2024: 0.5 }],
  ['an unnamed index, and a name twice', ',Eggs,Eggs', '7,4,5', { 'Column 1': 7, Eggs: 4, 'Eggs (3)': 5 }],
])('%s', (_, header, line, row) => {
  expect(rowsOf(lines(header, () => line))).toEqual(Array(30).fill(row));
});

test.each([
  ['an error in the first row', 'Bird,Eggs\nowl,#REF!\nwren,6\nlark,4', /“Eggs”.* not numbers.*“#REF!” in row 2/],
  ['a row of units', 'Bird,Mass\n,g\nwren,9\nlark,40', /“Mass”.*“g” in row 2/],
  ['a total above a footnote', 'Bird,Eggs\nwren,6\nTotal,6\n,\nFrom a survey,', /as a total: “Total” in row 3/],
  ['a title', 'Birds\n\nBird,Eggs\nwren,6', /above the header: “Birds” in row 1/],
  ['a unit in each cell', lines('Nr;Mass', (i) => `${i};${i},5 kg`), /“Mass” is not offered.*“0,5 kg” in row 2/],
  ['an unquoted comma', 'Bird,Eggs,Days\nowl, barn,4,31\nwren,6,16\nlark,4,11', /more cells than the header.*row 2/],
  ['one column of decimal commas', 'Mass\n1,5\n2,25\n3,5', /check the separator/],
  ['a stray quote', 'Bird,Eggs\nlark,4\n"owl,4\nwren,6', /Row 3 has a stray quote/],
  ['no header', 'owl,4\nwren,6', /“4” in row 1 is taken as a column's name/],
  ['a doubtful mark', 'Bird\tMass\nswan\t9,500\nwren\t9', /“9,500” could mean two things/],
])('%s is pointed out', (_, text, note) => expect(notesOf(text)).toMatch(note));

test('a clean table has no notes, and its months make groups', () => {
  const { table, notes } = readCsv(lines('Month,Rain', (i) => `${(i % 12) + 1},${i}.5`));
  expect([table.numeric, table.categorical, notes]).toEqual([['Month', 'Rain'], ['Month'], []]);
});

test("the user's corrections overrule each guess", () => {
  expect(rowsOf('Mass\n1,500\n2,250', { delimiter: ';', decimalMark: ',' })).toEqual([{ Mass: 1.5 }, { Mass: 2.25 }]);
  expect(rowsOf('owl,4', { headerRow: 0 })).toEqual([{ 'Column 1': 'owl', 'Column 2': 4 }]);
  expect(rowsOf('Survey,2024\n\nBird,Eggs\nowl,4', { headerRow: 3 })).toEqual([{ Bird: 'owl', Eggs: 4 }]);
});

test.each([
  [' \n', 'is empty'],
  ['PK\x03\x04\0', 'If it is a workbook'],
  ['1,'.repeat(1001), 'has over 1,000 columns'],
])('file %# is refused', (text, reason) => expect(() => readCsv(text)).toThrow(reason));
