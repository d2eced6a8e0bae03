// biome-ignore-all lint/suspicious/noControlCharactersInRegex: file signatures are bytes
import type { Content } from './content.js';

const BITMAP = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0)/s;
const SVG = /^\s*<(\?xml|!|svg).*?(?<=<svg)[\s>]|^\s*<svg[\s>]/s;
const NETPBM = /^P[1-6](?:\s|#[^\r\n]*[\r\n])+\d+[\s#]/;
const ZIP = 'PK\x03\x04';
const LDTK_FIELD = /"(jsonVersion|defaultGridSize|layerInstances|pxWid)"\s*:|"app"\s*:\s*"LDtk"/;
const TILED_FIELD = /"(layers|tilesets|tiledversion|tilewidth)"\s*:|"type"\s*:\s*"(template|world)"/;
const ROS_FIELD = /(^|[{,])\s*["']?(image|resolution|origin|negate|occupied_thresh|free_thresh)["']?\s*:/gm;

/** A Mazewright file may have fields of the same names as a map's. */
export const MAZEWRIGHT_FIELD = /"format"\s*:\s*"mazewright"/;

export function isNetpbm({ head }: Content): boolean {
  return NETPBM.test(head);
}

export function isBinaryPicture(content: Content): boolean {
  return BITMAP.test(content.head) || isNetpbm(content);
}

function isJsonWith(field: RegExp, head: string): boolean {
  return /^\s*\{/.test(head) && field.test(head) && !MAZEWRIGHT_FIELD.test(head);
}

/**
 * How to recognise the files that only `loadMaze` reads. They stand apart from their readers so that `parseMaze` can
 * point to `loadMaze` without bringing those readers into a bundle.
 */
export const signatures = {
  picture: (content: Content): boolean => isBinaryPicture(content) || SVG.test(content.head),

  workbook: ({ head }: Content): boolean => head.startsWith(ZIP),

  ldtk: ({ head }: Content): boolean => isJsonWith(LDTK_FIELD, head),

  /** Also the other files that Tiled saves, so that its reader can say what they are. */
  tiled({ head }: Content): boolean {
    return /^\s*</.test(head) ? /<(map|tileset)\s|<template>/.test(head) : isJsonWith(TILED_FIELD, head);
  },

  ros({ head }: Content): boolean {
    const fields = head.match(ROS_FIELD) ?? [];
    return fields.length >= 2 && !MAZEWRIGHT_FIELD.test(head);
  },
};
