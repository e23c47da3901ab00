#include "go_asm.h"
#include "textflag.h"

// runAVX2 is Network.runPlain. The stack holds the row of each input, and later the units.

// PLACE finds the rows of a register of inputs. NEAR stores them times 16, so that a scale of 8
// makes bytes. FAR is for rows whose numbers are too high for that.
#define NEAR $4
#define FAR  $0
#define PLACE(at, shift, v) \
	VMOVDQU (at)(BX), v; \
	VPMAXSW (layout_min+at)(CX), v, v; \
	VPMINSW (layout_max+at)(CX), v, v; \
	VPADDW  (layout_zeroRow+at)(CX), v, v; \
	VPSLLW  shift, v, v; \
	VMOVDQU v, (at)(SP)

#define ADD_ROW \
	VPADDW (SI)(BX*8), Y0, Y0; \
	VPADDW 32(SI)(BX*8), Y1, Y1; \
	VPADDW 64(SI)(BX*8), Y2, Y2; \
	VPADDW 96(SI)(BX*8), Y3, Y3

#define ADD(at)   MOVWLZX (at)(SP), BX; ADD_ROW
#define ADD4(at)  ADD(at); ADD(at+2); ADD(at+4); ADD(at+6)
#define ADD16(at) ADD4(at); ADD4(at+8); ADD4(at+16); ADD4(at+24)
#define ADD24(at) ADD16(at); ADD4(at+32); ADD4(at+40)

#define UNITS(at, sums) VPSUBUSW Y4, sums, sums; VPMINSW LIMIT, sums, sums; VMOVDQU sums, at(SP)

// ACTIVE sets a bit for each of eight pairs of units that is not zero.
#define ACTIVE(units, first, to) VPCMPGTD ZERO, units, units; VMOVMSKPS units, to; SHLL $first, to

// PAIR takes the next pair from CX, and adds what it gives to the 16 units of the second
// layer. When none is left it takes the zeros that follow the units.
#define PAIR \
	TZCNTL       CX, BX; \
	VPBROADCASTD (SP)(BX*4), Y2; \
	SHLL         $6, BX; \
	VPMADDWD     (SI)(BX*1), Y2, Y3; \
	VPMADDWD     32(SI)(BX*1), Y2, Y2; \
	VPADDD       Y3, Y0, Y0; \
	VPADDD       Y2, Y1, Y1; \
	BLSRL        CX, CX

#define ZERO  Y14
#define LIMIT Y13

// OUTPUT weighs 8 units of the second layer. Their upper halves are zero, so a
// multiplication of pairs serves.
#define OUTPUT(sums, at) \
	VPSRAD   $const_middleBits, sums, sums; \
	VPMAXSD  ZERO, sums, sums; \
	VPMINSD  LIMIT, sums, sums; \
	VPMADDWD (Network_last+at)(AX), sums, sums

DATA laneZero<>(SB)/4, $const_laneZero
GLOBL laneZero<>(SB), RODATA|NOPTR, $4

// func runAVX2(n *Network, x *Inputs, l *layout) int32
TEXT ·runAVX2(SB), NOSPLIT, $224-28
	MOVQ n+0(FP), AX
	MOVQ x+8(FP), BX
	MOVQ l+16(FP), CX
	LEAQ Network_rows(AX), SI
	PLACE(0, NEAR, Y0)
	PLACE(32, NEAR, Y0)
	PLACE(64, NEAR, Y0)
	PLACE(96, NEAR, Y0)
	PLACE(128, NEAR, Y0)
	PLACE(160, NEAR, Y0)
	PLACE(176, FAR, Y0)
	PLACE(192, FAR, Y0)

	VMOVDQU (Network_start+0)(AX), Y0
	VMOVDQU (Network_start+32)(AX), Y1
	VMOVDQU (Network_start+64)(AX), Y2
	VMOVDQU (Network_start+96)(AX), Y3
	ADD24(0)
	ADD24(48)
	ADD24(96)
	CMPQ Network_inputs(AX), $const_BasicInputs
	JEQ  units
	ADD16(144)
	CMPQ Network_inputs(AX), $const_FurtherInputs
	JEQ  units
	MOVL $const_FurtherInputs, CX

far:
	MOVWLZX (SP)(CX*2), BX
	SHLL    NEAR, BX
	ADD_ROW
	INCL    CX
	CMPQ    CX, Network_inputs(AX)
	JLT     far

units:
	VPXOR        ZERO, ZERO, ZERO
	VPBROADCASTW Network_limit(AX), LIMIT
	VPBROADCASTW laneZero<>(SB), Y4
	UNITS(0, Y0)
	UNITS(32, Y1)
	UNITS(64, Y2)
	UNITS(96, Y3)
	MOVL         $0, 128(SP)
	ACTIVE(Y0, 0, CX)
	ACTIVE(Y1, 8, DX)
	ACTIVE(Y2, 16, SI)
	ACTIVE(Y3, 24, DI)
	ORL          DX, CX
	ORL          DI, SI
	ORL          SI, CX

	// Twelve pairs are nearly always enough, so the branch is predicted.
	VMOVDQU Network_biases(AX), Y0
	VMOVDQU (Network_biases+32)(AX), Y1
	LEAQ    Network_middle(AX), SI
	PAIR; PAIR; PAIR; PAIR; PAIR; PAIR; PAIR; PAIR; PAIR; PAIR; PAIR

pair:
	PAIR
	JNZ pair

	VPBROADCASTD Network_limit(AX), LIMIT
	OUTPUT(Y0, 0)
	OUTPUT(Y1, 32)
	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, BX
	ADDL         Network_bias(AX), BX
	MOVL         BX, ret+24(FP)
	VZEROUPPER
	RET
