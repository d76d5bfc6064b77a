// Files with the dead-border marker, version 1.
export const MARKED_FILES = {
  rle: '#CXRLE Pos=0,1\n#CZIVOT Version=1 Edges=dead-border\nx = 2, y = 1, rule = B3/S23:P8,6\n2o!\n',
  mc: '[M2] (zivot)\n#R B3/S23:P8,6\n#CZIVOT Version=1 Edges=dead-border\n**$\n4 1 0 0 0\n5 2 0 0 0\n6 0 0 0 3\n',
};
