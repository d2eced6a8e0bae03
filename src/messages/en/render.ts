import { defineMessages } from '../message.js';

export const pictureFormatDescriptions = /* @__PURE__ */ defineMessages('pictureFormat', 'note', {
  svg: () => 'vector picture',
  png: () => 'picture of pixels',
  gif: () => 'animation of the run',
  pdf: () => 'page to print',
});
