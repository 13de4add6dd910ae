const MARK_FISH = 'Mark all the digit’s places in the base lines, fins included. Then mark what goes.';

/** @type {import('../course.js').Unit} */
export default {
  title: 'Fins and colors',
  intro: 'Use a pattern that is nearly there, and follow two possibilities across the whole grid.',
  lessons: {
    'finned-x-wing': {
      look: 'An [X-Wing](x-wing) that is spoiled by one or two extra candidates, the [fins](#fin). They lie in one of its base lines, in the same box as a corner.',
      why: [
        'Either a fin is true, or none is. If none is, the X-Wing holds and clears its columns. If one is, it clears its box. A cell that is cleared both ways loses the digit.',
        'The corner beside the fins may even be missing. The fish is then called *sashimi*, and works the same. Two finned fish on the same base lines make a *siamese* fish.',
      ],
      search: [
        'Highlight one digit, and find a row with two places for it.',
        'Find another row that has it in one of those columns, and otherwise only in the box that the second column crosses.',
        'In that box, remove the digit from the second column, outside the two rows.',
        'Search again from the columns.',
      ],
      care: 'The rest of the X-Wing’s victims stay. They do not see the fin.',
      diagram: [
        'Either r2c9 is 5, or the X-Wing holds. Both clear r1c8 and r3c8.',
        'cover c3 c8; base r2 r7; base r27c38 5; fin r2c9 5; remove r13c8 5',
      ],
      mark: MARK_FISH,
    },
    'finned-swordfish': {
      look: 'Three rows that keep a digit within three columns, but for [fins](#fin) that all lie in one box. Rows and columns may change parts.',
      why: 'If no fin is true, the [Swordfish](swordfish) clears its three columns. If a fin is true, it clears its box. The cells of those columns that lie in the fins’ box, outside the three rows, lose the digit either way.',
      search: [
        'Highlight one digit, and write down the columns of each row that has few places.',
        'Look for three rows that name three columns, with one or two strays.',
        'Check that the strays share a box, and that one of the three columns crosses it.',
        'Remove the digit from that column in that box, outside the three rows.',
      ],
      diagram: [
        'The fin r5c9 limits the Swordfish to box 6.',
        'cover c1 c5 c8; base r2 r5 r8; base r2c15,r5c58,r8c18 5; fin r5c9 5; remove r46c8 5',
      ],
      mark: MARK_FISH,
    },
    'finned-jellyfish': {
      look: 'Four rows that keep a digit within four columns, but for [fins](#fin) that all lie in one box. Rows and columns may change parts.',
      why: 'It is a [Jellyfish](jellyfish) unless a fin is true. So a candidate that the Jellyfish would remove, and that [sees](#see) every fin, is false in both cases.',
      search: [
        'Choose a digit that is seldom placed, and a box to hold the fins.',
        'Cover that box with a finger. Look for four rows whose other places lie in four columns.',
        'Uncover it. The places of those rows that are outside the four columns are the fins.',
        'In the box, remove the digit from the four columns, outside the four rows.',
      ],
      diagram: [
        'The fin r6c8 limits the Jellyfish to box 6.',
        'cover c2 c4 c7 c9; base r1 r3 r6 r8; base r1c24,r3c47,r6c279,r8c29 5; fin r6c8 5; remove r4c7,r5c9 5',
      ],
      mark: MARK_FISH,
    },
    'simple-colors': {
      look: 'One digit with several [conjugate pairs](#conjugate-pair) that join end to end. Together they form a [cluster](#cluster).',
      why: [
        'In each pair exactly one end is true. Give the ends opposite colors, all through the cluster. Then one color is true everywhere, and the other false everywhere.',
        '*Trap:* a candidate outside the cluster that [sees](#see) both colors is false. *Wrap:* if two cells of one color see each other, that color is the false one, and all of it goes.',
      ],
      search: [
        'Highlight one digit. Color one end of a conjugate pair A, and the other B.',
        'From each colored cell, follow every further conjugate pair, and give the far end the opposite color.',
        'Look for one color twice in a house.',
        'If there is none, look for uncolored candidates that see both colors.',
      ],
      care: 'Spread color only through houses with exactly two places. A third place breaks the link.',
      diagram: [
        'A trap: r6c2 sees an A in its column, and a B in its row.',
        'set1 r2c2,r5c7 5 A; set2 r2c7,r6c9 5 B; link 5r2c2=5r2c7=5r5c7=5r6c9; remove r6c2 5',
      ],
      mark: 'Mark the cells that you color, then what goes.',
    },
    'multi-colors': {
      look: 'Two separate [clusters](#cluster) of one digit, each colored as in [Simple Colors](simple-colors), where a cell of one [sees](#see) a cell of the other.',
      why: [
        'Call the colors A and B in one cluster, and C and D in the other. If a B sees a C, those colors cannot both be true. So A or D is true, and a candidate that sees both an A and a D is false. That is a *trap*.',
        'If B sees both a C and a D, it clashes with whichever is true, and all of B goes. That is a *wrap*.',
      ],
      search: [
        'Color one cluster. If it gives nothing, color a second with two new colors.',
        'Look for a house that holds a color of each.',
        'Take the opposites of those two colors, and remove the digit from cells that see both.',
        'Check also whether one color sees both colors of the other cluster.',
      ],
      diagram: [
        'B and C meet in column 5, so A or D is true.',
        `set1 r2c2,r5c7 5 A; set2 r2c7,r5c5 5 B; set3 r8c5 5 C; set4 r8c3 5 D
         link 5r2c2=5r2c7=5r5c7=5r5c5-5r8c5=5r8c3; remove r79c2,r13c3 5`,
      ],
      mark: 'Mark the cells of both clusters, then what goes.',
    },
    medusa: {
      look: 'A [cluster](#cluster) that runs across digits. It spreads through [conjugate pairs](#conjugate-pair), as in [Simple Colors](simple-colors), and also between the two candidates of a [bivalue cell](#bivalue-cell).',
      why: [
        'Each link has exactly one true end, so again one color is wholly true and the other wholly false. Six rules follow.',
        'A whole color is false if it appears *twice in a cell*, or *twice for one digit in a house*, or if it would *empty a cell* by seeing all of its candidates.',
        'An uncolored candidate is false if *both colors are in its cell*, or if it *sees its digit in both colors*, or if it has *one color in its cell and sees its digit in the other*.',
      ],
      search: [
        'Start in a bivalue cell, and give its candidates opposite colors.',
        'For each colored candidate, color the other end of its conjugate pairs, and its partner if the cell is bivalue.',
        'When the cluster stops growing, look for a color that contradicts itself.',
        'If there is none, test the uncolored candidates near the cluster against both colors.',
      ],
      diagram: [
        'The 1 in r6c2 sees a 1 of each color.',
        `pattern r2c2 {12}; pattern r2c7 {23}; pattern r6c7 {13}; set1 r2c2 1; set2 r2c2 2; set1 r2c7 2; set2 r2c7 3
         set1 r6c7 3; set2 r6c7 1; link 1r2c2=2r2c2=2r2c7=3r2c7=3r6c7=1r6c7; remove r6c2 1`,
      ],
      mark: 'Mark the cells in which you color a candidate, then what follows.',
    },
  },
};
