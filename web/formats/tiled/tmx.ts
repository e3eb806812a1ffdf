import type { Fields } from '../../runtime/check.js';
import { badField, toFlag } from '../fields.js';
import { childOf, childrenOf, type Element } from '../xml.js';

// Gives Tiled's XML the structure of its JSON, so that one reader serves both. Attributes stay text.

/** What convert() makes of the child of that name, if there is one. An absent field must not hide a template's. */
function fromChild(parent: Element, name: string, convert: (child: Element) => Fields): Fields {
  const child = childOf(parent, name);
  return child ? convert(child) : {};
}

function valueOf(property: Element): unknown {
  const { name = '', type, value = property.text } = property.attributes;
  if (type === 'int' || type === 'float' || type === 'object') {
    if (Number.isNaN(Number(value))) throw badField(`the property ${name}`, 'a number', value);
    return Number(value);
  }
  if (type === 'bool') return toFlag(`the property ${name}`, value);
  if (type === 'list')
    return childrenOf(property, 'item').map((item) => ({ ...item.attributes, value: valueOf(item) }));
  return type === 'class' ? propertiesOf(property) : value;
}

function propertiesOf(owner: Element): Fields {
  const properties = childrenOf(owner, 'properties').flatMap((list) => childrenOf(list, 'property'));
  return Object.fromEntries(properties.map((property) => [property.attributes.name ?? '', valueOf(property)]));
}

const fieldsOf = (element: Element): Fields => ({ ...element.attributes, properties: propertiesOf(element) });

function objectOf(element: Element): Fields {
  const object = fieldsOf(element);
  for (const { name, attributes } of childrenOf(element, 'ellipse', 'capsule', 'point', 'polygon', 'polyline')) {
    const pairs = attributes.points?.match(/\S+/g) ?? [];
    object[name] = name.startsWith('poly') ? pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y })) : true;
  }
  return object;
}

function imageOf(image: Element): Fields {
  const { source, width, height, trans, format = 'png' } = image.attributes;
  const embedded = childOf(image, 'data');
  const path = embedded ? `data:image/${format};base64,${embedded.text.trim()}` : source;
  return { image: path, imagewidth: width, imageheight: height, transparentcolor: trans };
}

function tilesetOf(element: Element): Fields {
  const tileOf = (tile: Element): Fields => ({
    ...fieldsOf(tile),
    ...fromChild(tile, 'image', imageOf),
    ...fromChild(tile, 'objectgroup', (group) => ({ objectgroup: layerOf(group) })),
  });
  return {
    ...element.attributes,
    ...fromChild(element, 'image', imageOf),
    ...fromChild(element, 'tileoffset', ({ attributes }) => ({ tileoffset: attributes })),
    tiles: childrenOf(element, 'tile').map(tileOf),
  };
}

function dataOf(data: Element): Fields {
  const { encoding, compression } = data.attributes;
  const contentOf = (holder: Element): unknown =>
    encoding ? holder.text : childrenOf(holder, 'tile').map(({ attributes }) => attributes.gid ?? 0);
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: contentOf(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: contentOf(data) }) };
}

function layerOf(element: Element): Fields {
  return {
    ...fieldsOf(element),
    ...fromChild(element, 'data', dataOf),
    type: element.name === 'layer' ? 'tilelayer' : element.name,
    layers: childrenOf(element, 'layer', 'objectgroup', 'group').map(layerOf),
    objects: childrenOf(element, 'object').map(objectOf),
  };
}

/** Takes the root of a .tmx, .tsx or .tx file. */
export function fromTmx(root: Element): Fields {
  const type = root.name;
  if (type === 'tileset') return { ...tilesetOf(root), type };
  if (type === 'map') return { ...layerOf(root), tilesets: childrenOf(root, 'tileset').map(tilesetOf) };
  return {
    type,
    ...fromChild(root, 'tileset', (tileset) => ({ tileset: tilesetOf(tileset) })),
    ...fromChild(root, 'object', (object) => ({ object: objectOf(object) })),
  };
}
