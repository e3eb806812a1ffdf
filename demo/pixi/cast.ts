import { Container, Graphics, type Renderer, Sprite, Text } from 'pixi.js';
import { star } from '../common/star.js';

export interface Cast {
  /** Each is named by its label. The last is on top. */
  actors: Container[];
  words: Text;
  /** The objects that turn. */
  wheels: Container[];
}

export function makeCast(renderer: Renderer): Cast {
  const spriteOf = (target: Graphics, label: string, x: number, y: number): Sprite => {
    const texture = renderer.generateTexture({ target, resolution: 2, antialias: true });
    return new Sprite({ texture, label, x, y, anchor: 0.5 });
  };

  const teeth = star(48, [110, 110, 88, 88]).flat();
  const gear = spriteOf(new Graphics().poly(teeth).fill('#8d9cbb').circle(0, 0, 60).cut(), 'gear', 170, 170);
  const badge = spriteOf(new Graphics().poly(star(10, [40, 17]).flat()).fill('#f2c14e'), 'star', 170, 170);

  const { texture } = spriteOf(new Graphics().rect(0, 0, 150, 6).rect(40, 0, 110, 34).fill('#6fd6a0'), 'sail', 0, 0);
  const sails = [0, 1, 2, 3].map((i) => new Sprite({ texture, rotation: (i * Math.PI) / 2 }));
  const mill = new Container({ label: 'mill', x: 590, y: 210, children: sails });

  const style = { fontFamily: 'Georgia, serif', fontSize: 130, fontWeight: 'bold', fill: '#b79cf0' } as const;
  const words = new Text({ label: 'text', x: 400, y: 380, anchor: 0.5, rotation: -0.1, resolution: 2, style });
  return { actors: [words, mill, badge, gear], words, wheels: [gear, mill] };
}
