import { polygon } from 'hitmask';
import { startingSprites } from '../common/artwork.js';
import { outlineSource, type Source, spriteSource } from './source.js';

const [gear, star, moon, invader, rocket] = startingSprites().map(spriteSource);
const bolt = outlineSource(polygon([30, 0, 70, 0, 48, 42, 78, 42, 14, 124, 32, 66, 4, 66]));

export const SAMPLES: Record<string, Source> = { rocket, invader, moon, star, gear, bolt };
