#include "textflag.h"

// The kernels hold a row of floats from AX in Y0 to Y7. Any other row is at DX, and a number in Y9.
#define EACH(OP) OP(0, Y0); OP(32, Y1); OP(64, Y2); OP(96, Y3); OP(128, Y4); OP(160, Y5); OP(192, Y6); OP(224, Y7)

#define LOAD(at, v)     VMOVUPS at(AX), v
#define SAVE(at, v)     VMOVUPS v, at(AX)
#define ADD_FROM(at, v) VADDPS at(DX), v, v
#define ADD_TO(at, v)   VADDPS at(DX), v, Y8; VMOVUPS Y8, at(DX)

#define FOR_ROWS(OP) \
	EACH(LOAD); \
	XORL    CX, CX; \
row: \
	MOVWLZX (BX)(CX*2), DX; \
	SHLQ    $8, DX; \
	ADDQ    SI, DX; \
	EACH(OP); \
	INCL    CX; \
	CMPL    CX, DI; \
	JLT     row

// func gatherAVX(sum, rows *[firstUnits]float32, picked []uint16)
TEXT ·gatherAVX(SB), NOSPLIT, $0-40
	MOVQ sum+0(FP), AX
	MOVQ rows+8(FP), SI
	MOVQ picked_base+16(FP), BX
	MOVQ picked_len+24(FP), DI
	FOR_ROWS(ADD_FROM)
	EACH(SAVE)
	VZEROUPPER
	RET

// func scatterAVX(change, rows *[firstUnits]float32, picked []uint16)
TEXT ·scatterAVX(SB), NOSPLIT, $0-40
	MOVQ change+0(FP), AX
	MOVQ rows+8(FP), SI
	MOVQ picked_base+16(FP), BX
	MOVQ picked_len+24(FP), DI
	FOR_ROWS(ADD_TO)
	VZEROUPPER
	RET

#define ADD_SCALED(at, v) VMULPS at(DX), Y9, v; VADDPS at(AX), v, v

// func addScaledAVX(sum, row *[firstUnits]float32, factor float32)
TEXT ·addScaledAVX(SB), NOSPLIT, $0-20
	MOVQ         sum+0(FP), AX
	MOVQ         row+8(FP), DX
	VBROADCASTSS factor+16(FP), Y9
	EACH(ADD_SCALED)
	EACH(SAVE)
	VZEROUPPER
	RET

#define ADD_PRODUCT(at, v) VMULPS at(DX), v, v; VADDPS v, Y8, Y8

// func dotAVX(a, b *[firstUnits]float32) float32
TEXT ·dotAVX(SB), NOSPLIT, $0-20
	MOVQ         a+0(FP), AX
	MOVQ         b+8(FP), DX
	VXORPS       Y8, Y8, Y8
	EACH(LOAD)
	EACH(ADD_PRODUCT)
	VEXTRACTF128 $1, Y8, X0
	VADDPS       X8, X0, X0
	VMOVHLPS     X0, X0, X1
	VADDPS       X1, X0, X0
	VMOVSHDUP    X0, X1
	VADDSS       X1, X0, X0
	VMOVSS       X0, ret+16(FP)
	VZEROUPPER
	RET

#define CLIP(at, v) VMAXPS at(AX), Y8, v; VMINPS Y9, v, v

// func clipAVX(units *[firstUnits]float32, limit float32)
TEXT ·clipAVX(SB), NOSPLIT, $0-12
	MOVQ         units+0(FP), AX
	VBROADCASTSS limit+8(FP), Y9
	VXORPS       Y8, Y8, Y8
	EACH(CLIP)
	EACH(SAVE)
	VZEROUPPER
	RET

#define LESS    $1
#define GREATER $14
#define DROP(at, v) VCMPPS LESS, at(DX), Y8, v; VCMPPS GREATER, at(DX), Y9, Y10; VANDPS Y10, v, v; VANDPS at(AX), v, v

// func dropClippedAVX(gradients, units *[firstUnits]float32, limit float32)
TEXT ·dropClippedAVX(SB), NOSPLIT, $0-20
	MOVQ         gradients+0(FP), AX
	MOVQ         units+8(FP), DX
	VBROADCASTSS limit+16(FP), Y9
	VXORPS       Y8, Y8, Y8
	EACH(DROP)
	EACH(SAVE)
	VZEROUPPER
	RET
