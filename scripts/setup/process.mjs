import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure whose message tells the developer what to do, so it is shown without a stack. */
export class SetupError extends Error {}

/** Progress goes to stderr, which keeps the output of `npm pack --json` parseable. */
export function say(message) {
  process.stderr.write(`hitmask: ${message}\n`);
}

export function run(command, args, options = {}) {
  const { status, error, stdout } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) {
    throw new SetupError(`${command} ${args.slice(0, 4).join(' ')} failed: ${error?.message ?? `status ${status}`}`);
  }
  return stdout;
}

/** What a command prints. */
export function read(command, args, options = {}) {
  return run(command, args, { encoding: 'utf8', maxBuffer: Infinity, stdio: ['ignore', 'pipe', 2], ...options });
}

/** What a command prints, or null if it is missing or fails. */
export function outputOf(command, args, options = {}) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: 'utf8', ...options });
  return status === 0 ? stdout.trim() : null;
}

export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** Runs a program that one of the project's npm packages provides. */
export function runPackage(name, args, options) {
  run(process.execPath, [join(root, 'node_modules', '.bin', name), ...args], options);
}

export async function main(script) {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exit(1);
  }
}
