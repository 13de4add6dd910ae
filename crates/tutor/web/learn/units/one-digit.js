import kite from './two-string-kite.js';

/** @type {import('../course.js').Unit} */
export default {
  title: 'One digit at a time',
  intro: 'Highlight one digit and forget the rest. Houses with just two places for it do most of the work.',
  lessons: {
    'x-wing': {
      look: 'Two rows that each have just two places for a digit, in the same two columns. The four cells are the corners of a rectangle. Rows and columns may change parts.',
      why: 'Each row needs the digit, and they cannot use the same column. So the digit takes one diagonal of the rectangle or the other. Either way both columns get their copy from these rows, and lose it everywhere else. This is the smallest [fish](#fish).',
      search: [
        'Highlight one digit.',
        'List the rows with exactly two places for it.',
        'Look for two that use the same columns, and remove the digit from the rest of those columns.',
        'Search again from the columns, and clear rows.',
      ],
      diagram: [
        'Rows 2 and 7 supply the 5s of columns 3 and 8.',
        'cover c3 c8; base r2 r7; base r27c38 5; remove r459c3,r15c8 5',
      ],
      mark: 'Mark the four corners, then what goes.',
    },
    skyscraper: {
      look: 'Two parallel lines that each have just two places for a digit: two [conjugate pairs](#conjugate-pair). One end of each stands on the same crossing line, the floor. The other ends, the tops, are at different heights.',
      why: 'The floor can hold the digit only once, so at least one of the two pairs must use its top. A cell that [sees](#see) both tops loses the digit, whichever top it is.',
      search: [
        'Highlight one digit, and find the columns with two places for it.',
        'Look for two that have one end in the same row. It is an [X-Wing](x-wing) with a corner out of place.',
        'Check that the tops lie in the same band of boxes. Otherwise no useful cell sees both.',
        'Remove the digit from the cells that see both tops. Then search again from the rows.',
      ],
      care: 'The floor may have any number of other candidates, and it loses none.',
      diagram: [
        'Row 8 is the floor. One of the tops, r2c2 or r3c7, is 5.',
        `base c2 c7; pattern r8c27 5; pincer r2c2,r3c7 5; link 5r2c2=5r8c2-5r8c7=5r3c7
         remove r2c89,r3c13 5`,
      ],
      mark: 'Mark the two floor cells and the two tops, then what goes.',
    },
    'two-string-kite': kite,
    'empty-rectangle': {
      look: 'A box whose places for a digit all lie on one row and one column, in a cross, a T or an L. The four cells off those lines are the empty rectangle. You also need a [conjugate pair](#conjugate-pair) outside the box, with one end on one of the two lines.',
      why: 'If the pair’s far end is not the digit, its near end is. That takes the digit from one arm of the cross, so the box must use the other arm. A cell that is in line with that arm and [sees](#see) the far end loses the digit either way.',
      search: [
        'Highlight one digit, and find a box where it fits on one row and one column.',
        'Follow the row out of the box, to a candidate that is one of just two in its column.',
        'Go to the other end of that pair, and turn along its row until you meet the box’s column. Remove the digit there.',
        'Try again with rows and columns exchanged.',
      ],
      care: 'Two candidates in the box are enough. As with the [kite](two-string-kite), a second pair can make the step dual, or extend it.',
      diagram: [
        'Either r2c8 is 5, or box 5 has its 5 in column 5.',
        `base b5 c8; pattern r5c468 5; pincer r2c8,r46c5 5; link 5r2c8=5r5c8-5r5c46=5r46c5
         remove r2c5 5`,
      ],
      mark: 'Mark the digit’s places in the box and both ends of the pair, then what goes.',
      topics: [
        {
          title: 'Rectangle Elimination',
          text: 'SudokuWiki tells the same pattern from the victim’s side. Suppose that the victim holds the digit. It takes the digit from one end of the pair, so the other end has it. Between them, those two cells now see every place in the box, and the box is left with none.',
          diagram: [
            'A 5 in r8c2 would put a 5 in r2c7. Together they would empty box 1.',
            'base b1; pattern r2c13,r13c2,r28c7 5; link 5r8c7=5r2c7; remove r8c2 5',
          ],
        },
      ],
    },
    'turbot-fish': {
      look: 'Any two [conjugate pairs](#conjugate-pair) of one digit, in rows, columns or boxes, where an end of one [sees](#see) an end of the other.',
      why: 'The two inner ends cannot both hold the digit. So at least one pair uses its outer end, and a cell that sees both outer ends loses the digit. The [Skyscraper](skyscraper) and the [kite](two-string-kite) are this argument in two particular shapes.',
      search: [
        'Highlight one digit, and draw all its conjugate pairs. Do not forget those in boxes.',
        'Find two pairs, with four different cells, whose ends share a house.',
        'Remove the digit from any cell that sees both of the other ends.',
      ],
      diagram: [
        'A pair in box 1 and a pair in row 8 meet in column 1.',
        `base b1 r8; pattern r38c1 5; pincer r1c3,r8c6 5; link 5r1c3=5r3c1-5r8c1=5r8c6
         remove r1c6 5`,
      ],
      mark: 'Mark the four cells of the two pairs, then what goes.',
    },
    swordfish: {
      look: 'Three rows whose places for a digit all lie in the same three columns, or the reverse. Each row may have two places or three.',
      why: 'The three rows need three copies of the digit, each in a different column. Only three columns are on offer, so each gets its copy from these rows. The rest of those columns loses the digit.',
      search: [
        'Highlight one digit. For each row with two or three places, write down their columns.',
        'Look for three rows that name only three columns. It is a [naked triple](naked-triple), of column numbers.',
        'Remove the digit from those columns in all other rows. Then search again from the columns.',
      ],
      care: 'Do not wait for a full grid of nine candidates. Most Swordfish have six or seven.',
      diagram: [
        'Rows 2, 5 and 8 supply the 5s of columns 1, 5 and 8.',
        'cover c1 c5 c8; base r2 r5 r8; base r2c15,r5c58,r8c158 5; remove r4c1,r7c5,r3c8 5',
      ],
      mark: 'Mark all the digit’s places in the three base lines, then what goes.',
    },
    jellyfish: {
      look: 'Four rows whose places for a digit all lie in the same four columns, or the reverse.',
      why: 'Four rows put four copies of the digit into four columns, one in each. That leaves none for the other cells of those columns.',
      search: [
        'Choose a digit that is placed once at most. Otherwise a smaller [fish](#fish) does the same job.',
        'For each row with up to four places, write down their columns.',
        'Look for four rows that name only four columns, and clear those columns in the other rows.',
        'Search again from the columns.',
      ],
      care: 'There is no need to look for a fish of five lines. It always comes with a smaller one that runs the other way.',
      diagram: [
        'Rows 1, 3, 6 and 8 supply the 5s of columns 2, 4, 7 and 9.',
        'cover c2 c4 c7 c9; base r1 r3 r6 r8; base r1c24,r3c47,r6c279,r8c29 5; remove r5c2,r9c4,r4c7,r7c9 5',
      ],
      mark: 'Mark all the digit’s places in the four base lines, then what goes.',
    },
  },
};
