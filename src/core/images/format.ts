const IMAGE_FORMATS = ['png', 'svg', 'gif'] as const;

export type ImageFormat = (typeof IMAGE_FORMATS)[number];

export function imageFormatOf(fileName: string): ImageFormat | undefined {
  return IMAGE_FORMATS.find((format) => fileName.toLowerCase().endsWith(`.${format}`));
}

export function isPageName(fileName: string): boolean {
  return /\.html?$/i.test(fileName);
}
