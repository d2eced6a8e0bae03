import { defineMessages } from '../../message.js';
import { type SizeParam, showSize } from '../../values.js';

export const fileErrors = /* @__PURE__ */ defineMessages('file', 'error', {
  tooLarge: () => 'the file is over the limit of 512 MB',
  pictureTooLarge: (size: SizeParam) => `a picture of ${showSize(size)} is over the limit of 16,384² pixels`,
});
