#include "go_asm.h"
#include "textflag.h"

// runNEON is Network.runPlain. The stack holds the row of each input, and later the units.
#define NETWORK R0
#define SCRATCH R4
#define ROWS    R5
#define ACTIVE  R6 // a bit for each pair of units that is not zero
#define MIDDLE  R7

// Go's assembler lacks the signed instructions. These take the numbers of registers, with the result's last.
#define ENCODE(code, m, n, d) WORD $(code | m<<16 | n<<5 | d)
#define SMAX_H8(m, n, d)      ENCODE(0x4e606400, m, n, d)
#define SMIN_H8(m, n, d)      ENCODE(0x4e606c00, m, n, d)
#define SMAX_S4(m, n, d)      ENCODE(0x4ea06400, m, n, d)
#define UQSUB_H8(m, n, d)     ENCODE(0x6e602c00, m, n, d)
#define SMLAL_H4(m, n, d)     ENCODE(0x0e608000, m, n, d)
#define SMLAL2_H8(m, n, d)    ENCODE(0x4e608000, m, n, d)
#define MLA_S4(m, n, d)       ENCODE(0x4ea09400, m, n, d)

// FIELD points a register at a field of the network. They lie too far in for an instruction's offset.
#define FIELD(offset, to) MOVD $(offset), to; ADD NETWORK, to, to

// PLACE finds the rows of eight inputs. R1 points at them, and R2, R3 and R8 into the layout.
#define PLACE \
	VLD1.P 16(R1), [V0.H8]; \
	VLD1.P 16(R2), [V1.H8]; \
	VLD1.P 16(R3), [V2.H8]; \
	VLD1.P 16(R8), [V3.H8]; \
	SMAX_H8(1, 0, 0); \
	SMIN_H8(2, 0, 0); \
	VADD   V3.H8, V0.H8, V0.H8; \
	VST1.P [V0.H8], 16(R9)

// ADD_ROW adds the next row to V0 to V7.
#define ADD_ROW \
	MOVHU.P 2(R9), R1; \
	ADD     R1<<7, ROWS, R1; \
	VLD1.P  64(R1), [V8.H8, V9.H8, V10.H8, V11.H8]; \
	VLD1    (R1), [V12.H8, V13.H8, V14.H8, V15.H8]; \
	VADD    V8.H8, V0.H8, V0.H8; \
	VADD    V9.H8, V1.H8, V1.H8; \
	VADD    V10.H8, V2.H8, V2.H8; \
	VADD    V11.H8, V3.H8, V3.H8; \
	VADD    V12.H8, V4.H8, V4.H8; \
	VADD    V13.H8, V5.H8, V5.H8; \
	VADD    V14.H8, V6.H8, V6.H8; \
	VADD    V15.H8, V7.H8, V7.H8

// UNITS cuts eight sums to units, with laneZero in V30 and the limit in V31. It sets each
// 32-bit lane of any to all ones, unless that pair is zero.
#define UNITS(number, sums, any) \
	UQSUB_H8(30, number, number); \
	VUMIN  V31.H8, sums.H8, sums.H8; \
	VCMTST sums.S4, sums.S4, any.S4

// WEIGH adds the pair in V16, times its weights for four units, to two registers of sums.
#define WEIGH(weights, low, high) SMLAL_H4(16, weights, low); SMLAL2_H8(16, weights, high)

// OUTPUT adds four units of the second layer, times their weights, to V28. V29 is zero.
#define OUTPUT(low, high, biases, weights) \
	VADDP high.S4, low.S4, V16.S4; \
	VADD  biases.S4, V16.S4, V16.S4; \
	SMAX_S4(29, 16, 16); \
	VUSHR $const_middleBits, V16.S4, V16.S4; \
	VUMIN V31.S4, V16.S4, V16.S4; \
	MLA_S4(weights, 16, 28)

#define CLEAR(v) VMOVI $0, v.B16

// func runNEON(n *Network, x *Inputs, l *layout) int32
TEXT ·runNEON(SB), NOSPLIT, $224-28
	MOVD n+0(FP), NETWORK
	MOVD x+8(FP), R1
	MOVD l+16(FP), R8
	MOVD $scratch-224(SP), SCRATCH
	ADD  $layout_min, R8, R2
	ADD  $layout_max, R8, R3
	ADD  $layout_zeroRow, R8, R8
	MOVD SCRATCH, R9
	PLACE; PLACE; PLACE; PLACE; PLACE; PLACE; PLACE; PLACE; PLACE; PLACE; PLACE; PLACE; PLACE; PLACE

	FIELD(Network_rows, ROWS)
	FIELD(Network_start, R1)
	VLD1.P 64(R1), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1   (R1), [V4.H8, V5.H8, V6.H8, V7.H8]
	FIELD(Network_inputs, R2)
	MOVD   (R2), R2
	MOVD   SCRATCH, R9

rows:
	ADD_ROW; ADD_ROW; ADD_ROW; ADD_ROW
	SUBS $4, R2
	BGT  rows

	MOVD   $const_laneZero, R1
	MOVW   Network_limit(NETWORK), R10
	VDUP   R1, V30.H8
	VDUP   R10, V31.H8
	UNITS(0, V0, V8)
	UNITS(1, V1, V9)
	UNITS(2, V2, V10)
	UNITS(3, V3, V11)
	UNITS(4, V4, V12)
	UNITS(5, V5, V13)
	UNITS(6, V6, V14)
	UNITS(7, V7, V15)
	MOVD   SCRATCH, R9
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R9)
	VST1   [V4.H8, V5.H8, V6.H8, V7.H8], (R9)

	// Narrow each pair to a byte, keep one bit of it, and add up the bytes in eights.
	VUZP1 V9.H8, V8.H8, V8.H8
	VUZP1 V11.H8, V10.H8, V10.H8
	VUZP1 V13.H8, V12.H8, V12.H8
	VUZP1 V15.H8, V14.H8, V14.H8
	VUZP1 V10.B16, V8.B16, V8.B16
	VUZP1 V14.B16, V12.B16, V12.B16
	VMOVQ $0x8040201008040201, $0x8040201008040201, V9
	VAND  V9.B16, V8.B16, V8.B16
	VAND  V9.B16, V12.B16, V12.B16
	VADDP V12.B16, V8.B16, V8.B16
	VADDP V8.B16, V8.B16, V8.B16
	VADDP V8.B16, V8.B16, V8.B16
	VMOV  V8.S[0], ACTIVE
	RBITW ACTIVE, ACTIVE

	// Each unit of the second layer has two lanes of V0 to V7, one for each half of the pairs.
	CLEAR(V0); CLEAR(V1); CLEAR(V2); CLEAR(V3); CLEAR(V4); CLEAR(V5); CLEAR(V6); CLEAR(V7)
	FIELD(Network_middle, MIDDLE)
	MOVW $(1<<31), R3
	CBZW ACTIVE, output

pair:
	CLZW  ACTIVE, R1
	LSRW  R1, R3, R2
	EORW  R2, ACTIVE
	ADD   R1<<2, SCRATCH, R2
	ADD   R1<<6, MIDDLE, R1
	VLD1R (R2), [V16.S4]
	VLD1  (R1), [V8.H8, V9.H8, V10.H8, V11.H8]
	WEIGH(8, 0, 1)
	WEIGH(9, 2, 3)
	WEIGH(10, 4, 5)
	WEIGH(11, 6, 7)
	CBNZW ACTIVE, pair

output:
	FIELD(Network_biases, R1)
	FIELD(Network_last, R2)
	FIELD(Network_bias, R3)
	VLD1  (R1), [V8.S4, V9.S4, V10.S4, V11.S4]
	VLD1  (R2), [V12.S4, V13.S4, V14.S4, V15.S4]
	VDUP  R10, V31.S4
	CLEAR(V28); CLEAR(V29)
	OUTPUT(V0, V1, V8, 12)
	OUTPUT(V2, V3, V9, 13)
	OUTPUT(V4, V5, V10, 14)
	OUTPUT(V6, V7, V11, 15)
	VADDV V28.S4, V28
	VMOV  V28.S[0], R1
	MOVW  (R3), R3
	ADDW  R3, R1
	MOVW  R1, ret+24(FP)
	RET
