/** Each page's title in the navigation, and the folder of its source. */
export const PAGES = {
  'index.html': { title: 'Pixels', folder: 'masks' },
  'shapes.html': { title: 'Shapes', folder: 'shapes' },
  'fit.html': { title: 'Hitboxes', folder: 'fit' },
  'game.html': { title: 'Game', folder: 'game' },
  'platformer.html': { title: 'Platformer', folder: 'platformer' },
  'pixi.html': { title: 'Pixi', folder: 'pixi' },
  'crowd.html': { title: 'Crowd', folder: 'crowd' },
  'swarm.html': { title: 'Bee-swarm', folder: 'swarm' },
  'labels.html': { title: 'Labels', folder: 'labels' },
  'cloud.html': { title: 'Word cloud', folder: 'cloud' },
  'space.html': { title: '3D', folder: 'space' },
};
