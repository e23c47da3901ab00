#include "textflag.h"

// func Bucket(bucket *[2]uint64)
TEXT ·Bucket(SB), NOSPLIT, $0-8
	MOVQ       bucket+0(FP), AX
	PREFETCHT0 (AX)
	RET
