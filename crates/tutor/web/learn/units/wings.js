const CORNER =
  'pivot r2c2 {12} P; pincer r2c7 {13} A; pincer r7c2 {23} B; pattern r2c7 1; pattern r7c2 2; link 1r2c2-1r2c7; link 2r2c2-2r7c2';

/** @type {import('../course.js').Lesson} */
const xyWing = {
  look: 'Three [bivalue cells](#bivalue-cell) that share three digits, each cell with a different two. The [pivot](#pivot) P has {x,y}. It [sees](#see) one [pincer](#pincer) A with {x,z}, and another, B, with {y,z}. The pincers need not see each other.',
  why: [
    'The pivot has only two choices, so try both. If P is x, then A cannot be x, and is z. If P is y, then B cannot be y, and is z.',
    'Either way one of the pincers is z. A cell that sees both of them can never be z.',
    'You can check it backwards. Put 3 in r7c7: then A is 1 and B is 2, and P has nothing left.',
  ],
  search: [
    'Highlight the cells with two candidates. They are the only ones that matter.',
    'Take one as the pivot, say {1,2}.',
    'Among the bivalue cells that it sees, find one with 1 and a new digit, say {1,3}.',
    'Now you know just what the other pincer must be: {2,3}. Look for it in the pivot’s other houses.',
    'Remove the new digit, 3, from each cell that sees both pincers.',
  ],
  care: 'The digit that goes is the one that the pivot lacks. The cell that loses it need not see the pivot.',
  diagram: ['If P is 1, A is 3. If P is 2, B is 3.', `${CORNER}; remove r7c7 3`],
  mark: 'Mark the pivot and the two pincers, then what goes.',
  topics: [
    {
      title: 'In a row and a column',
      text: [
        'When one pincer shares the pivot’s row, the other shares its column, and all three are in different boxes, they are three corners of a rectangle. Only the fourth corner sees both pincers.',
        'So look there first. If that cell is solved or lacks z, the wing is real but useless. Many are.',
      ],
      diagram: ['Only r7c7 is on a line with each pincer.', `cover r7 c7; ${CORNER}; remove r7c7 3`],
      example: 'rectangle',
    },
    {
      title: 'In a line and a box',
      text: [
        'When one pincer shares the pivot’s box, the whole wing lies in one band, and up to five cells see both pincers. Three are in A’s box, on B’s line. Two are in B’s box, on A’s line.',
        'This shape removes more, and is easier to find: scan one band or stack of boxes at a time. It is also easy to clear one side and forget the other.',
      ],
      diagram: [
        'Five cells see both A and B.',
        `pivot r2c2 {12} P; pincer r2c7 {13} A; pincer r3c1 {23} B; pattern r2c7 1; pattern r3c1 2; link 1r2c2-1r2c7; link 2r2c2-2r3c1
         remove r2c13,r3c789 3`,
      ],
      example: 'box',
    },
    {
      title: 'Look-alike: both pincers on one digit',
      text: [
        'Each of the pivot’s digits needs a pincer of its own. Here both share the 1. If P is 2, neither is forced: both can be 1, and r7c7 can be 3.',
        'Make sure that the three cells have three different pairs. Make sure also that each has just two candidates: a third in a pincer gives it a way out.',
      ],
      diagram: [
        'Not a wing: P = 2 forces nothing.',
        'pivot r2c2 {12} P; pattern r2c7 {13} A; pattern r7c2 {13} B; on r2c2 2; on r2c7,r7c2 1; on r7c7 3',
      ],
      isLookAlike: true,
    },
    {
      title: 'Where it leads',
      text: [
        'Put all three cells in one house, and you have a [naked triple](naked-triple). An XY-Wing is that triple bent round a corner, which keeps its power over only one digit.',
        'Give the pivot z as well, and it is an [XYZ-Wing](xyz-wing). Put more cells between the pincers, and it is an [XY-Chain](xy-chain). Let sets of cells play the three parts, and it is an [ALS-XY-Wing](als-xy-wing). Start from the cell that loses z, and it is the smallest [Aligned Pair Exclusion](aligned-pair-exclusion).',
      ],
      diagram: [
        'The wing as a chain: if A is not 3, then B is.',
        `pincer r2c7 {13} A; pivot r2c2 {12} P; pincer r7c2 {23} B
         chain 3r2c7=1r2c7-1r2c2=2r2c2-2r7c2=3r7c2; remove r7c7 3`,
      ],
    },
  ],
};

/** @type {import('../course.js').Unit} */
export default {
  title: 'Wings',
  intro: 'A few cells with two candidates each, and one question: what follows either way?',
  lessons: {
    'xy-wing': xyWing,
    'xyz-wing': {
      look: 'A [pivot](#pivot) with three candidates, {x,y,z}, that [sees](#see) two [pincers](#pincer), {x,z} and {y,z}. One pincer shares its box, and the other its row or column.',
      why: 'If the pivot is x or y, a pincer is z, as in an [XY-Wing](xy-wing). Otherwise the pivot is z itself. So one of the three cells is z, and a cell that sees all three is not.',
      search: [
        'Take a cell with three candidates.',
        'In its box, find a cell with just two of them.',
        'Along its row or column, outside the box, find a cell with a different two of them.',
        'The digit in all three cells is z. Remove it from the two other cells that lie in both the box and the line.',
      ],
      care: 'Seeing both pincers is not enough here. The cell must see the pivot too.',
      diagram: [
        'P, A or B is 3. Only r2c1 and r2c3 see all three.',
        'pivot r2c2 {123} P; pincer r2c7 {13} A; pincer r3c1 {23} B; pattern r2c7 1; pattern r3c1 2; link 1r2c2-1r2c7; link 2r2c2-2r3c1; remove r2c13 3',
      ],
      mark: 'Mark the pivot and the two pincers, then what goes.',
    },
    'w-wing': {
      look: 'Two cells with the same two candidates, {x,z}, that do not see each other. And a house with just two places for x, one seen by each of them.',
      why: 'If both cells were x, they would take both places for x from that house. So at least one of them is z, and a cell that [sees](#see) both loses z.',
      search: [
        'Find two matching [bivalue cells](#bivalue-cell) that share no house.',
        'Look at the cells that see both. If one has either digit, call that digit z, and the other x.',
        'Highlight x. Look for a [conjugate pair](#conjugate-pair) with one end in sight of each cell.',
        'Remove z from the cells that see both.',
      ],
      care: 'The digit that links the cells is not the one that goes.',
      diagram: [
        'Row 8 needs a 1, so A and B cannot both be 1.',
        'base r8; pincer r2c2 {12} A; pincer r5c8 {12} B; pattern r8c28,r2c2,r5c8 1; link 1r2c2-1r8c2=1r8c8-1r5c8; remove r2c8,r5c2 2',
      ],
      mark: 'Mark the two matching cells and the two ends of the link, then what goes.',
      topics: [
        {
          title: 'Grouped, or Chute Remote Pair',
          text: 'The house may have more than two places for x, as long as each of them sees one of the two cells. Often the cells lie in one [band](#band), and its third box has no x on the line that neither cell is in. SudokuWiki calls that a Chute Remote Pair.',
          diagram: [
            'Box 3 has its 1 in row 1 or row 2, so A or B is 2.',
            'pincer r1c1 {12} A; pincer r2c5 {12} B; base b3; pattern r1c78,r2c89 1; link 1r1c1-1r1c78=1r2c89-1r2c5; remove r1c46,r2c23 2',
          ],
        },
      ],
    },
    'remote-pair': {
      look: 'Four or more cells that all have the same two candidates, in a chain where each [sees](#see) the next.',
      why: 'Neighbors in the chain must differ, so the two digits take turns along it. Cells an odd number of steps apart hold different digits. They act as a [naked pair](naked-pair) at a distance: a cell that sees both loses both digits.',
      search: [
        'Notice when one pair of candidates appears in many cells.',
        'Walk from one such cell to the next, and label them A, B, A, B.',
        'Remove both digits from each cell that sees an A and a B.',
      ],
      care: 'Two cells with the same label hold the same digit, and rule nothing out together.',
      diagram: [
        'The ends are three steps apart, so one is 1 and the other 2.',
        'set1 r2c2,r5c7 {12} A; set2 r2c7,r6c9 {12} B; link 2r2c2-2r2c7; link 1r2c7-1r5c7; link 2r5c7-2r6c9; remove r6c2 12',
      ],
      mark: 'Mark the cells of the chain, then what goes.',
    },
  },
};
