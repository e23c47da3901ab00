#include "go_asm.h"
#include "textflag.h"

// runRaceAVX is smallRace.runPlain with both sides in one register: our word
// in the low lane and theirs in the high one.
#define EVEN       X0  // the waves
#define ODD        X1
#define OPEN_EVEN  X2  // the same in both lanes
#define OPEN_ODD   X3
#define OWNED_EVEN X4
#define OWNED_ODD  X5
#define FOOD_EVEN  X6
#define FOOD_ODD   X7
#define TIES       X8
#define FOOD_SEEN  X9  // the food that each wave has entered
#define HUNGRY     X10 // minus the turns that ended with FOOD_SEEN empty
#define TO_EVEN    X11
#define TO_ODD     X12
#define T1         X13
#define T2         X14
#define ZERO       X15

#define MASK(name, value) \
	DATA name+0(SB)/8, $value; \
	DATA name+8(SB)/8, $value; \
	GLOBL name(SB), RODATA|NOPTR, $16

MASK(evenLeft<>, const_evenLeftEdge)
MASK(evenRight<>, const_evenRightEdge)
MASK(oddLeft<>, const_oddLeftEdge)
MASK(oddRight<>, const_oddRightEdge)
MASK(evenBottom<>, const_evenBottomRow)
MASK(oddBottom<>, const_oddBottomRow)
MASK(evenInsideLeft<>, ~const_evenLeftEdge)
MASK(evenInsideRight<>, ~const_evenRightEdge)
MASK(oddInsideLeft<>, ~const_oddLeftEdge)
MASK(oddInsideRight<>, ~const_oddRightEdge)

// BESIDE is evenBeside or oddBeside. One sideways step shifts by a bit, which
// SHIFT gives; the other keeps its bit.
#define BESIDE(from, to, shifted, SHIFT, kept, up, down) \
	VPAND  shifted(SB), from, T1; \
	SHIFT  $1, T1, T1; \
	VPAND  kept(SB), from, to; \
	VPSLLQ $up, from, T2; \
	VPOR   T2, to, to; \
	VPSRLQ $down, from, T2; \
	VPOR   T2, T1, T1; \
	VPOR   T1, to, to

#define EVEN_BESIDE BESIDE(ODD, TO_EVEN, oddInsideRight<>, VPSLLQ, oddInsideLeft<>, 6, 5)
#define ODD_BESIDE  BESIDE(EVEN, TO_ODD, evenInsideLeft<>, VPSRLQ, evenInsideRight<>, 5, 6)

#define ACROSS(from, to, left, right, bottom) \
	VPAND  left(SB), from, T1; \
	VPSLLQ $5, T1, T1; \
	VPAND  right(SB), from, T2; \
	VPSRLQ $5, T2, T2; \
	VPOR   T2, T1, T1; \
	VPAND  bottom(SB), from, T2; \
	VPSLLQ $55, T2, T2; \
	VPOR   T2, T1, T1; \
	VPSRLQ $55, from, T2; \
	VPOR   T2, to, to; \
	VPOR   T1, to, to

// OPEN moves SI on to this turn's entry of opens, stopping at the empty last
// one in DI, and opens its cells.
#define OPEN \
	ADDQ     $16, SI; \
	CMPQ     SI, DI; \
	CMOVQHI  DI, SI; \
	VMOVDDUP (SI), T1; \
	VPOR     T1, OPEN_EVEN, OPEN_EVEN; \
	VMOVDDUP 8(SI), T1; \
	VPOR     T1, OPEN_ODD, OPEN_ODD

// CLAIM is ties.claim. T1 gets the lanes swapped: what the other side touches.
#define CLAIM(touched, wave, open, owned, food) \
	VPSHUFD $0x4e, touched, T1; \
	VPAND   touched, open, wave; \
	VPANDN  T1, TIES, T2; \
	VPANDN  wave, T2, wave; \
	VPOR    touched, T1, T1; \
	VPANDN  open, T1, open; \
	VPOR    wave, owned, owned; \
	VPAND   wave, food, T1; \
	VPOR    T1, FOOD_SEEN, FOOD_SEEN

#define CLAIM_EVEN CLAIM(TO_EVEN, EVEN, OPEN_EVEN, OWNED_EVEN, FOOD_EVEN)
#define CLAIM_ODD  CLAIM(TO_ODD, ODD, OPEN_ODD, OWNED_ODD, FOOD_ODD)

#define COUNT_HUNGRY \
	VPCMPEQQ ZERO, FOOD_SEEN, T1; \
	VPADDQ   T1, HUNGRY, HUNGRY

// func runRaceAVX(r *smallRace)
TEXT ·runRaceAVX(SB), NOSPLIT, $0-8
	MOVQ     r+0(FP), AX
	LEAQ     smallRace_opens(AX), SI
	LEAQ     (16*(const_vacateTurns+1))(SI), DI
	VMOVDDUP (SI), OPEN_EVEN
	VMOVDDUP 8(SI), OPEN_ODD
	VMOVDDUP smallRace_food(AX), FOOD_EVEN
	VMOVDDUP smallRace_food+8(AX), FOOD_ODD

	// Lanes are loaded one by one, as Go stored them: a wider load would stall.
	VMOVQ   smallRace_heads(AX), EVEN
	VPINSRQ $1, smallRace_heads+8(AX), EVEN, EVEN
	VMOVQ   smallRace_heads+16(AX), ODD
	VPINSRQ $1, smallRace_heads+24(AX), ODD, ODD
	VMOVQ   smallRace_ties(AX), TIES
	VPINSRQ $1, smallRace_ties+8(AX), TIES, TIES
	VPXOR   ZERO, ZERO, ZERO
	VMOVDQA ZERO, OWNED_EVEN
	VMOVDQA ZERO, OWNED_ODD
	VMOVDQA ZERO, FOOD_SEEN
	VMOVDQA ZERO, HUNGRY

	// On a walled board with all heads on one colour, which is how the usual games
	// start and so stay, the waves enter one colour a turn: half the work.
	MOVBLZX smallRace_wraps(AX), BX
	TESTL   BX, BX
	JNZ     bothColours
	VPTEST  ODD, ODD
	JZ      toOdd
	VPTEST  EVEN, EVEN
	JNZ     bothColours

toEven:
	OPEN
	EVEN_BESIDE
	CLAIM_EVEN
	COUNT_HUNGRY

toOdd:
	OPEN
	ODD_BESIDE
	CLAIM_ODD
	COUNT_HUNGRY
	VPTEST ODD, ODD
	JNZ    toEven
	JMP    done

bothColours:
	OPEN
	EVEN_BESIDE
	ODD_BESIDE
	TESTL BX, BX
	JZ    claim
	ACROSS(EVEN, TO_EVEN, evenLeft<>, evenRight<>, evenBottom<>)
	ACROSS(ODD, TO_ODD, oddLeft<>, oddRight<>, oddBottom<>)

claim:
	CLAIM_EVEN
	CLAIM_ODD
	COUNT_HUNGRY
	VPOR   EVEN, ODD, T1
	VPTEST T1, T1
	JNZ    bothColours

done:
	VMOVDQU OWNED_EVEN, smallRace_owned(AX)
	VMOVDQU OWNED_ODD, smallRace_owned+16(AX)

	// foodTurns is 1-HUNGRY for a side that saw food, and 0 for one that did not.
	VPCMPEQQ T2, T2, T2
	VPADDQ   T2, HUNGRY, HUNGRY
	VPSUBQ   HUNGRY, ZERO, HUNGRY
	VPCMPEQQ ZERO, FOOD_SEEN, T1
	VPANDN   HUNGRY, T1, HUNGRY
	VMOVDQU  HUNGRY, smallRace_foodTurns(AX)
	RET

// func prefetch(bucket *[2]atomic.Uint64)
TEXT ·prefetch(SB), NOSPLIT, $0-8
	MOVQ       bucket+0(FP), AX
	PREFETCHT0 (AX)
	RET
