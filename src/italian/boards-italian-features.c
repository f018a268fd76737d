/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-features.h"

/* Each macro doubles the table for one more bit of the index. Bit 4 is not a square. */
#define BITS_1(n) (n), (n) + 1
#define BITS_2(n) BITS_1 (n), BITS_1 ((n) + 3)
#define BITS_3(n) BITS_2 (n), BITS_2 ((n) + 9)
#define BITS_4(n) BITS_3 (n), BITS_3 ((n) + 27)
#define BITS_5(n) BITS_4 (n), BITS_4 (n)
#define BITS_6(n) BITS_5 (n), BITS_5 ((n) + 81)
#define BITS_7(n) BITS_6 (n), BITS_6 ((n) + 243)
#define BITS_8(n) BITS_7 (n), BITS_7 ((n) + 729)

const guint16 italian_ternary[512] = { BITS_8 (0), BITS_8 (2187) };
