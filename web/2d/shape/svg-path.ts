import svgpath from 'svgpath';
import { PathCommand } from '../abi.generated.js';
import type { PathRecording } from './path-recorder.js';

const COMMANDS: Partial<Record<string, PathCommand>> = {
  M: PathCommand.moveTo,
  L: PathCommand.lineTo,
  H: PathCommand.lineTo,
  V: PathCommand.lineTo,
  Q: PathCommand.quadraticCurveTo,
  C: PathCommand.bezierCurveTo,
  A: PathCommand.svgArc,
  Z: PathCommand.closePath,
};

function notPathData(d: string, problem: string, at: number): RangeError {
  return new RangeError(
    `path: d is not SVG path data: ${problem}, at position ${at}: ${JSON.stringify(d.slice(at, at + 12))}`,
  );
}

/** @internal */
export function recordPathData(d: string, recording: PathRecording): void {
  const parsed = svgpath(d);
  if (parsed.err) {
    const [, problem, at = 0] = /^SvgPath: (.*?)(?: \(at pos (\d+)\))?$/s.exec(parsed.err) ?? [];
    throw notPathData(d, problem, Number(at));
  }
  parsed
    .abs()
    .unshort()
    .iterate(([letter, ...numbers], index, x, y) => {
      const command = COMMANDS[letter];
      // The parser also takes R, which is not SVG.
      if (command === undefined) throw notPathData(d, `bad command ${letter}`, d.search(/r/i));
      const values = letter === 'H' ? [numbers[0], y] : letter === 'V' ? [x, numbers[0]] : numbers;
      recording.add(`command ${index} of d`, command, ...values);
    });
}
